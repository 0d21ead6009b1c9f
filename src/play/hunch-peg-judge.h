/* The judge of a Mastermind lesson. A position is solved by any guess that fits all its rows; any
 * other is held back, with the row that it contradicts. */

#pragma once

#include "mastermind/coach/hunch-code-remark.h"
#include "play/hunch-judge.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PEG_JUDGE (hunch_peg_judge_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegJudge, hunch_peg_judge, HUNCH, PEG_JUDGE, HunchJudge)

/* Why the row is wrong, until the player changes it; otherwise the lesson's deduction, unless the
 * player is on their own; otherwise NULL. */
const HunchCodeRemark *hunch_peg_judge_get_remark (HunchPegJudge *self);

G_END_DECLS
