/* A game of Minehunter in hindsight: which reveals were proven, and which were gambles. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "minehunter/solver/hunch-deduction.h"

G_BEGIN_DECLS

/* A copy of what a review needs of a finished game, so that it can go to another thread. */
typedef struct HunchMineTranscript HunchMineTranscript;

HunchMineTranscript *hunch_mine_transcript_new (HunchMinehunterGame *game);
void hunch_mine_transcript_free (HunchMineTranscript *self);

typedef enum
{
  /* The first cell, which is never a mine. */
  HUNCH_MINE_VERDICT_OPENING,
  HUNCH_MINE_VERDICT_HINT,
  HUNCH_MINE_VERDICT_PROVEN_SAFE,
  /* No cell was certainly safe. */
  HUNCH_MINE_VERDICT_FORCED_GUESS,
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
  HunchMineVerdict verdict;
  gboolean exploded;
  /* That the move would hit a mine. */
  double chance;
  /* For a guess, the safest cell on offer and its chance; for a provable mine, that mine. */
  guint key_cell;
  double key_chance;
  /* For a needless guess or a provable mine, what showed the key cell. Otherwise NULL. */
  HunchDeduction *deduction;
  /* Otherwise the chances are estimates, and a "forced" guess may have been needless. */
  gboolean exact;
} HunchMineReviewStep;

typedef enum
{
  HUNCH_MINE_HEADLINE_WON_BY_LOGIC,
  HUNCH_MINE_HEADLINE_WON_WITH_HINTS,
  HUNCH_MINE_HEADLINE_WON_WITH_FORCED_GUESSES,
  /* The key step is the riskiest of them. */
  HUNCH_MINE_HEADLINE_WON_WITH_NEEDLESS_GUESSES,
  /* The last flags went on cells that were not certain. */
  HUNCH_MINE_HEADLINE_WON_WITH_LUCKY_FLAGS,
  HUNCH_MINE_HEADLINE_GAVE_UP,
  /* For the rest, the key step is the last. */
  HUNCH_MINE_HEADLINE_LOST_TO_FIFTY_FIFTY,
  HUNCH_MINE_HEADLINE_LOST_TO_SAFEST_GUESS,
  HUNCH_MINE_HEADLINE_LOST_TO_RISKIER_GUESS,
  HUNCH_MINE_HEADLINE_LOST_AVOIDABLY,
} HunchMineHeadline;

typedef struct
{
  HunchMinehunterSettings settings;
  gboolean won;
  /* There may be none. */
  HunchMineReviewStep *steps;
  guint n_steps;
  HunchMineHeadline headline;
  guint key_step;
  guint n_forced_guesses;
  guint n_needless_guesses;
  /* Whether every step is exact. */
  gboolean exact;

  /* For Sweep: the fewest clicks that clear the field (3BV), how many of them the player got
   * through, and those per second, which is 0 if no time passed. */
  guint total_3bv;
  guint cleared_3bv;
  double speed_3bv;

  /* For Hunt. The points are those of the safe cells that stayed covered. */
  guint steps_walked;
  guint points_left_behind;
} HunchMineReview;

/* Called on the reviewing thread, with a fraction from 0 to 1 that never falls. */
typedef void (*HunchMineReviewProgress) (double fraction, gpointer user_data);

/* Blocks, and fails only if cancelled. @progress may be NULL. */
HunchMineReview *hunch_mine_review_new (const HunchMineTranscript *transcript,
                                        HunchMineReviewProgress progress,
                                        gpointer user_data,
                                        GCancellable *cancellable,
                                        GError **error);
void hunch_mine_review_free (HunchMineReview *self);

/* Whether a guess was as safe as any, to within a percentage point. */
gboolean hunch_mine_review_step_was_safest (const HunchMineReviewStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchMineTranscript, hunch_mine_transcript_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchMineReview, hunch_mine_review_free)

G_END_DECLS
