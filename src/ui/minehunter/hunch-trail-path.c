#include "ui/minehunter/hunch-trail-path.h"

#include <math.h>

/* How far the path keeps its heading before it bends, in pixels. */
#define BEND 100
#define DOT_SIZE 7
#define DOTS_PER_LEG 90

/* He hurries when he has far to go. */
#define LEGS_PER_SECOND 2.2
#define LONGEST_WALK_TIME 0.6
#define WALK_FRAME_TIME 0.09
#define LOOK_AHEAD 0.01

static float
blend (double t, float a, float b, float c, float d)
{
  double s = 1 - t;

  return (float) (s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d);
}

graphene_point_t
hunch_trail_path_locate (const HunchTrailPath *self, double place)
{
  guint last = self->waypoints->len - 1;
  guint index = (guint) CLAMP (place, 0, last);
  const HunchWaypoint *from = &g_array_index (self->waypoints, HunchWaypoint, index);
  const HunchWaypoint *to = index < last ? from + 1 : from;
  double t = index < last ? MAX (place - index, 0) : 0;

  return (graphene_point_t){
    blend (t, from->middle.x, from->middle.x + (float) (from->heading * BEND),
           to->middle.x - (float) (to->heading * BEND), to->middle.x),
    blend (t, from->middle.y, from->middle.y, to->middle.y, to->middle.y),
  };
}

GArray *
hunch_trail_path_dup_dots (const HunchTrailPath *self, int scale)
{
  GArray *dots = g_array_new (FALSE, FALSE, sizeof (GdkRectangle));

  for (guint i = 0; i + DOTS_PER_LEG < self->waypoints->len * DOTS_PER_LEG; i++)
    {
      graphene_point_t point = hunch_trail_path_locate (self, (double) i / DOTS_PER_LEG);
      GdkRectangle dot = { (int) point.x / scale - DOT_SIZE / 2,
                           (int) point.y / scale - DOT_SIZE / 2, DOT_SIZE, DOT_SIZE };

      g_array_append_val (dots, dot);
    }

  return dots;
}

gboolean
hunch_trail_path_advance (gpointer data, double seconds)
{
  HunchTrailPath *self = data;
  double way = self->goal - self->hunter;
  double stride = seconds * MAX (LEGS_PER_SECOND, fabs (way) / LONGEST_WALK_TIME);

  self->hunter = stride < fabs (way) ? self->hunter + copysign (stride, way) : self->goal;
  self->time_walked += seconds;
  return self->hunter != self->goal;
}

HunchSprite
hunch_trail_path_get_pose (const HunchTrailPath *self)
{
  graphene_point_t here = hunch_trail_path_locate (self, self->hunter);
  graphene_point_t ahead = hunch_trail_path_locate (
      self, self->hunter + copysign (LOOK_AHEAD, self->goal - self->hunter));
  HunchFacing facing = ahead.y < here.y ? HUNCH_FACING_UP : HUNCH_FACING_DOWN;

  if (self->hunter == self->goal)
    return HUNCH_SPRITE_HUNTER_IDLE;

  if (fabsf (ahead.x - here.x) > fabsf (ahead.y - here.y))
    facing = ahead.x < here.x ? HUNCH_FACING_LEFT : HUNCH_FACING_RIGHT;

  return hunch_sprite_for_walk (facing, (guint) (self->time_walked / WALK_FRAME_TIME));
}
