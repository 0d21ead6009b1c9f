/* Judges one move of Minehunter by what the player could know when making it. */

#pragma once

#include "minehunter/rules/hunch-minehunter-board.h"
#include "minehunter/solver/hunch-deduction.h"

G_BEGIN_DECLS

typedef enum
{
  /* The first cell, unless it was a mine, as only on a field laid beforehand it can be. */
  HUNCH_MINE_VERDICT_OPENING,
  HUNCH_MINE_VERDICT_HINT,
  HUNCH_MINE_VERDICT_PROVEN_SAFE,
  /* A guess that no move is known to beat. */
  HUNCH_MINE_VERDICT_FORCED_GUESS,

  /* The rest are mistakes. No cell was certainly safe, but another was a better guess. */
  HUNCH_MINE_VERDICT_RISKY_GUESS,
  /* Another cell was certainly safe. */
  HUNCH_MINE_VERDICT_NEEDLESS_GUESS,
  HUNCH_MINE_VERDICT_PROVABLE_MINE,
} HunchMineVerdict;

/* One move that uncovered something. A chord is judged by the worst of its cells. */
typedef struct
{
  HunchMineMove move;
  /* For hunch_minehunter_game_replay(): the moves before this one, flags included. */
  guint n_moves_before;
  gboolean exploded;

  HunchMineVerdict verdict;
  /* That the move would hit a mine. */
  double chance;
  /* For a guess, the safest cell on offer and its chance; for a provable mine, that mine. */
  guint key_cell;
  double key_chance;
  /* For a needless guess or a provable mine, the hardest step on the way to the key cell. */
  HunchDeduction *deduction;
  /* Otherwise the chances are estimates, and a proof that spans the field may have been missed. */
  gboolean exact;
  /* It has only had a glance: it is not exact, and has no deduction yet. */
  gboolean pending;
} HunchMineReviewStep;

/* The field as the player has it. */
typedef struct
{
  HunchPosition *position;
  /* The same, after the quick rules. Judging adds what else it proves. */
  HunchClueGrid *grid;
  /* A byte for each cell. */
  guint8 *flags;
} HunchMineSight;

typedef enum
{
  /* By the clues near the move, which takes a fraction of a millisecond on any field. */
  HUNCH_SCRUTINY_GLANCE,
  /* The same with the deduction, for a field that is too tangled to count. */
  HUNCH_SCRUTINY_NEARBY,
  HUNCH_SCRUTINY_FULL,
} HunchScrutiny;

/* Fills in @step from its verdict on. Its move is about to be made. If
 * cancelled, the verdict means nothing. */
void hunch_mine_review_step_judge (HunchMineReviewStep *step,
                                   const HunchMineSight *sight,
                                   HunchScrutiny scrutiny,
                                   GCancellable *cancellable);

static inline gboolean
hunch_mine_review_step_is_mistake (const HunchMineReviewStep *step)
{
  return step->verdict >= HUNCH_MINE_VERDICT_RISKY_GUESS;
}

G_END_DECLS
