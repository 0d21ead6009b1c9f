/* Mastermind's review: a position for each guess. */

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

/* NULL until it is ready, and if the computer did the guessing. */
const HunchCodeReview *hunch_mastermind_replay_get_review (HunchMastermindReplay *self);

G_END_DECLS
