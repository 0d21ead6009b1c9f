#include "config.h"

#include "ui/minehunter/hunch-trail-map.h"

#include "ui/minehunter/hunch-trail-path.h"
#include "ui/minehunter/hunch-trail-stop.h"
#include "ui/minehunter/pixel/hunch-map-art.h"
#include "ui/widgets/hunch-paging-keys.h"
#include "ui/widgets/hunch-ticker.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

/* In pixels. The stage is the part of the width that the stops are spread over. */
#define MIN_WIDTH 320
#define STAGE_MARGIN 28
#define WIDEST_STAGE 660
#define STOP_WIDTH 130
#define WIDEST_SIGN 380
#define ROW_GAP 24
#define WOBBLE 9
#define HUNTER_DROP 6
#define SUMMIT_ROOM 200

struct _HunchTrailMap
{
  HunchContainer parent_instance;

  HunchCourseModel *course;
  /* A stop for each level, and for each chapter a sign or NULL. */
  GPtrArray *stops;
  GPtrArray *signs;

  HunchTrailPath path;
  HunchTicker ticker;
  HunchMapPlan plan;
  GskRenderNode *scenery;
  HunchArtTheme scenery_theme;
};

G_DEFINE_FINAL_TYPE (HunchTrailMap, hunch_trail_map, HUNCH_TYPE_CONTAINER)

static const HunchCourse *
course_of (HunchTrailMap *self)
{
  return hunch_course_model_get_course (self->course);
}

static gboolean
is_conquered (HunchTrailMap *self)
{
  g_autoptr (HunchLevelItem) last =
      g_list_model_get_item (G_LIST_MODEL (self->course), self->stops->len - 1);

  return hunch_level_item_get_status (last).n_stars > 0;
}

static int
measure_tallest_stop (HunchTrailMap *self)
{
  int tallest = 0;

  for (guint i = 0; i < self->stops->len; i++)
    tallest = MAX (tallest, hunch_widget_measure_natural (self->stops->pdata[i],
                                                          GTK_ORIENTATION_VERTICAL, STOP_WIDTH));

  return tallest;
}

static void
place (HunchTrailMap *self, GtkWidget *child, int middle, int top, int width)
{
  GtkAllocation area = { middle - width / 2, top, width,
                         hunch_widget_measure_natural (child, GTK_ORIENTATION_VERTICAL, width) };
  GdkRectangle clearing = { area.x / HUNCH_MAP_SCALE, area.y / HUNCH_MAP_SCALE,
                            area.width / HUNCH_MAP_SCALE, area.height / HUNCH_MAP_SCALE };

  gtk_widget_size_allocate (child, &area, -1);
  g_array_append_val (self->plan.clearings, clearing);
}

static void
place_stop (HunchTrailMap *self, guint index, int middle, int top, int heading)
{
  int wobbly_top = top + (index % 2 == 0 ? WOBBLE : -WOBBLE);
  HunchWaypoint waypoint = { { (float) middle, (float) (wobbly_top + HUNCH_STOP_MARKER_MIDDLE) },
                             heading };

  place (self, self->stops->pdata[index], middle, wobbly_top, STOP_WIDTH);
  g_array_append_val (self->path.waypoints, waypoint);
}

/* Goes up from @foot row by row, and returns how high the map is. With a @foot of 0 it only
 * measures. */
static int
lay_out (HunchTrailMap *self, int width, int foot)
{
  int stage = MIN (width - 2 * STAGE_MARGIN, WIDEST_STAGE);
  int n_columns = stage >= 4 * STOP_WIDTH ? 4 : 2;
  int sign_width = MIN (stage - 2 * STAGE_MARGIN, WIDEST_SIGN);
  int row_height = measure_tallest_stop (self) + ROW_GAP;
  int heading = -1;
  int n_in_row = 0;
  int y = foot - ROW_GAP / 2;

  for (guint i = 0; i < self->stops->len; i++)
    {
      guint chapter = hunch_course_get_level (course_of (self), i)->chapter;
      gboolean enters_land =
          i == 0 || chapter != hunch_course_get_level (course_of (self), i - 1)->chapter;
      GtkWidget *sign = enters_land ? self->signs->pdata[chapter] : NULL;

      if (enters_land && chapter > 0 && chapter < HUNCH_N_LANDS && foot != 0)
        self->plan.tops[chapter - 1] = (y - ROW_GAP) / HUNCH_MAP_SCALE;
      if (sign != NULL)
        y -= (i > 0 ? ROW_GAP : 0) + ROW_GAP / 2 +
             hunch_widget_measure_natural (sign, GTK_ORIENTATION_VERTICAL, sign_width);
      if (sign != NULL && foot != 0)
        place (self, sign, width / 2, y, sign_width);

      if (enters_land || n_in_row == n_columns)
        {
          y -= row_height;
          heading = -heading;
          n_in_row = 0;
        }

      if (foot != 0)
        place_stop (self, i,
                    width / 2 + heading * (2 * n_in_row + 1 - n_columns) * stage / (2 * n_columns),
                    y, heading);
      n_in_row++;
    }

  return foot - y + (course_of (self)->has_lessons ? 2 * ROW_GAP : SUMMIT_ROOM);
}

