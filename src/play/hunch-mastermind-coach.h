/* Mastermind's coach: Explain, in three steps, and Hint. */

#pragma once

#include "mastermind/coach/hunch-code-coach.h"
#include "play/hunch-coach.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MASTERMIND_COACH (hunch_mastermind_coach_get_type ())
G_DECLARE_FINAL_TYPE (HunchMastermindCoach,
                      hunch_mastermind_coach,
                      HUNCH,
                      MASTERMIND_COACH,
                      HunchCoach)

/* While there is a step. */
const HunchCodeCoaching *hunch_mastermind_coach_get_coaching (HunchMastermindCoach *self);
/* Why the row being built cannot be the code. */
const HunchCodeConflict *hunch_mastermind_coach_get_conflict (HunchMastermindCoach *self);

G_END_DECLS
