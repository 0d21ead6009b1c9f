/* A game of Mastermind summed up: its skill, its luck and the deductions that were missed.
 * docs/mastermind-coach.md defines them. */

#pragma once

#include "mastermind/coach/hunch-code-review.h"

G_BEGIN_DECLS

typedef struct
{
  /* From 0 to 99; both are -1 if the player made no guess. */
  int skill;
  int luck;
  /* By HunchCodeTechnique, the mistakes that went against a deduction of that kind. */
  guint n_missed[HUNCH_N_CODE_TECHNIQUES];
} HunchCodeRating;

HunchCodeRating hunch_code_review_get_rating (const HunchCodeReview *review);

/* Blocks, on any thread, for as long as a review does. Fails if it is cancelled. */
gboolean hunch_code_rate_game (const HunchTurnHistory *history,
                               GCancellable *cancellable,
                               HunchCodeRating *rating,
                               GError **error);

G_END_DECLS
