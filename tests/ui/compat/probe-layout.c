/* For hunch-drawing.c, hunch-scrolling.c and hunch-direction.c. */

#include "../../endurance/robot.h"
#include "probes.h"

#define SIDE 50
#define N_ROUNDS 20
#define WIDE 2000

static gboolean
has_no_color_getter (void)
{
  return lacks ("gtk_widget_get_color");
}

static gboolean
mirrors_scrollbar (void)
{
  GtkScrolledWindow *scroller;
  GtkWidget *scrollbar;
  int start;

  gtk_init ();
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "overlay-scrolling", FALSE, "child",
                           g_object_new (GTK_TYPE_BOX, "width-request", WIDE, NULL), NULL);
  scrollbar = gtk_scrolled_window_get_hscrollbar (scroller);
  gtk_widget_set_direction (GTK_WIDGET (scroller), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (scrollbar, GTK_TEXT_DIR_LTR);
  show_in_window (scroller);
  gtk_adjustment_set_value (gtk_scrolled_window_get_hadjustment (scroller), 0);
  settle ();
  gtk_range_get_slider_range (find_child (scrollbar, GTK_TYPE_RANGE), &start, NULL);
  return start > gtk_widget_get_width (scrollbar) / 2;
}

static void
measure_nothing (GtkWidget *widget,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
scroll_further (GtkWidget *view, int width, int height, int baseline)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view));

  gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment) + 1, 0, WIDE, 1, 1,
                            width);
}

static gboolean
keep_scrolling (GtkWidget *view, GdkFrameClock *clock, gpointer unused)
{
  gtk_widget_queue_allocate (view);
  gtk_widget_queue_draw (view);
  return G_SOURCE_CONTINUE;
}

static gboolean
loses_allocation (void)
{
  GtkWidget *view;

  gtk_init ();
  /* It stands in for a scrollable of our own, and so must not answer its adjustment. */
  view = g_object_new (GTK_TYPE_VIEWPORT, "layout-manager",
                       gtk_custom_layout_new (NULL, measure_nothing, scroll_further), NULL);
  show_in_window (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));
  g_signal_handlers_disconnect_by_data (gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (view)),
                                        view);
  gtk_widget_add_tick_callback (view, keep_scrolling, NULL, NULL);
  for (int i = 0; i < N_ROUNDS; i++)
    {
      gtk_widget_queue_allocate (GTK_WIDGET (gtk_widget_get_root (view)));
      settle ();
    }

  return FALSE;
}

static void
paint (GskRenderNode *node, double grey)
{
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_rgb (cr, grey, grey, grey);
  cairo_paint (cr);
  cairo_destroy (cr);
}

/* Renders @still and a new node beside it, at twice their size. */
static void
render_magnified (GtkNative *window, GskRenderNode *still)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GskRenderNode *parts[] = { still, gsk_cairo_node_new (&GRAPHENE_RECT_INIT (SIDE, 0, 1, 1)) };

  gtk_snapshot_scale (snapshot, 2, 2);
  gtk_snapshot_append_node (snapshot, gsk_container_node_new (parts, G_N_ELEMENTS (parts)));
  gsk_renderer_render (gtk_native_get_renderer (window), gtk_snapshot_free_to_node (snapshot),
                       cairo_region_create ());
}

/* Renders @still and, beside it, new specks that do not touch each other. */
static void
render_with_specks (GtkNative *window, GskRenderNode *still)
{
  const int n_specks = 40;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_append_node (snapshot, still);
  for (int i = 0; i < n_specks; i++)
    gtk_snapshot_append_node (snapshot,
                              gsk_cairo_node_new (&GRAPHENE_RECT_INIT (SIDE, 2 * i, 1, 1)));
  gsk_renderer_render (gtk_native_get_renderer (window), gtk_snapshot_free_to_node (snapshot),
                       cairo_region_create ());
}

/* A node that is changed behind GTK's back looks different only if it is painted again. */
static gboolean
repaints_still_node (void (*render) (GtkNative *window, GskRenderNode *still))
{
  GskRenderNode *still;
  GtkNative *window;
  ScreenPoint point;
  gulong before;

  gtk_init ();
  window = GTK_NATIVE (show_in_window (NULL));
  settle ();
  point = robot_locate (GTK_WIDGET (window), 0.1, 0.1);
  still = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, SIDE, SIDE));
  paint (still, 0);
  render (window, still);
  before = robot_read_pixel (point);
  g_assert_cmpuint (before, ==, 0);

  paint (still, 1);
  render (window, still);
  return robot_read_pixel (point) != before;
}

static gboolean
repaints_all_under_scale (void)
{
  return repaints_still_node (render_magnified);
}

static gboolean
repaints_all_for_many_changes (void)
{
  return repaints_still_node (render_with_specks);
}

static gboolean
has_no_fractional_scale (void)
{
  return lacks ("gdk_surface_get_scale");
}

const Probe layout_probes[] = {
  { "no-color-getter", has_no_color_getter, GTK, 8, 8 },
  { "scrollbar-mirrored", mirrors_scrollbar, GTK, 20, 22 },
  { "allocation-lost", loses_allocation, GTK, 8, 8, "*without a current allocation*" },
  { "all-repainted-under-scale", repaints_all_under_scale, GTK, 8, 10 },
  { "all-repainted-for-many-changes", repaints_all_for_many_changes, GTK, 8, 22 },
  { "no-fractional-scale", has_no_fractional_scale, GTK, 8, 10 },
  { NULL },
};
