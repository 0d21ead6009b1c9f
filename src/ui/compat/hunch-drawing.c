#include "ui/compat/hunch-drawing.h"

/* GTK 4.10 brings the one call and deprecates the other. */
GdkRGBA
hunch_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

/* GTK 4.8 to 4.10 repaint all under a scale when any of it changes, so each part gets its own. */
void
hunch_snapshot_append_in_parts (GtkSnapshot *snapshot, GskRenderNode *node)
{
  if (gsk_render_node_get_node_type (node) == GSK_CONTAINER_NODE)
    {
      for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
        hunch_snapshot_append_in_parts (snapshot, gsk_container_node_get_child (node, i));
      return;
    }

  gtk_snapshot_save (snapshot);
  if (gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE)
    {
      gtk_snapshot_transform (snapshot, gsk_transform_node_get_transform (node));
      hunch_snapshot_append_in_parts (snapshot, gsk_transform_node_get_child (node));
    }
  else
    gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

/* GTK repaints the whole window once the changes make more than 30 rectangles. A new, empty node
 * differs from the last one all over, and takes in the changes within it. */
void
hunch_widget_snapshot_as_one (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (GskRenderNode) whole = gsk_cairo_node_new (
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));

  gtk_snapshot_append_node (snapshot, whole);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, snapshot);
}
