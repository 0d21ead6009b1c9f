#include "ui/minehunter/hunch-field-camera.h"

#include <math.h>

/* Smaller cells are hard to hit, so a field that needs them scrolls, at the larger scale. */
#define SMALLEST_PLAYING_SCALE 1
#define SCROLLING_SCALE 2
#define LARGEST_ZOOM 8
/* In the screen's pixels. From one to two is a step that many windows fall within, and the two
 * pixels of a digit's stroke make a whole three. */
#define HALFWAY_SCALE 1.5
/* What division may lose of a length that is whole. */
#define ROUNDING_ERROR 1e-6
/* A pointer on the first pixel of a cell may be reported a hair short of it. */
#define POINTER_ERROR 0.01
/* The cells that are kept in view beyond the one that is followed. */
#define LOOK_AHEAD 3
/* In this many seconds a glide covers all but 1/e of its way. */
#define GLIDE_TIME 0.08
/* Each frame of a glide redraws the whole view. With more of the screen's pixels than this, that
 * takes longer than a frame of walking may. */
#define LARGEST_GLIDING_VIEW 600000

static int
measure_art (const HunchCameraAxis *axis)
{
  return axis->n_cells * HUNCH_TILE_SIZE + 2 * HUNCH_FENCE_SIZE;
}

/* An art pixel is a whole number of the screen's pixels. Below one, a cell is. */
static double
round_scale_down (const HunchFieldCamera *self, double scale)
{
  double on_screen = scale * self->screen_scale + ROUNDING_ERROR;

  if (on_screen < 1)
    on_screen = MAX (1, floor (on_screen * HUNCH_TILE_SIZE)) / HUNCH_TILE_SIZE;
  else
    on_screen =
        floor (on_screen) == 1 && on_screen >= HALFWAY_SCALE ? HALFWAY_SCALE : floor (on_screen);

  return on_screen / self->screen_scale;
}

static double
measure_room (const HunchFieldCamera *self)
{
  const HunchCameraAxis *across = &self->axes[GTK_ORIENTATION_HORIZONTAL];
  const HunchCameraAxis *down = &self->axes[GTK_ORIENTATION_VERTICAL];

  return MIN ((double) across->view_length / measure_art (across),
              (double) down->view_length / measure_art (down));
}

static double
choose_scale (const HunchFieldCamera *self, double zoom)
{
  double room = measure_room (self);

  if (zoom > 0)
    return round_scale_down (self, zoom);
  if (zoom == HUNCH_ZOOM_AUTOMATIC && room < SMALLEST_PLAYING_SCALE)
    return round_scale_down (self, SCROLLING_SCALE);

  return round_scale_down (self, room);
}

static gboolean
overflows (const HunchFieldCamera *self, GtkOrientation orientation)
{
  const HunchCameraAxis *axis = &self->axes[orientation];

  return measure_art (axis) * self->scale > axis->view_length + ROUNDING_ERROR;
}

/* The map is in a corner, so room along one axis is enough. */
static int
measure_map_room (const HunchFieldCamera *self, GtkOrientation orientation)
{
  GtkOrientation roomy = overflows (self, GTK_ORIENTATION_HORIZONTAL) ? GTK_ORIENTATION_HORIZONTAL
                                                                      : GTK_ORIENTATION_VERTICAL;

  return orientation == roomy && overflows (self, orientation) ? HUNCH_MAP_ROOM : 0;
}

static double
clamp_offset (const HunchFieldCamera *self, GtkOrientation orientation, double offset)
{
  double beyond =
      hunch_field_camera_get_length (self, orientation) - self->axes[orientation].view_length;

  return overflows (self, orientation) ? CLAMP (offset, 0, beyond) : 0;
}

static void
settle (HunchFieldCamera *self)
{
  self->scale = choose_scale (self, self->zoom);
  for (int i = 0; i < HUNCH_N_AXES; i++)
    {
      HunchCameraAxis *axis = &self->axes[i];

      axis->offset = clamp_offset (self, i, axis->offset);
      axis->goal = clamp_offset (self, i, axis->goal);
    }
}

void
hunch_field_camera_init (HunchFieldCamera *self)
{
  *self = (HunchFieldCamera){ .zoom = HUNCH_ZOOM_AUTOMATIC, .scale = 1, .screen_scale = 1 };
}

