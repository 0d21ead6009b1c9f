#include "mastermind/coach/hunch-code-rating.h"

#include <math.h>

#define TOP_MARK 99
#define EVEN_LUCK 50
/* A game's length varies by about 0.7 guesses, so this spreads games over the whole scale. */
#define LUCK_FOR_A_GUESS 30

static const HunchCodeRating unrated = { -1, -1 };

HunchCodeRating
hunch_code_review_get_rating (const HunchCodeReview *review)
{
  HunchCodeRating rating = unrated;
  double skill = 0;
  double luck = EVEN_LUCK;

  if (review->n_steps == 0)
    return rating;

  for (guint i = 0; i < review->n_steps; i++)
    {
      const HunchCodeReviewStep *step = &review->steps[i];

      skill += step->skill;
      luck += LUCK_FOR_A_GUESS * step->guesses_saved;
      if (step->has_missed)
        rating.n_missed[hunch_code_step_kind_get_technique (step->missed.kind)]++;
    }

  /* Rounding down keeps the top mark for perfect play. */
  rating.skill = (int) (TOP_MARK * skill / review->n_steps);
  rating.luck = (int) lround (CLAMP (luck, 0, TOP_MARK));
  return rating;
}

gboolean
hunch_code_rate_game (const HunchTurnHistory *history,
                      GCancellable *cancellable,
                      HunchCodeRating *rating,
                      GError **error)
{
  g_autoptr (HunchCodeReview) review = NULL;

  *rating = unrated;
  if (history->settings.player_hides)
    return TRUE;

  review = hunch_code_review_new (history, &(HunchCodeMonitor){ cancellable }, error);
  if (review == NULL)
    return FALSE;

  *rating = hunch_code_review_get_rating (review);
  return TRUE;
}
