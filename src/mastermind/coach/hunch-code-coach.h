/* What the coach says next in a position of Mastermind: a mark that does not hold, else the next
 * deduction, else a good guess. */

#pragma once

#include "mastermind/coach/hunch-code-remark.h"
#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

/* A plain value. */
typedef struct
{
  HunchCodeRemark remarks[HUNCH_MAX_STEP_REMARKS];
  guint n_remarks;
  /* The notes once all that has been taken in. */
  HunchCodeNotes notes;
} HunchCodeCoaching;

/* Blocks and fails as hunch_code_advise() does. */
gboolean hunch_code_coach (const HunchTurnHistory *history,
                           const HunchCodeNotes *notes,
                           const HunchCodeMonitor *monitor,
                           HunchCodeCoaching *coaching,
                           GError **error);

/* Plays @history on against @secret with the best guesses, from the rows that were given. Blocks,
 * and fails if it is cancelled. */
gboolean hunch_code_play_best (HunchTurnHistory *history,
                               const HunchCode *secret,
                               const HunchCodeMonitor *monitor,
                               GError **error);

G_END_DECLS
