/* How well a game of Minehunter was played, and how well it went. */

#pragma once

#include "minehunter/coach/hunch-mine-verdict.h"
#include "minehunter/solver/hunch-pattern.h"

G_BEGIN_DECLS

typedef struct
{
  /* From 0 to 99, or both -1 if the player uncovered nothing but the first cell and hints. */
  int skill;
  int luck;
  /* How often each kind of deduction would have spared a mistake. */
  guint n_missed[HUNCH_N_PATTERNS];
} HunchMineRating;

HunchMineRating hunch_mine_rating_from_steps (const HunchMineReviewStep *steps, guint n_steps);

G_END_DECLS
