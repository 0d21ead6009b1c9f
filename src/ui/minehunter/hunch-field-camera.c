#include "ui/minehunter/hunch-field-camera.h"

#include <math.h>

#define SMALLEST_SCALE 1
#define LARGEST_ZOOM 8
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

static int
find_fitting_scale (const HunchFieldCamera *self)
{
  const HunchCameraAxis *across = &self->axes[GTK_ORIENTATION_HORIZONTAL];
  const HunchCameraAxis *down = &self->axes[GTK_ORIENTATION_VERTICAL];

  return MIN (across->view_length / measure_art (across), down->view_length / measure_art (down));
}

/* The fence may be cut off on one side. */
static gboolean
cells_fit (const HunchFieldCamera *self, int scale)
{
  for (int i = 0; i < HUNCH_N_AXES; i++)
    if ((self->axes[i].n_cells * HUNCH_TILE_SIZE + HUNCH_FENCE_SIZE) * scale >
        self->axes[i].view_length)
      return FALSE;

  return TRUE;
}

static double
clamp_offset (const HunchFieldCamera *self, const HunchCameraAxis *axis, double offset)
{
  return CLAMP (offset, 0, MAX (0, measure_art (axis) * self->scale - axis->view_length));
}

static void
settle (HunchFieldCamera *self)
{
  int fitting = find_fitting_scale (self);

  if (self->zoom != HUNCH_ZOOM_TO_FIT)
    self->scale = self->zoom;
  else if (self->overview && fitting >= SMALLEST_SCALE &&
           !cells_fit (self, HUNCH_SMALLEST_FITTING_SCALE))
    self->scale = fitting;
  else
    self->scale = MAX (HUNCH_SMALLEST_FITTING_SCALE, fitting);

  for (int i = 0; i < HUNCH_N_AXES; i++)
    {
      HunchCameraAxis *axis = &self->axes[i];

      axis->offset = clamp_offset (self, axis, axis->offset);
      axis->goal = clamp_offset (self, axis, axis->goal);
    }
}

void
hunch_field_camera_set_field (HunchFieldCamera *self, const HunchFieldSize *size)
{
  HunchCameraAxis *across = &self->axes[GTK_ORIENTATION_HORIZONTAL];
  HunchCameraAxis *down = &self->axes[GTK_ORIENTATION_VERTICAL];

  if (across->n_cells != (int) size->width || down->n_cells != (int) size->height)
    self->zoom = HUNCH_ZOOM_TO_FIT;

  across->n_cells = (int) size->width;
  down->n_cells = (int) size->height;
  settle (self);
}

void
hunch_field_camera_set_view (HunchFieldCamera *self, int width, int height, int scale_factor)
{
  self->scale_factor = scale_factor;
  self->axes[GTK_ORIENTATION_HORIZONTAL].view_length = width;
  self->axes[GTK_ORIENTATION_VERTICAL].view_length = height;
  settle (self);
}

int
hunch_field_camera_step_scale (const HunchFieldCamera *self, int steps)
{
  int largest = MAX (LARGEST_ZOOM, find_fitting_scale (self));

  return CLAMP (self->scale + steps, SMALLEST_SCALE, MAX (largest, self->scale));
}

void
hunch_field_camera_zoom (HunchFieldCamera *self, int zoom, const graphene_point_t *anchor)
{
  const double in_view[HUNCH_N_AXES] = { anchor->x, anchor->y };
  double in_art[HUNCH_N_AXES];

  for (int i = 0; i < HUNCH_N_AXES; i++)
    in_art[i] = (in_view[i] - hunch_field_camera_get_origin (self, i)) / self->scale;

  self->zoom = zoom;
  settle (self);
  for (int i = 0; i < HUNCH_N_AXES; i++)
    hunch_field_camera_scroll (self, i, (in_art[i] + HUNCH_FENCE_SIZE) * self->scale - in_view[i]);
}

int
hunch_field_camera_get_length (const HunchFieldCamera *self, GtkOrientation orientation)
{
  return measure_art (&self->axes[orientation]) * self->scale;
}

int
hunch_field_camera_get_origin (const HunchFieldCamera *self, GtkOrientation orientation)
{
  const HunchCameraAxis *axis = &self->axes[orientation];
  int spare = MAX (0, axis->view_length - hunch_field_camera_get_length (self, orientation));

  return spare / 2 + HUNCH_FENCE_SIZE * self->scale - (int) round (axis->offset);
}

static void
find_span (const HunchFieldCamera *self, GtkOrientation orientation, int *first, int *count)
{
  const HunchCameraAxis *axis = &self->axes[orientation];
  int tile = HUNCH_TILE_SIZE * self->scale;

  /* One may be cut at either end. */
  *count = MIN (axis->n_cells, axis->view_length / tile + 2);
  *first =
      CLAMP (-hunch_field_camera_get_origin (self, orientation) / tile, 0, axis->n_cells - *count);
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
      double along = in_view[i] - hunch_field_camera_get_origin (self, i);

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
  int tile = HUNCH_TILE_SIZE * self->scale;
  int middle[HUNCH_N_AXES];

  for (int i = 0; i < HUNCH_N_AXES; i++)
    middle[i] =
        hunch_field_camera_get_origin (self, i) + get_index (self, i, cell) * tile + tile / 2;

  return GRAPHENE_POINT_INIT (middle[GTK_ORIENTATION_HORIZONTAL], middle[GTK_ORIENTATION_VERTICAL]);
}

void
hunch_field_camera_scroll (HunchFieldCamera *self, GtkOrientation orientation, double offset)
{
  HunchCameraAxis *axis = &self->axes[orientation];

  axis->offset = clamp_offset (self, axis, offset);
  axis->goal = axis->offset;
}

static gboolean
can_glide (const HunchFieldCamera *self)
{
  gint64 n_pixels = 1;

  for (int i = 0; i < HUNCH_N_AXES; i++)
    n_pixels *= (gint64) self->axes[i].view_length * self->scale_factor;

  return n_pixels <= LARGEST_GLIDING_VIEW;
}

void
hunch_field_camera_follow (HunchFieldCamera *self, guint cell)
{
  int tile = HUNCH_TILE_SIZE * self->scale;

  for (int i = 0; i < HUNCH_N_AXES; i++)
    {
      HunchCameraAxis *axis = &self->axes[i];
      int start = HUNCH_FENCE_SIZE * self->scale + get_index (self, i, cell) * tile;
      int margin = MIN (LOOK_AHEAD * tile, (axis->view_length - tile) / 2);
      int least = start + tile + margin - axis->view_length;
      int most = start - margin;
      double nearest = clamp_offset (self, axis, MIN (MAX (axis->goal, least), most));

      if (can_glide (self))
        axis->goal = nearest;
      else if (nearest != axis->goal)
        hunch_field_camera_scroll (self, i, (least + most) / 2.0);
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
