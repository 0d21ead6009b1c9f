/* Shows a widget in a window of its own, and looks at it. */

#pragma once

#include <adwaita.h>

#define NARROW_WINDOW 360

GtkWindow *present (GtkWidget *widget);
void wait_for_frames (GtkWidget *widget, int n_frames);

/* The first widget of that type, in the order of the tree, that is on the screen; or NULL. */
GtkWidget *find_mapped (GtkWidget *widget, GType type);
GtkWidget *wait_for_mapped (GtkWidget *widget, GType type);

/* A checksum of what the widget last showed. */
char *photograph (GtkWidget *widget);
gboolean still_looks_like (GtkWidget *widget, const char *checksum);

void close_and_assert_finalized (GtkWindow *window);
/* The first AdwActionRow with that title, or NULL. */
GtkWidget *find_row (GtkWidget *widget, const char *title);
