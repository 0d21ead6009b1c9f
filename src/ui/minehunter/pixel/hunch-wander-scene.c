#include "ui/minehunter/pixel/hunch-wander-scene.h"

#include <math.h>

#include "ui/minehunter/pixel/hunch-wanderer.h"

#define SCENE_WIDTH (HUNCH_PATCH_COLUMNS * HUNCH_TILE_SIZE + 2 * HUNCH_FENCE_SIZE)
#define SCENE_HEIGHT (HUNCH_PATCH_ROWS * HUNCH_TILE_SIZE + 2 * HUNCH_FENCE_SIZE)
#define MIN_SCALE 2
#define NATURAL_SCALE 3
#define BEAT_LENGTH (G_USEC_PER_SEC / 30)

struct _HunchWanderScene
{
  GtkWidget parent_instance;

  HunchWanderer wanderer;
  gint64 last_beat;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (HunchWanderScene, hunch_wander_scene, GTK_TYPE_WIDGET)

/* Beats that a stalled window misses are dropped: nobody saw them. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  HunchWanderScene *self = HUNCH_WANDER_SCENE (widget);
  gint64 beat = gdk_frame_clock_get_frame_time (clock) / BEAT_LENGTH;

  if (beat != self->last_beat)
    {
      self->last_beat = beat;
      hunch_wanderer_advance (&self->wanderer);
      gtk_widget_queue_draw (widget);
    }

  return G_SOURCE_CONTINUE;
}

static void
update_motion (HunchWanderScene *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean animations_enabled;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animations_enabled,
                NULL);

  gboolean moves = animations_enabled && gtk_widget_get_mapped (widget);

  if (moves && self->tick_id == 0)
    self->tick_id = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  else if (!moves && self->tick_id != 0)
    {
      gtk_widget_remove_tick_callback (widget, self->tick_id);
      self->tick_id = 0;
      self->wanderer = hunch_wanderer_start ();
      gtk_widget_queue_draw (widget);
    }
}

static void
hunch_wander_scene_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_wander_scene_parent_class)->map (widget);
  update_motion (HUNCH_WANDER_SCENE (widget));
}

static void
hunch_wander_scene_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_wander_scene_parent_class)->unmap (widget);
  update_motion (HUNCH_WANDER_SCENE (widget));
}

static void
hunch_wander_scene_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  int size = orientation == GTK_ORIENTATION_HORIZONTAL ? SCENE_WIDTH : SCENE_HEIGHT;

  *minimum = size * MIN_SCALE;
  *natural = size * NATURAL_SCALE;
}

static void
hunch_wander_scene_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = MAX (MIN_SCALE, MIN (width / SCENE_WIDTH, height / SCENE_HEIGHT));
  int x = (width - SCENE_WIDTH * scale) / 2;
  int y = (height - SCENE_HEIGHT * scale) / 2;
  /* Only this much is repainted on each beat, however much room the page gives. */
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (x, y, SCENE_WIDTH * scale, SCENE_HEIGHT * scale);
  HunchBrush brush = hunch_brush_new (gtk_snapshot_append_cairo (snapshot, &bounds),
                                      hunch_art_theme_for_field (), scale);

  hunch_brush_make_pixels_whole (&brush, widget, floor);
  x += HUNCH_FENCE_SIZE * scale;
  y += HUNCH_FENCE_SIZE * scale;
  hunch_draw_fence (&brush, HUNCH_PATCH_COLUMNS, HUNCH_PATCH_ROWS, x, y);
  hunch_draw_wanderer (&brush, &HUNCH_WANDER_SCENE (widget)->wanderer, x, y);
  cairo_destroy (brush.cr);
}

static void
hunch_wander_scene_class_init (HunchWanderSceneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = hunch_wander_scene_map;
  widget_class->unmap = hunch_wander_scene_unmap;
  widget_class->measure = hunch_wander_scene_measure;
  widget_class->snapshot = hunch_wander_scene_snapshot;

  gtk_widget_class_set_css_name (widget_class, "wanderscene");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_wander_scene_init (HunchWanderScene *self)
{
  self->wanderer = hunch_wanderer_start ();
  hunch_art_theme_watch (GTK_WIDGET (self));
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)),
                           "notify::gtk-enable-animations", G_CALLBACK (update_motion), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
hunch_wander_scene_new (void)
{
  return g_object_new (HUNCH_TYPE_WANDER_SCENE, NULL);
}
