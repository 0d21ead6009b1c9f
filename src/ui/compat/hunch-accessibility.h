/* Mends what GTK and libadwaita tell screen readers about their own widgets. No public call leads
 * to the parts of those, so they are found by their public types and roles, and left alone if they
 * are not there. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* In @widget and all that it holds, hides the pages that a stack does not show, and mends names
 * such as "", "_Cancel Cancel" and "GtkStackPage". Call it once, when @widget is built. */
void hunch_accessibility_mend (GtkWidget *widget);

void hunch_accessibility_name_drop_down (GtkDropDown *drop_down, const char *name);

/* In place of whichever labels would name it. */
void hunch_accessibility_rename (GtkWidget *widget, const char *name);

G_END_DECLS