void
hunch_field_camera_set_field (HunchFieldCamera *self, const HunchFieldSize *size)
{
  HunchCameraAxis *across = &self->axes[GTK_ORIENTATION_HORIZONTAL];
  HunchCameraAxis *down = &self->axes[GTK_ORIENTATION_VERTICAL];

  if (across->n_cells != (int) size->width || down->n_cells != (int) size->height)
    self->zoom = HUNCH_ZOOM_AUTOMATIC;

  across->n_cells = (int) size->width;
  down->n_cells = (int) size->height;
  settle (self);
}

void
hunch_field_camera_set_view (HunchFieldCamera *self, int width, int height, double screen_scale)
{
  self->screen_scale = screen_scale;
  self->axes[GTK_ORIENTATION_HORIZONTAL].view_length = width;
  self->axes[GTK_ORIENTATION_VERTICAL].view_length = height;
  settle (self);
}

double
hunch_field_camera_limit_scale (const HunchFieldCamera *self, double wanted)
{
  double room = measure_room (self);
  double fitting = choose_scale (self, HUNCH_ZOOM_TO_FIT);

  if (MIN (self->scale, wanted) < fitting && fitting < MAX (self->scale, wanted))
    return fitting;

  return round_scale_down (
      self, CLAMP (wanted, MIN (SMALLEST_PLAYING_SCALE, room), MAX (LARGEST_ZOOM, room)));
}

void
hunch_field_camera_zoom (HunchFieldCamera *self, double zoom, const graphene_point_t *anchor)
{
  const double in_view[HUNCH_N_AXES] = { anchor->x, anchor->y };
  double in_art[HUNCH_N_AXES];

  for (int i = 0; i < HUNCH_N_AXES; i++)
    in_art[i] = (in_view[i] - hunch_field_camera_get_origin (self, i)) / self->scale;

  /* Back at the size that it came at, the field follows the window again. */
  self->zoom = zoom == choose_scale (self, HUNCH_ZOOM_AUTOMATIC) ? HUNCH_ZOOM_AUTOMATIC : zoom;
  settle (self);
  for (int i = 0; i < HUNCH_N_AXES; i++)
    hunch_field_camera_scroll (self, i, (in_art[i] + HUNCH_FENCE_SIZE) * self->scale - in_view[i]);
}

gboolean
hunch_field_camera_shows_all (const HunchFieldCamera *self)
{
  return !overflows (self, GTK_ORIENTATION_HORIZONTAL) &&
         !overflows (self, GTK_ORIENTATION_VERTICAL);
}

double
hunch_field_camera_get_length (const HunchFieldCamera *self, GtkOrientation orientation)
{
  return measure_art (&self->axes[orientation]) * self->scale +
         measure_map_room (self, orientation);
}

double
hunch_field_camera_get_origin (const HunchFieldCamera *self, GtkOrientation orientation)
{
  const HunchCameraAxis *axis = &self->axes[orientation];
  double spare = MAX (0, axis->view_length - hunch_field_camera_get_length (self, orientation));
  double origin = spare / 2 + HUNCH_FENCE_SIZE * self->scale - axis->offset;

  return round (origin * self->screen_scale) / self->screen_scale;
}

static void
find_span (const HunchFieldCamera *self, GtkOrientation orientation, int *first, int *count)
{
  const HunchCameraAxis *axis = &self->axes[orientation];
  double tile = HUNCH_TILE_SIZE * self->scale;
  int n_passed = (int) (-hunch_field_camera_get_origin (self, orientation) / tile);

  /* One may be cut at either end. */
  *count = MIN (axis->n_cells, (int) (axis->view_length / tile) + 2);
  *first = CLAMP (n_passed, 0, axis->n_cells - *count);
}

GdkRectangle
hunch_field_camera_get_cells (const HunchFieldCamera *self)
{
  GdkRectangle cells;

  find_span (self, GTK_ORIENTATION_HORIZONTAL, &cells.x, &cells.width);
  find_span (self, GTK_ORIENTATION_VERTICAL, &cells.y, &cells.height);
  return cells;
}

