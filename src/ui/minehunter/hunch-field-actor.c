#include "ui/minehunter/hunch-field-actor.h"

#include "minehunter/rules/hunch-route.h"

#include <math.h>

/* A step takes a little longer than a held key takes to repeat, so that he never halts between
 * two. Longer walks grow with the root of the distance, up to a limit. */
#define STEP_TIME 0.11
#define LONGEST_WALK_TIME 0.3
#define WALK_FRAME_TIME 0.07
#define POSE_TIME 0.16

static const struct
{
  double length;
  HunchSprite first_effect;
  guint n_effects;
  double effect_time;
} acts[] = {
  [HUNCH_ACT_DIG] = { 0.24, HUNCH_SPRITE_PUFF_0, HUNCH_PUFF_FRAMES, 0.08 },
  [HUNCH_ACT_SPARKLE] = { 0.9, HUNCH_SPRITE_SPARKLE_0, HUNCH_SPARKLE_FRAMES, 0.1 },
  [HUNCH_ACT_EXPLODE] = { 1.4, HUNCH_SPRITE_EXPLOSION_0, HUNCH_EXPLOSION_FRAMES, 0.1 },
  [HUNCH_ACT_CHEER] = { 1.9, HUNCH_SPRITE_SPARKLE_0, HUNCH_SPARKLE_FRAMES, 0.12 },
};

static GdkRectangle
get_tile (guint column, guint row)
{
  return (GdkRectangle){ (int) column * HUNCH_TILE_SIZE, (int) row * HUNCH_TILE_SIZE,
                         HUNCH_TILE_SIZE, HUNCH_TILE_SIZE };
}

static double
measure_way_to (const HunchFieldActor *self, const GdkRectangle *tile)
{
  return fabs (tile->x - self->x) + fabs (tile->y - self->y);
}

/* From the next cell to the goal. */
static GArray *
find_route (const HunchFieldActor *self)
{
  guint width = hunch_field_get_size (self->field)->width;

  return hunch_route_find (self->field, (self->next.y * width + self->next.x) / HUNCH_TILE_SIZE,
                           (self->goal.y * width + self->goal.x) / HUNCH_TILE_SIZE);
}

void
hunch_field_actor_place (HunchFieldActor *self, guint column, guint row)
{
  GdkRectangle tile = get_tile (column, row);

  *self = (HunchFieldActor){
    .x = tile.x, .y = tile.y, .goal = tile, .next = tile, .facing = HUNCH_FACING_DOWN
  };
}

void
hunch_field_actor_walk (HunchFieldActor *self, guint column, guint row)
{
  g_autoptr (GArray) route = NULL;
  double way;

  self->goal = get_tile (column, row);
  if (self->field != NULL)
    route = find_route (self);
  else
    self->next = self->goal;

  way = measure_way_to (self, &self->next) + (route != NULL ? route->len * HUNCH_TILE_SIZE : 0);
  way = MAX (way, HUNCH_TILE_SIZE);
  self->speed = way / MIN (STEP_TIME * sqrt (way / HUNCH_TILE_SIZE), LONGEST_WALK_TIME);
}

void
hunch_field_actor_act (HunchFieldActor *self, HunchAct act, guint column, guint row)
{
  self->act = act;
  self->act_place = get_tile (column, row);
  self->time_acted = 0;
}

/* Moves along one axis, and returns how much of the stride is left. */
static double
stride_towards (HunchFieldActor *self, gboolean across, double stride)
{
  double *place = across ? &self->x : &self->y;
  int goal = across ? self->next.x : self->next.y;
  double way = goal - *place;

  if (way == 0 || stride == 0)
    return stride;

  if (across)
    self->facing = way < 0 ? HUNCH_FACING_LEFT : HUNCH_FACING_RIGHT;
  else
    self->facing = way < 0 ? HUNCH_FACING_UP : HUNCH_FACING_DOWN;

  *place = stride < fabs (way) ? *place + copysign (stride, way) : goal;
  return MAX (stride - fabs (way), 0);
}

static void
walk_on (HunchFieldActor *self, double stride)
{
  while (stride > 0 && hunch_field_actor_is_walking (self))
    {
      /* He finishes the leg that he is on before he turns the corner. */
      gboolean across = self->facing == HUNCH_FACING_LEFT || self->facing == HUNCH_FACING_RIGHT;

      if (measure_way_to (self, &self->next) == 0)
        {
          g_autoptr (GArray) route = find_route (self);

          self->next = hunch_tile_for_cell (g_array_index (route, guint, 0),
                                            hunch_field_get_size (self->field)->width);
        }

      stride = stride_towards (self, !across, stride_towards (self, across, stride));
    }
}

void
hunch_field_actor_advance (HunchFieldActor *self, double seconds)
{
  if (hunch_field_actor_is_walking (self))
    {
      walk_on (self, self->speed * seconds);
      self->time_walked += seconds;
    }

  if (self->act == HUNCH_ACT_NONE)
    return;

  self->time_acted += seconds;
  if (self->time_acted >= acts[self->act].length)
    self->act = HUNCH_ACT_NONE;
}

gboolean
hunch_field_actor_is_walking (const HunchFieldActor *self)
{
  return measure_way_to (self, &self->goal) > 0 || measure_way_to (self, &self->next) > 0;
}

gboolean
hunch_field_actor_is_busy (const HunchFieldActor *self)
{
  return hunch_field_actor_is_walking (self) || self->act != HUNCH_ACT_NONE;
}

HunchSprite
hunch_field_actor_get_pose (const HunchFieldActor *self)
{
  guint pose = (guint) (self->time_acted / POSE_TIME);
  gboolean acts_here = gdk_rectangle_equal (&self->act_place, &self->goal);

  /* Frame 0 stands still, so even one step starts with a stride. */
  if (hunch_field_actor_is_walking (self))
    return hunch_sprite_for_walk (self->facing, 1 + (guint) (self->time_walked / WALK_FRAME_TIME));
  if (self->act == HUNCH_ACT_DIG && acts_here)
    return HUNCH_SPRITE_HUNTER_DIG_0 + pose % HUNCH_DIG_FRAMES;
  if (self->act == HUNCH_ACT_CHEER)
    return HUNCH_SPRITE_HUNTER_CHEER_0 + pose % HUNCH_CHEER_FRAMES;
  if (self->act == HUNCH_ACT_EXPLODE)
    return HUNCH_SPRITE_HUNTER_SINGED;

  return hunch_sprite_for_walk (self->facing, 0);
}

gboolean
hunch_field_actor_get_effect (const HunchFieldActor *self, HunchSprite *effect)
{
  guint frame;

  if (self->act == HUNCH_ACT_NONE)
    return FALSE;

  /* Sparkles go round and round; a blast happens once. */
  frame = (guint) (self->time_acted / acts[self->act].effect_time);
  *effect = acts[self->act].first_effect + frame % acts[self->act].n_effects;
  return self->act != HUNCH_ACT_EXPLODE || frame < acts[self->act].n_effects;
}
