/* What a player could have known instead of digging the mine that lost a level. */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"
#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

typedef struct
{
  HunchMineReviewStep step;
  HunchFieldNotes *notes;
} HunchMissedDeduction;

/* NULL unless a mine has gone off in a level. Those are small, so this is quick. */
HunchMissedDeduction *hunch_missed_deduction_find (HunchMinehunterGame *game);
void hunch_missed_deduction_free (HunchMissedDeduction *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchMissedDeduction, hunch_missed_deduction_free)

G_END_DECLS
