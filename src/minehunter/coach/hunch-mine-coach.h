/* Advice on a game of Minehunter, from nothing but what the player can know. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "minehunter/solver/hunch-proof.h"

G_BEGIN_DECLS

/* All that the coach is told. It is a copy, so it can go to another thread. */
typedef struct
{
  HunchPosition *position;
  /* A byte for each cell. */
  guint8 *flags;
  guint hunter;
  /* Whether flags win the game, which makes a mine worth pointing out for its own sake, and
   * limits their number. */
  gboolean flags_win;
} HunchMineQuestion;

HunchMineQuestion *hunch_mine_question_new (HunchMinehunterGame *game);
void hunch_mine_question_free (HunchMineQuestion *self);

/* The first of these that applies is given. */
typedef enum
{
  /* Nothing is uncovered yet, so any cell is safe; the advice's is the hunter's. */
  HUNCH_MINE_ADVICE_FIRST_MOVE,
  /* The cell is flagged, and the last deduction shows that it is safe. */
  HUNCH_MINE_ADVICE_WRONG_FLAG,
  /* Every safe cell is uncovered; the one deduction lists the mines that lack a flag. */
  HUNCH_MINE_ADVICE_PLANT_FLAGS,
  /* The last deduction shows a safe cell or, failing that and if flags win, an unflagged mine. */
  HUNCH_MINE_ADVICE_DEDUCTION,
  /* No cell is certainly safe; the cell is the safest. */
  HUNCH_MINE_ADVICE_GUESS,
} HunchMineAdviceKind;

typedef struct
{
  HunchMineAdviceKind kind;
  HunchFieldSize size;
  /* The cell that the advice comes down to. */
  guint cell;
  gboolean cell_is_flagged;
  /* If the first deduction shows a mine and the flags have run out, the flag that is least likely
   * to be right. Otherwise HUNCH_NO_CELL. */
  guint spare_flag;
  /* Of HunchDeduction, each after those that it rests on. A mine that is certain and flagged is
   * taken as known. Empty for a first move or a guess. */
  GPtrArray *deductions;
  /* For every cell, as an overlay shows them. */
  HunchOdds *odds;
} HunchMineAdvice;

/* Blocks, for a bounded time. For a game that is not over it fails only if cancelled. */
HunchMineAdvice *
hunch_mine_advise (const HunchMineQuestion *question, GCancellable *cancellable, GError **error);
void hunch_mine_advice_free (HunchMineAdvice *self);

/* Advice has a part for each deduction, and at least one. Only part 0 is told: a player who acts on
 * it and asks again gets the rest. */
guint hunch_mine_advice_count_parts (const HunchMineAdvice *self);
/* NULL for a first move or a guess, where there is only the advice's cell to show. */
const HunchDeduction *hunch_mine_advice_get_deduction (const HunchMineAdvice *self, guint part);
/* The steps that part 0 is told in: where to look, one or more that say why, and the move. */
guint hunch_mine_advice_count_steps (const HunchMineAdvice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchMineQuestion, hunch_mine_question_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchMineAdvice, hunch_mine_advice_free)

G_END_DECLS
