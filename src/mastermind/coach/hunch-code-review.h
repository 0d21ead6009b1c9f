/* A game of Mastermind in hindsight: what each guess cost, and how much was luck. */

#pragma once

#include "mastermind/coach/hunch-code-conflict.h"
#include "mastermind/coach/hunch-code-step.h"
#include "mastermind/rules/hunch-mastermind-game.h"
#include "mastermind/solver/hunch-code-solver.h"

G_BEGIN_DECLS

typedef enum
{
  /* No guess was better. */
  HUNCH_CODE_GRADE_BEST,
  /* It cost under a fifth of a guess. */
  HUNCH_CODE_GRADE_GOOD,
  HUNCH_CODE_GRADE_COSTLY,
  /* Another guess had a better chance of finishing within the tries left. */
  HUNCH_CODE_GRADE_RISKY,
} HunchCodeGrade;

typedef enum
{
  HUNCH_CODE_LUCK_ORDINARY,
  HUNCH_CODE_LUCK_BAD,
  HUNCH_CODE_LUCK_GOOD,
} HunchCodeLuck;

typedef struct
{
  HunchTurn turn;
  /* Its row on the board, from 0. */
  guint row;
  /* Codes possible before the guess, and after its pins (1 after a win). */
  guint n_before;
  guint n_after;
  /* The best guess is the player's own where none was better. */
  HunchCodeOutlook best;
  HunchCodeOutlook played;
  /* Expected guesses lost against the best; never negative. */
  double cost;
  HunchCodeGrade grade;
  /* From 0 to 1, which only a best guess gets. */
  double skill;
  /* Costly or risky, and not the guess that won. Only a mistake has the next four. */
  gboolean is_mistake;
  /* Why it could not be the secret, if it could not. */
  HunchCodeConflict ignored;
  /* Whether the best guess could not be the secret. */
  gboolean best_is_only_a_test;
  /* The first of the coach's deductions that it went against, if any. */
  gboolean has_missed;
  HunchCodeStep missed;
  HunchCodeLuck luck;
  /* How many guesses fewer are still needed than after the average reply. */
  double guesses_saved;
  gboolean exact;
} HunchCodeReviewStep;

typedef enum
{
  /* No guess was made. */
  HUNCH_CODE_HEADLINE_EMPTY,
  /* Every guess was the best; or at least no mistake. */
  HUNCH_CODE_HEADLINE_PERFECT,
  HUNCH_CODE_HEADLINE_GOOD,
  /* The tries ran out although no guess lowered the chance of winning. */
  HUNCH_CODE_HEADLINE_UNLUCKY,
  /* key_step cost the most. */
  HUNCH_CODE_HEADLINE_COSTLY,
  /* The tries ran out, and key_step gave up the last certain win. */
  HUNCH_CODE_HEADLINE_AVOIDABLE,
  /* The tries ran out, and key_step lowered the chance of winning most. */
  HUNCH_CODE_HEADLINE_RISKY,
} HunchCodeHeadline;

typedef struct
{
  HunchCodeRules rules;
  gboolean won;
  HunchCodeHeadline headline;
  guint key_step;
  /* Whether every step is exact. */
  gboolean exact;
  guint n_steps;
  HunchCodeReviewStep steps[];
} HunchCodeReview;

/* A step for each of the player's own guesses. Blocks and fails as hunch_code_advise() does. */
HunchCodeReview *hunch_code_review_new (const HunchTurnHistory *history,
                                        const HunchCodeMonitor *monitor,
                                        GError **error);
void hunch_code_review_free (HunchCodeReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchCodeReview, hunch_code_review_free)

G_END_DECLS
