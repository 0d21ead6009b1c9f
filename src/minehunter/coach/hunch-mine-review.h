/* A game of Minehunter in hindsight: which reveals were proven, and which were gambles. */

#pragma once

#include "minehunter/coach/hunch-mine-rating.h"
#include "minehunter/coach/hunch-mine-transcript.h"

G_BEGIN_DECLS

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
  HUNCH_MINE_HEADLINE_LOST_TO_BEST_GUESS,
  HUNCH_MINE_HEADLINE_LOST_TO_RISKIER_GUESS,
  HUNCH_MINE_HEADLINE_LOST_AVOIDABLY,
} HunchMineHeadline;

/* Immutable and reference counted. */
typedef struct
{
  HunchMineTranscript *transcript;
  gboolean won;
  /* There may be none. */
  HunchMineReviewStep *steps;
  guint n_steps;
  /* How many of them are pending. Until none is, all that follows may yet change. */
  guint n_pending;

  HunchMineRating rating;
  HunchMineHeadline headline;
  /* The step that the headline is about, or else n_steps. */
  guint key_step;
  /* Which of the player's own moves that is, from 1. A cell that was given is none of them. */
  guint key_move;
  guint n_forced_guesses;
  guint n_needless_guesses;
  /* Whether every step is exact, of those that are not pending. */
  gboolean exact;

  /* For Sweep: the fewest clicks that clear the field (3BV), how many of them the player got
   * through, and those per second, which is 0 if no time passed. */
  guint total_3bv;
  guint cleared_3bv;
  double speed_3bv;

  /* For Hunt: the points of the safe cells that stayed covered. */
  guint points_left_behind;
} HunchMineReview;

/* These block, for about a second at the worst, and fail only if cancelled. */

/* Steps are left pending only in a game with a great many guesses. */
HunchMineReview *
hunch_mine_review_new (HunchMineTranscript *transcript, GCancellable *cancellable, GError **error);
/* Returns a review with fewer steps pending, beginning at @first_step if that is one of them. */
HunchMineReview *hunch_mine_review_refine (const HunchMineReview *rough,
                                           guint first_step,
                                           GCancellable *cancellable,
                                           GError **error);

HunchMineReview *hunch_mine_review_ref (HunchMineReview *self);
void hunch_mine_review_unref (HunchMineReview *self);

/* Blocks, and fails only if cancelled. The rating is that of the finished review, but of hundreds
 * of guesses on a huge field most get only a glance. */
gboolean hunch_mine_rate_game (HunchMineTranscript *transcript,
                               GCancellable *cancellable,
                               HunchMineRating *rating,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchMineReview, hunch_mine_review_unref)

G_END_DECLS
