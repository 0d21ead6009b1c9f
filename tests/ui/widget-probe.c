#include "widget-probe.h"

GtkWindow *
present (GtkWidget *widget)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", widget, "default-width",
                                    NARROW_WINDOW, "default-height", NARROW_WINDOW, NULL);

  gtk_window_present (window);
  while (gtk_widget_get_width (widget) == 0)
    g_main_context_iteration (NULL, TRUE);

  return window;
}

void
wait_for_frames (GtkWidget *widget, int n_frames)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 last = gdk_frame_clock_get_frame_counter (clock) + n_frames;

  gdk_frame_clock_begin_updating (clock);
  while (gdk_frame_clock_get_frame_counter (clock) < last)
    g_main_context_iteration (NULL, TRUE);
  gdk_frame_clock_end_updating (clock);
}

GtkWidget *
find_mapped (GtkWidget *widget, GType type)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_mapped (child, type);

  return found;
}

GtkWidget *
wait_for_mapped (GtkWidget *widget, GType type)
{
  while (find_mapped (widget, type) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return find_mapped (widget, type);
}

char *
photograph (GtkWidget *widget)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (image);

  wait_for_frames (widget, 2);

  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);

  gdk_paintable_snapshot (paintable, snapshot, width, height);

  GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);

  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);

  char *checksum =
      g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                   (gsize) cairo_image_surface_get_stride (image) * height);

  cairo_surface_destroy (image);
  return checksum;
}

gboolean
still_looks_like (GtkWidget *widget, const char *checksum)
{
  g_autofree char *now = photograph (widget);

  return g_str_equal (now, checksum);
}

void
close_and_assert_finalized (GtkWindow *window)
{
  GtkWidget *widget = gtk_window_get_child (window);

  g_object_ref (widget);
  gtk_window_destroy (window);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_assert_finalize_object (widget);
}

GtkWidget *
find_row (GtkWidget *widget, const char *title)
{
  GtkWidget *row = NULL;

  if (ADW_IS_ACTION_ROW (widget) &&
      g_str_equal (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)), title))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && row == NULL;
       child = gtk_widget_get_next_sibling (child))
    row = find_row (child, title);

  return row;
}
