/* Saves results as a table, without holding up the window. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Writes the HunchResults in a thread. A failure is shown over @widget, if that is still there. */
void hunch_export_csv (GtkWidget *widget, GArray *results, GFile *file);

G_END_DECLS
