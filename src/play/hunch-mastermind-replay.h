/* Mastermind's review: a position for each guess of the player's. */

#pragma once

#include "mastermind/coach/hunch-code-review.h"
#include "play/hunch-replay.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MASTERMIND_REPLAY (hunch_mastermind_replay_get_type ())
G_DECLARE_FINAL_TYPE (HunchMastermindReplay,
                      hunch_mastermind_replay,
                      HUNCH,
                      MASTERMIND_REPLAY,
                      HunchReplay)

/* Each is NULL until it is ready, and if the computer did the guessing. */
const HunchCodeReview *hunch_mastermind_replay_get_review (HunchMastermindReplay *self);
/* The review of the guess at the position. */
const HunchCodeReviewStep *hunch_mastermind_replay_get_step (HunchMastermindReplay *self);
/* The best play against the same code. */
const HunchTurnHistory *hunch_mastermind_replay_get_best_game (HunchMastermindReplay *self);

G_END_DECLS
