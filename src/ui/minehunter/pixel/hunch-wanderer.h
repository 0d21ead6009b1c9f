/* The hunter left to himself: he works through a patch, cheers, and starts on a new one. */

#pragma once

#include "ui/minehunter/pixel/hunch-patch.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_WANDERER_LOOKING,
  HUNCH_WANDERER_WALKING,
  HUNCH_WANDERER_DIGGING,
  HUNCH_WANDERER_FLAGGING,
  HUNCH_WANDERER_CHEERING,
} HunchWandererActivity;

typedef struct
{
  HunchPatch patch;
  HunchWandererActivity activity;
  /* Beats since the activity began. */
  guint beats;
  /* Both in art pixels from the patch's corner. */
  int x, y;
  int goal_x, goal_y;
  HunchFacing facing;
  /* Counts his choices, and seeds the next. */
  guint n_choices;
} HunchWanderer;

/* Halfway through a patch, which also makes a good still picture. */
HunchWanderer hunch_wanderer_start (void);
/* One beat, in which he walks one art pixel. */
void hunch_wanderer_advance (HunchWanderer *wanderer);

/* The patch and him, with the first cell at (x, y). */
void hunch_draw_wanderer (const HunchBrush *brush, const HunchWanderer *wanderer, int x, int y);

G_END_DECLS
