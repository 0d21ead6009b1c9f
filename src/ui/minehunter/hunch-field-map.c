#include "ui/minehunter/hunch-field-map.h"

#include <math.h>

/* In the widget's pixels. With its border the map is within HUNCH_MAP_ROOM. */
#define LONGEST_SIDE HUNCH_MAX_SIDE
#define HUNTER_SIDE 4

struct _HunchFieldMap
{
  GtkWidget parent_instance;

  HunchFieldScroller *scroller;
  HunchMinehunterGame *game;
  /* A pixel for each cell, or NULL while that is out of date. */
  cairo_surface_t *image;
  HunchArtTheme theme;
};

G_DEFINE_FINAL_TYPE (HunchFieldMap, hunch_field_map, GTK_TYPE_WIDGET)

static const HunchFieldSize *
get_size (HunchFieldMap *self)
{
  return &hunch_minehunter_game_get_settings (self->game)->size;
}

static int
get_cell_side (HunchFieldMap *self)
{
  return LONGEST_SIDE / (int) MAX (get_size (self)->width, get_size (self)->height);
}

/* It shows no number, and so gives none away. */
static cairo_surface_t *
paint_cells (HunchFieldMap *self)
{
  static const char *const colors[] = {
    [HUNCH_CELL_COVERED] = "grass-dark", [HUNCH_CELL_FLAGGED] = "red",
    [HUNCH_CELL_QUESTIONED] = "blue",    [HUNCH_CELL_REVEALED] = "sand",
    [HUNCH_CELL_EXPLODED] = "orange",    [HUNCH_CELL_MINE] = "ink",
    [HUNCH_CELL_WRONG_FLAG] = "steel",
  };
  const HunchFieldSize *size = get_size (self);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size->width, (int) size->height);
  guchar *row = cairo_image_surface_get_data (image);
  guint32 pixels[G_N_ELEMENTS (colors)];

  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    pixels[i] = hunch_palette_get_pixel (colors[i], self->theme);

  for (guint y = 0; y < size->height; y++, row += cairo_image_surface_get_stride (image))
    for (guint x = 0; x < size->width; x++)
      ((guint32 *) row)[x] =
          pixels[hunch_minehunter_game_get_cell (self->game, y * size->width + x).state];
  cairo_surface_mark_dirty (image);

  return image;
}

/* Light within dark, to show on grass and on sand. */
static void
draw_frame (const HunchBrush *brush, const GdkRectangle *frame)
{
  static const char *const colors[] = { "ink", "white" };

  cairo_set_line_width (brush->cr, 1);
  for (int i = 0; i < (int) G_N_ELEMENTS (colors); i++)
    {
      hunch_brush_set_color (brush, colors[i]);
      cairo_rectangle (brush->cr, frame->x + i - 0.5, frame->y + i - 0.5, frame->width - 2 * i + 1,
                       frame->height - 2 * i + 1);
      cairo_stroke (brush->cr);
    }
}

static GdkRectangle
find_part_in_view (HunchFieldMap *self)
{
  const HunchFieldCamera *camera = hunch_field_scroller_get_camera (self->scroller);
  double reduction = get_cell_side (self) / (HUNCH_TILE_SIZE * camera->scale);
  int starts[HUNCH_N_AXES];
  int lengths[HUNCH_N_AXES];

  for (int i = 0; i < HUNCH_N_AXES; i++)
    {
      double start = -hunch_field_camera_get_origin (camera, i) * reduction;
      int end = (int) round (start + camera->axes[i].view_length * reduction);

      starts[i] = MAX (0, (int) round (start));
      lengths[i] = MIN (end, camera->axes[i].n_cells * get_cell_side (self)) - starts[i];
    }

  return (GdkRectangle){ starts[0], starts[1], lengths[0], lengths[1] };
}