static void
hunch_trail_map_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? MIN_WIDTH
                            : lay_out (HUNCH_TRAIL_MAP (widget), MAX (for_size, MIN_WIDTH), 0);
}

static GtkSizeRequestMode
hunch_trail_map_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hunch_trail_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchTrailMap *self = HUNCH_TRAIL_MAP (widget);
  HunchMapPlan *plan = &self->plan;
  graphene_point_t last;

  g_array_set_size (self->path.waypoints, 0);
  g_array_set_size (plan->clearings, 0);
  lay_out (self, width, height);

  last = hunch_trail_path_locate (&self->path, self->stops->len);
  plan->width = width / HUNCH_MAP_SCALE + 1;
  plan->height = height / HUNCH_MAP_SCALE + 1;
  plan->summit_x = (int) last.x / HUNCH_MAP_SCALE;
  plan->summit_y = course_of (self)->has_lessons ? 0 : (int) last.y / HUNCH_MAP_SCALE;
  g_clear_pointer (&self->scenery, gsk_render_node_unref);
}

static void
paint_scenery (HunchTrailMap *self)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GArray) dots = hunch_trail_path_dup_dots (&self->path, HUNCH_MAP_SCALE);
  HunchBrush brush;

  self->scenery_theme = hunch_art_theme_for_scenery ();
  self->plan.summit_has_flag = is_conquered (self);
  self->plan.path = dots;
  brush =
      hunch_brush_for_widget (GTK_WIDGET (self), snapshot, self->scenery_theme, HUNCH_MAP_SCALE);
  hunch_draw_map (&brush, &self->plan);
  cairo_destroy (brush.cr);

  g_clear_pointer (&self->scenery, gsk_render_node_unref);
  self->scenery = gtk_snapshot_free_to_node (snapshot);
}

static void
append_hunter (HunchTrailMap *self, GtkSnapshot *snapshot)
{
  graphene_point_t feet = hunch_trail_path_locate (&self->path, self->path.hunter);
  gboolean cheers = self->path.hunter == self->stops->len - 1 && is_conquered (self);
  int side = HUNCH_TILE_SIZE * HUNCH_MAP_SCALE;
  int x = (int) feet.x - side / 2;
  int y = (int) feet.y - side + HUNTER_DROP;
  HunchBrush brush = hunch_brush_for_area (snapshot, &(GdkRectangle){ x, y, side, side });

  brush.scale = HUNCH_MAP_SCALE;
  hunch_draw_sprite (
      &brush, cheers ? HUNCH_SPRITE_HUNTER_CHEER_0 : hunch_trail_path_get_pose (&self->path), x, y);
  cairo_destroy (brush.cr);
}

static void
hunch_trail_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchTrailMap *self = HUNCH_TRAIL_MAP (widget);

  if (self->scenery == NULL || self->scenery_theme != hunch_art_theme_for_scenery () ||
      self->plan.summit_has_flag != is_conquered (self))
    paint_scenery (self);

  gtk_snapshot_append_node (snapshot, self->scenery);
  GTK_WIDGET_CLASS (hunch_trail_map_parent_class)->snapshot (widget, snapshot);

  append_hunter (self, snapshot);
}

static gboolean
advance (gpointer data, double seconds)
{
  gtk_widget_queue_draw (data);
  return hunch_trail_path_advance (&HUNCH_TRAIL_MAP (data)->path, seconds);
}

