#include "ui/minehunter/pixel/hunch-wanderer.h"

#define N_CELLS (HUNCH_PATCH_COLUMNS * HUNCH_PATCH_ROWS)
#define N_MINES 4

/* In beats. */
#define STEP_LENGTH 4
#define POSE_LENGTH 6
#define BLINK_START 20
#define BLINK_END 24

static const guint activity_lengths[] = {
  [HUNCH_WANDERER_LOOKING] = 36,
  [HUNCH_WANDERER_DIGGING] = 2 * HUNCH_DIG_FRAMES * POSE_LENGTH,
  [HUNCH_WANDERER_FLAGGING] = HUNCH_SPARKLE_FRAMES * POSE_LENGTH,
  [HUNCH_WANDERER_CHEERING] = 6 * HUNCH_CHEER_FRAMES * POSE_LENGTH,
};

HunchWanderer
hunch_wanderer_start (void)
{
  return (HunchWanderer){
    .patch = { {
        "ooF...*",
        "oooo...",
        ".oo.F*.",
    } },
    .activity = HUNCH_WANDERER_LOOKING,
    .x = 3 * HUNCH_TILE_SIZE,
    .y = HUNCH_TILE_SIZE,
  };
}

static char *
get_cell (HunchWanderer *self, guint index)
{
  return &self->patch.cells[index / HUNCH_PATCH_COLUMNS][index % HUNCH_PATCH_COLUMNS];
}

static char *
get_cell_underfoot (HunchWanderer *self)
{
  return &self->patch.cells[self->y / HUNCH_TILE_SIZE][self->x / HUNCH_TILE_SIZE];
}

/* The index of some cell that is one of the kinds. There must be one. */
static guint
choose_cell (HunchWanderer *self, const char *kinds)
{
  guint index;

  do
    index = hunch_scatter (self->n_choices++, 0) % N_CELLS;
  while (strchr (kinds, *get_cell (self, index)) == NULL);

  return index;
}

static gboolean
has_hidden_mine (HunchWanderer *self)
{
  return memchr (self->patch.cells, HUNCH_PATCH_HIDDEN_MINE, sizeof self->patch.cells) != NULL;
}

static void
lay_new_patch (HunchWanderer *self)
{
  static const char safe[] = { HUNCH_PATCH_COVERED, '\0' };

  for (guint index = 0; index < N_CELLS; index++)
    *get_cell (self, index) = HUNCH_PATCH_COVERED;
  for (guint mine = 0; mine < N_MINES; mine++)
    *get_cell (self, choose_cell (self, safe)) = HUNCH_PATCH_HIDDEN_MINE;
}

static void
begin (HunchWanderer *self, HunchWandererActivity activity)
{
  self->activity = activity;
  self->beats = 0;
}

static void
set_off (HunchWanderer *self)
{
  static const char untouched[] = { HUNCH_PATCH_COVERED, HUNCH_PATCH_HIDDEN_MINE, '\0' };
  int goal = (int) choose_cell (self, untouched);

  self->goal_x = goal % HUNCH_PATCH_COLUMNS * HUNCH_TILE_SIZE;
  self->goal_y = goal / HUNCH_PATCH_COLUMNS * HUNCH_TILE_SIZE;
  begin (self, HUNCH_WANDERER_WALKING);
}

static void
walk (HunchWanderer *self)
{
  if (self->x != self->goal_x)
    {
      self->facing = self->x < self->goal_x ? HUNCH_FACING_RIGHT : HUNCH_FACING_LEFT;
      self->x += self->facing == HUNCH_FACING_RIGHT ? 1 : -1;
    }
  else if (self->y != self->goal_y)
    {
      self->facing = self->y < self->goal_y ? HUNCH_FACING_DOWN : HUNCH_FACING_UP;
      self->y += self->facing == HUNCH_FACING_DOWN ? 1 : -1;
    }
  else if (*get_cell_underfoot (self) == HUNCH_PATCH_HIDDEN_MINE)
    {
      *get_cell_underfoot (self) = HUNCH_PATCH_FLAGGED_MINE;
      begin (self, HUNCH_WANDERER_FLAGGING);
    }
  else
    begin (self, HUNCH_WANDERER_DIGGING);
}

void
hunch_wanderer_advance (HunchWanderer *wanderer)
{
  wanderer->beats++;
  if (wanderer->activity == HUNCH_WANDERER_WALKING)
    walk (wanderer);
  else if (wanderer->beats < activity_lengths[wanderer->activity])
    return;
  else if (wanderer->activity == HUNCH_WANDERER_DIGGING)
    {
      *get_cell_underfoot (wanderer) = HUNCH_PATCH_DUG;
      begin (wanderer, HUNCH_WANDERER_LOOKING);
    }
  else if (wanderer->activity == HUNCH_WANDERER_CHEERING)
    {
      lay_new_patch (wanderer);
      set_off (wanderer);
    }
  else if (has_hidden_mine (wanderer))
    set_off (wanderer);
  else
    begin (wanderer, HUNCH_WANDERER_CHEERING);
}

void
hunch_draw_wanderer (const HunchBrush *brush, const HunchWanderer *wanderer, int x, int y)
{
  int left = x + wanderer->x * brush->scale;
  int top = y + wanderer->y * brush->scale;
  guint beats = wanderer->beats;
  guint pose = beats / POSE_LENGTH;
  gboolean blinks = beats >= BLINK_START && beats < BLINK_END;

  hunch_draw_patch (brush, &wanderer->patch, x, y);
  switch (wanderer->activity)
    {
    case HUNCH_WANDERER_LOOKING:
      hunch_draw_sprite (brush, blinks ? HUNCH_SPRITE_HUNTER_BLINK : HUNCH_SPRITE_HUNTER_IDLE, left,
                         top);
      hunch_draw_number_badge (brush,
                               hunch_patch_count_mines_around (&wanderer->patch,
                                                               wanderer->x / HUNCH_TILE_SIZE,
                                                               wanderer->y / HUNCH_TILE_SIZE),
                               left, top);
      break;
    case HUNCH_WANDERER_WALKING:
      hunch_draw_sprite (brush, hunch_sprite_for_walk (wanderer->facing, beats / STEP_LENGTH), left,
                         top);
      break;
    case HUNCH_WANDERER_DIGGING:
      hunch_draw_sprite (brush, HUNCH_SPRITE_HUNTER_DIG_0 + pose % HUNCH_DIG_FRAMES, left, top);
      if (pose > 0)
        hunch_draw_sprite (brush, HUNCH_SPRITE_PUFF_0 + (pose - 1) % HUNCH_PUFF_FRAMES, left, top);
      break;
    case HUNCH_WANDERER_FLAGGING:
    case HUNCH_WANDERER_CHEERING:
      hunch_draw_sprite (brush, HUNCH_SPRITE_HUNTER_CHEER_0 + pose % HUNCH_CHEER_FRAMES, left, top);
      hunch_draw_sprite (brush, HUNCH_SPRITE_SPARKLE_0 + pose % HUNCH_SPARKLE_FRAMES, left, top);
      break;
    }
}
