/* What drawing needs in order to be the same, and as quick, on every version of GTK. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GdkRGBA hunch_widget_get_color (GtkWidget *widget);

/* In place of gtk_snapshot_append_node(), for a scaled @node of which little changes at a time. */
void hunch_snapshot_append_in_parts (GtkSnapshot *snapshot, GskRenderNode *node);

G_END_DECLS
