/* Which part of a field is in view, and how large: the arithmetic of scrolling and zooming.
 *
 * Lengths are in the widget's pixels, and a scale is so many of those to an art pixel. */

#pragma once

#include "minehunter/rules/hunch-field.h"
#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

/* The whole field, unless its cells would be too small to play on. */
#define HUNCH_ZOOM_AUTOMATIC 0
/* The whole field, however small. */
#define HUNCH_ZOOM_TO_FIT (-1)

/* A field that does not fit scrolls this far beyond its end, out from under the map. */
#define HUNCH_MAP_ROOM 116

/* In the order of GtkOrientation. */
#define HUNCH_N_AXES 2

typedef struct
{
  int n_cells;
  int view_length;
  /* How far the view has scrolled, and where it is gliding to. */
  double offset;
  double goal;
} HunchCameraAxis;

typedef struct
{
  HunchCameraAxis axes[HUNCH_N_AXES];
  /* The scale that the player chose, or one of HUNCH_ZOOM_*. */
  double zoom;
  double scale;
  /* The screen's pixels to one of the widget's, such as 1.25. */
  double screen_scale;
} HunchFieldCamera;

void hunch_field_camera_init (HunchFieldCamera *self);
/* The view keeps its size, and the zoom is forgotten unless the field does too. */
void hunch_field_camera_set_field (HunchFieldCamera *self, const HunchFieldSize *size);
void
hunch_field_camera_set_view (HunchFieldCamera *self, int width, int height, double screen_scale);

/* The scale that zooming stops at on the way to @wanted. It never passes the one that fits. */
double hunch_field_camera_limit_scale (const HunchFieldCamera *self, double wanted);
/* Whatever is at @anchor in the view stays there. */
void hunch_field_camera_zoom (HunchFieldCamera *self, double zoom, const graphene_point_t *anchor);

gboolean hunch_field_camera_shows_all (const HunchFieldCamera *self);
/* All that can be scrolled through. */
double hunch_field_camera_get_length (const HunchFieldCamera *self, GtkOrientation orientation);
/* Where in the view the first cell starts. A field that is smaller than the view is centred. */
double hunch_field_camera_get_origin (const HunchFieldCamera *self, GtkOrientation orientation);
/* The columns and rows in view. While only the offset changes, so many and no more. */
GdkRectangle hunch_field_camera_get_cells (const HunchFieldCamera *self);
/* HUNCH_NO_CELL if the point is off the field or out of the view. */
guint hunch_field_camera_find_cell (const HunchFieldCamera *self, double x, double y);
graphene_point_t hunch_field_camera_locate_cell (const HunchFieldCamera *self, guint cell);

/* At once, as a scrollbar does. */
void hunch_field_camera_scroll (HunchFieldCamera *self, GtkOrientation orientation, double offset);
/* Starts to glide, if that is needed to bring the cell and those around it into view. A large view
 * jumps instead, and has the cell in its middle. */
void hunch_field_camera_follow (HunchFieldCamera *self, guint cell);
void hunch_field_camera_advance (HunchFieldCamera *self, double seconds);
void hunch_field_camera_arrive (HunchFieldCamera *self);
gboolean hunch_field_camera_is_gliding (const HunchFieldCamera *self);

G_END_DECLS