static void
walk_to (HunchTrailMap *self, guint stop)
{
  self->path.goal = stop;
  if (!hunch_ticker_start (&self->ticker))
    self->path.hunter = stop;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_stop_changed (HunchTrailMap *self, GtkStateFlags before, GtkWidget *stop)
{
  GtkStateFlags gained = gtk_widget_get_state_flags (stop) & ~before;
  guint index;

  if (gained & (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_PRELIGHT) &&
      gtk_widget_is_sensitive (stop) && g_ptr_array_find (self->stops, stop, &index))
    walk_to (self, index);
}

static guint
get_current (HunchTrailMap *self)
{
  return hunch_level_item_get_level (hunch_course_model_get_current (self->course))->index;
}

static gboolean
hunch_trail_map_grab_focus (GtkWidget *widget)
{
  HunchTrailMap *self = HUNCH_TRAIL_MAP (widget);

  walk_to (self, get_current (self));
  return gtk_widget_grab_focus (self->stops->pdata[self->path.goal]);
}

/* The map is one stop for Tab, and the arrows walk along it. */
static gboolean
hunch_trail_map_focus (GtkWidget *widget, GtkDirectionType direction)
{
  HunchTrailMap *self = HUNCH_TRAIL_MAP (widget);
  int step = direction == GTK_DIR_UP || direction == GTK_DIR_RIGHT ? 1 : -1;
  guint index;

  if (!g_ptr_array_find (self->stops, gtk_widget_get_focus_child (widget), &index))
    return gtk_widget_grab_focus (self->stops->pdata[self->path.goal]);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;

  if ((direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT) &&
      index < self->path.waypoints->len)
    step *= g_array_index (self->path.waypoints, HunchWaypoint, index).heading;
  for (index += step; index < self->stops->len; index += step)
    if (gtk_widget_grab_focus (self->stops->pdata[index]))
      return TRUE;

  return FALSE;
}

static void
hunch_trail_map_finalize (GObject *object)
{
  HunchTrailMap *self = HUNCH_TRAIL_MAP (object);

  g_clear_pointer (&self->scenery, gsk_render_node_unref);
  g_array_unref (self->plan.clearings);
  g_array_unref (self->path.waypoints);
  g_ptr_array_unref (self->signs);
  g_ptr_array_unref (self->stops);
  g_object_unref (self->course);

  G_OBJECT_CLASS (hunch_trail_map_parent_class)->finalize (object);
}

static void
hunch_trail_map_class_init (HunchTrailMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_trail_map_finalize;
  widget_class->focus = hunch_trail_map_focus;
  widget_class->get_request_mode = hunch_trail_map_get_request_mode;
  widget_class->grab_focus = hunch_trail_map_grab_focus;
  widget_class->measure = hunch_trail_map_measure;
  widget_class->size_allocate = hunch_trail_map_size_allocate;
  widget_class->snapshot = hunch_trail_map_snapshot;
  hunch_widget_class_bind_end_keys (widget_class);
}

static void
hunch_trail_map_init (HunchTrailMap *self)
{
  self->stops = g_ptr_array_new ();
  self->signs = g_ptr_array_new ();
  self->path.waypoints = g_array_new (FALSE, FALSE, sizeof (HunchWaypoint));
  self->plan.clearings = g_array_new (FALSE, FALSE, sizeof (GdkRectangle));
  self->ticker = (HunchTicker){ GTK_WIDGET (self), advance, self };
  hunch_art_theme_watch (GTK_WIDGET (self));
}

static GtkWidget *
add_sign (HunchTrailMap *self, const HunchChapter *chapter)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (RESOURCE_PATH "/ui/minehunter/land-sign.ui");
  GtkWidget *sign = GTK_WIDGET (gtk_builder_get_object (builder, "sign"));

  g_object_set (gtk_builder_get_object (builder, "title"), "label", _ (chapter->title), NULL);
  g_object_set (gtk_builder_get_object (builder, "text"), "label", _ (chapter->text), NULL);
  gtk_widget_set_parent (sign, GTK_WIDGET (self));
  return sign;
}

GtkWidget *
hunch_trail_map_new (HunchCourseModel *course)
{
  HunchTrailMap *self = g_object_new (HUNCH_TYPE_TRAIL_MAP, NULL);
  const GPtrArray *chapters = hunch_course_model_get_course (course)->chapters;

  self->course = g_object_ref (course);
  self->plan.n_lands = MIN (chapters->len, HUNCH_N_LANDS);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (course)); i++)
    {
      g_autoptr (HunchLevelItem) item = g_list_model_get_item (G_LIST_MODEL (course), i);
      GtkWidget *stop = hunch_trail_stop_new (item);

      while (self->signs->len <= hunch_level_item_get_level (item)->chapter)
        {
          const HunchChapter *chapter = chapters->pdata[self->signs->len];

          g_ptr_array_add (self->signs, chapter->title != NULL && chapter->text != NULL
                                            ? add_sign (self, chapter)
                                            : NULL);
        }

      gtk_widget_set_parent (stop, GTK_WIDGET (self));
      g_ptr_array_add (self->stops, stop);
      g_signal_connect_swapped (stop, "state-flags-changed", G_CALLBACK (on_stop_changed), self);
    }

  walk_to (self, get_current (self));
  return GTK_WIDGET (self);
}

double
hunch_trail_map_get_hunter_y (HunchTrailMap *self)
{
  return self->path.waypoints->len > 0 ? hunch_trail_path_locate (&self->path, self->path.goal).y
                                       : 0;
}
