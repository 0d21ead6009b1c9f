/* Mastermind's coach. While it is open it follows every guess, peg and note, and each Explain goes
 * on by one remark. It writes what it has shown into the notes, and never places a peg but for
 * Hint. */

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

/* What it is saying, or NULL. */
const HunchCodeRemark *hunch_mastermind_coach_get_remark (HunchMastermindCoach *self);

G_END_DECLS
