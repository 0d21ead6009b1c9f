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

/* The containers stay, so that a part which comes or goes does not shift all the others. */
static GskRenderNode *
transform_leaves (GskRenderNode *node, GskTransform *transform)
{
  g_autoptr (GPtrArray) children = NULL;

  if (gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE)
    {
      g_autoptr (GskTransform) inner = gsk_transform_transform (
          gsk_transform_ref (transform), gsk_transform_node_get_transform (node));

      return transform_leaves (gsk_transform_node_get_child (node), inner);
    }
  if (gsk_render_node_get_node_type (node) != GSK_CONTAINER_NODE)
    return transform != NULL ? gsk_transform_node_new (node, transform)
                             : gsk_render_node_ref (node);

  children = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    g_ptr_array_add (children,
                     transform_leaves (gsk_container_node_get_child (node, i), transform));
  return gsk_container_node_new ((GskRenderNode **) children->pdata, children->len);
}

/* GTK 4.8 to 4.10 repaint all under a scale when any of it changes, so each part gets its own. */
void
hunch_snapshot_append_in_parts (GtkSnapshot *snapshot, GskRenderNode *node)
{
  g_autoptr (GskRenderNode) parts = transform_leaves (node, NULL);

  gtk_snapshot_append_node (snapshot, parts);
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
