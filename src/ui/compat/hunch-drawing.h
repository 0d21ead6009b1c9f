/* What drawing needs in order to be the same, and as quick, on every version of GTK. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GdkRGBA hunch_widget_get_color (GtkWidget *widget);

/* In place of gtk_snapshot_append_node(), for a scaled @node of which little changes at a time. */
void hunch_snapshot_append_in_parts (GtkSnapshot *snapshot, GskRenderNode *node);

/* A widget's snapshot function, for one in which many small things change at once. It is repainted
 * as one rectangle. */
void hunch_widget_snapshot_as_one (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