static void
draw_hunter (HunchFieldMap *self, const HunchBrush *brush)
{
  guint hunter = hunch_minehunter_game_get_hunter (self->game);
  int side = get_cell_side (self);
  int x = (int) (hunter % get_size (self)->width) * side + (side - HUNTER_SIDE) / 2;
  int y = (int) (hunter / get_size (self)->width) * side + (side - HUNTER_SIDE) / 2;

  hunch_brush_fill (brush, "ink", x - 1, y - 1, HUNTER_SIDE + 2, HUNTER_SIDE + 2);
  hunch_brush_fill (brush, "gold", x, y, HUNTER_SIDE, HUNTER_SIDE);
}

static void
hunch_field_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchFieldMap *self = HUNCH_FIELD_MAP (widget);
  GdkRectangle in_view;
  HunchBrush brush;

  if (self->game == NULL)
    return;

  if (self->theme != hunch_art_theme_for_field ())
    g_clear_pointer (&self->image, cairo_surface_destroy);
  self->theme = hunch_art_theme_for_field ();
  if (self->image == NULL)
    self->image = paint_cells (self);

  brush = hunch_brush_for_widget (widget, snapshot, self->theme, get_cell_side (self));
  hunch_brush_paint (&brush, self->image, 0, 0);

  brush.scale = 1;
  in_view = find_part_in_view (self);
  draw_frame (&brush, &in_view);
  draw_hunter (self, &brush);
  cairo_destroy (brush.cr);
}

static void
hunch_field_map_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  HunchFieldMap *self = HUNCH_FIELD_MAP (widget);

  if (self->game != NULL)
    *minimum = *natural = get_cell_side (self) * (int) (orientation == GTK_ORIENTATION_HORIZONTAL
                                                            ? get_size (self)->width
                                                            : get_size (self)->height);
}

/* Brings the place under the pointer to the middle of the view. */
static void
on_dragged (HunchFieldMap *self, double unused_x, double unused_y, GtkGesture *gesture)
{
  const HunchFieldCamera *camera = hunch_field_scroller_get_camera (self->scroller);
  double place[HUNCH_N_AXES];

  if (self->game == NULL || !gtk_gesture_get_bounding_box_center (gesture, &place[0], &place[1]))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  for (int i = 0; i < HUNCH_N_AXES; i++)
    place[i] =
        (place[i] / get_cell_side (self) * HUNCH_TILE_SIZE + HUNCH_FENCE_SIZE) * camera->scale -
        camera->axes[i].view_length / 2.0;
  hunch_field_scroller_scroll_to (self->scroller, place[0], place[1]);
}

static void
hunch_field_map_dispose (GObject *object)
{
  HunchFieldMap *self = HUNCH_FIELD_MAP (object);

  g_clear_object (&self->scroller);
  g_clear_object (&self->game);
  g_clear_pointer (&self->image, cairo_surface_destroy);

  G_OBJECT_CLASS (hunch_field_map_parent_class)->dispose (object);
}

static void
hunch_field_map_class_init (HunchFieldMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_field_map_dispose;
  widget_class->measure = hunch_field_map_measure;
  widget_class->snapshot = hunch_field_map_snapshot;

  gtk_widget_class_set_css_name (widget_class, "fieldmap");
  /* For the keyboard and the ear, the view follows the hunter. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_field_map_init (HunchFieldMap *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "all-scroll");
  hunch_art_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
hunch_field_map_new (HunchFieldScroller *scroller)
{
  HunchFieldMap *self = g_object_new (HUNCH_TYPE_FIELD_MAP, NULL);

  self->scroller = g_object_ref (scroller);
  return GTK_WIDGET (self);
}

void
hunch_field_map_set_game (HunchFieldMap *self, HunchMinehunterGame *game)
{
  g_set_object (&self->game, game);
  hunch_field_map_invalidate (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
hunch_field_map_invalidate (HunchFieldMap *self)
{
  g_clear_pointer (&self->image, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
