/* The path that winds through the stops of a map, and the hunter's way along it. */

#pragma once

#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

typedef struct
{
  graphene_point_t middle;
  /* 1 if the path runs through it to the right, and -1 if to the left. */
  int heading;
} HunchWaypoint;

/* A place is the number of a waypoint from 0, with a fraction for the way to the next. */
typedef struct
{
  /* Of HunchWaypoint. */
  GArray *waypoints;
  double hunter;
  guint goal;
  double time_walked;
} HunchTrailPath;

graphene_point_t hunch_trail_path_locate (const HunchTrailPath *self, double place);
/* Squares of art pixels, as GdkRectangles, that together cover the path. */
GArray *hunch_trail_path_dup_dots (const HunchTrailPath *self, int scale);

/* Returns whether he has further to go. */
gboolean hunch_trail_path_advance (gpointer data, double seconds);
HunchSprite hunch_trail_path_get_pose (const HunchTrailPath *self);

G_END_DECLS
