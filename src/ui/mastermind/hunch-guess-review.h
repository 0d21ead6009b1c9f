/* Below the review's words: a better guess, and the player's game beside the solver's. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_GUESS_REVIEW (hunch_guess_review_get_type ())
G_DECLARE_FINAL_TYPE (HunchGuessReview, hunch_guess_review, HUNCH, GUESS_REVIEW, HunchSessionView)

G_END_DECLS
