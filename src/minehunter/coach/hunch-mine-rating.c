#include "minehunter/coach/hunch-mine-rating.h"

#include <math.h>

#define TOP_RATING 99
/* A mistake weighs as much as one sound move for each such part of risk that it adds. */
#define RISK_PER_MOVE 0.04
/* The most that is left of luck when a forced guess is lost, however many were won before. */
#define BAD_LUCK 0.4

static double
measure_added_risk (const HunchMineReviewStep *step)
{
  return step->verdict == HUNCH_MINE_VERDICT_PROVABLE_MINE ? 1 : step->chance - step->key_chance;
}

/* Luck starts at a half, and every gamble is a fair bet with it, so that it averages a half however
 * the game is played. Unless BAD_LUCK comes into it, it ends as the share of players who would
 * have fared worse on the same gambles, counting half of those who would have fared the same. */
static double
bet (double luck, const HunchMineReviewStep *step)
{
  double safety = 1 - step->chance;
  double if_lost = luck - safety * (1 - luck);

  if (step->verdict == HUNCH_MINE_VERDICT_FORCED_GUESS)
    if_lost = MIN (if_lost, BAD_LUCK);

  return step->exploded ? if_lost : MIN ((luck - step->chance * if_lost) / safety, 1);
}

HunchMineRating
hunch_mine_rating_from_steps (const HunchMineReviewStep *steps, guint n_steps)
{
  HunchMineRating self = { -1, -1 };
  guint n_sound = 0;
  guint n_mistakes = 0;
  double faults = 0;
  double luck = 0.5;

  for (const HunchMineReviewStep *step = steps; step < steps + n_steps; step++)
    {
      if (step->verdict < HUNCH_MINE_VERDICT_PROVEN_SAFE)
        continue;

      luck = bet (luck, step);
      if (step->deduction != NULL)
        self.n_missed[hunch_pattern_identify (step->deduction)]++;

      if (hunch_mine_review_step_is_mistake (step))
        {
          n_mistakes++;
          faults += measure_added_risk (step) / RISK_PER_MOVE;
        }
      else
        n_sound++;
    }

  if (n_sound + n_mistakes > 0)
    {
      int skill = n_sound > 0 ? (int) round (TOP_RATING * n_sound / (n_sound + faults)) : 0;

      self.skill = MIN (skill, n_mistakes > 0 ? TOP_RATING - 1 : TOP_RATING);
      self.luck = MIN ((int) round (100 * luck), TOP_RATING);
    }

  return self;
}