guint
hunch_field_camera_find_cell (const HunchFieldCamera *self, double x, double y)
{
  const double in_view[HUNCH_N_AXES] = { x, y };
  int indices[HUNCH_N_AXES];

  for (int i = 0; i < HUNCH_N_AXES; i++)
    {
      double along = in_view[i] + POINTER_ERROR - hunch_field_camera_get_origin (self, i);

      indices[i] = (int) floor (along / (HUNCH_TILE_SIZE * self->scale));
      if (in_view[i] < 0 || in_view[i] >= self->axes[i].view_length || indices[i] < 0 ||
          indices[i] >= self->axes[i].n_cells)
        return HUNCH_NO_CELL;
    }

  return indices[GTK_ORIENTATION_VERTICAL] * self->axes[GTK_ORIENTATION_HORIZONTAL].n_cells +
         indices[GTK_ORIENTATION_HORIZONTAL];
}

static int
get_index (const HunchFieldCamera *self, GtkOrientation orientation, guint cell)
{
  int width = self->axes[GTK_ORIENTATION_HORIZONTAL].n_cells;

  return orientation == GTK_ORIENTATION_HORIZONTAL ? (int) cell % width : (int) cell / width;
}

graphene_point_t
hunch_field_camera_locate_cell (const HunchFieldCamera *self, guint cell)
{
  double tile = HUNCH_TILE_SIZE * self->scale;
  double middle[HUNCH_N_AXES];

  for (int i = 0; i < HUNCH_N_AXES; i++)
    middle[i] =
        hunch_field_camera_get_origin (self, i) + get_index (self, i, cell) * tile + tile / 2;

  return GRAPHENE_POINT_INIT (middle[GTK_ORIENTATION_HORIZONTAL], middle[GTK_ORIENTATION_VERTICAL]);
}

void
hunch_field_camera_scroll (HunchFieldCamera *self, GtkOrientation orientation, double offset)
{
  HunchCameraAxis *axis = &self->axes[orientation];

  axis->offset = clamp_offset (self, orientation, offset);
  axis->goal = axis->offset;
}

static gboolean
can_glide (const HunchFieldCamera *self)
{
  double n_pixels = 1;

  for (int i = 0; i < HUNCH_N_AXES; i++)
    n_pixels *= self->axes[i].view_length * self->screen_scale;

  return n_pixels <= LARGEST_GLIDING_VIEW;
}

void
hunch_field_camera_follow (HunchFieldCamera *self, guint cell)
{
  double tile = HUNCH_TILE_SIZE * self->scale;

  for (int i = 0; i < HUNCH_N_AXES; i++)
    {
      HunchCameraAxis *axis = &self->axes[i];
      double start = HUNCH_FENCE_SIZE * self->scale + get_index (self, i, cell) * tile;
      double half = (axis->view_length - tile) / 2;
      double ahead = MAX (LOOK_AHEAD * tile, measure_map_room (self, i));
      double least = start + tile + MIN (ahead, half) - axis->view_length;
      double most = start - MIN (LOOK_AHEAD * tile, half);
      double nearest = clamp_offset (self, i, MIN (MAX (axis->goal, least), most));

      if (can_glide (self))
        axis->goal = nearest;
      else if (nearest != axis->goal)
        hunch_field_camera_scroll (self, i, (least + most) / 2);
    }
}

void
hunch_field_camera_advance (HunchFieldCamera *self, double seconds)
{
  for (int i = 0; i < HUNCH_N_AXES; i++)
    {
      HunchCameraAxis *axis = &self->axes[i];
      double way_left = (axis->goal - axis->offset) * exp (-seconds / GLIDE_TIME);

      axis->offset = fabs (way_left) < 1 ? axis->goal : axis->goal - way_left;
    }
}

void
hunch_field_camera_arrive (HunchFieldCamera *self)
{
  for (int i = 0; i < HUNCH_N_AXES; i++)
    self->axes[i].offset = self->axes[i].goal;
}

gboolean
hunch_field_camera_is_gliding (const HunchFieldCamera *self)
{
  for (int i = 0; i < HUNCH_N_AXES; i++)
    if (self->axes[i].offset != self->axes[i].goal)
      return TRUE;

  return FALSE;
}
