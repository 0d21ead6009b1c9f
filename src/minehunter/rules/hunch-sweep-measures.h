/* How fast and how sparingly a Sweep was played. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

/* For a ratio with no time, or no click, to divide by. */
#define HUNCH_NO_MEASURE (-1)

typedef struct
{
  guint total_3bv;
  /* All of it in a game that is won. The ratios count only this. */
  guint cleared_3bv;
  guint n_clicks;
  /* 3BV per second. */
  double rate;
  /* 3BV per click, which chords can lift over 1. */
  double efficiency;
} HunchSweepMeasures;

/* The game must be over. */
HunchSweepMeasures hunch_sweep_measures_take (HunchMinehunterGame *game);

G_END_DECLS
