/* The judge of a Minehunter lesson. Only moves that the numbers prove are let through, and the
 * position is solved once every cell that was certain at its start is revealed or flagged. */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"
#include "play/hunch-judge.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINE_JUDGE (hunch_mine_judge_get_type ())
G_DECLARE_FINAL_TYPE (HunchMineJudge, hunch_mine_judge, HUNCH, MINE_JUDGE, HunchJudge)

guint hunch_mine_judge_count_cells_to_go (HunchMineJudge *self);
/* NULL unless the verdict is HUNCH_VERDICT_WRONG. */
const HunchMineObjection *hunch_mine_judge_get_objection (HunchMineJudge *self);
/* What the position is about, while it is being shown: until the first move, and never where the
 * player is to find it alone. Otherwise NULL. */
const HunchDeduction *hunch_mine_judge_get_example (HunchMineJudge *self);
/* The marks of the objection, or of the example's first reason, or NULL. */
HunchFieldNotes *hunch_mine_judge_dup_notes (HunchMineJudge *self);

G_END_DECLS
