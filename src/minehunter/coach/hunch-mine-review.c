/* Every move first gets a glance, which settles all that the quick rules prove safe. The others
 * are then judged in full, a batch at a time, so that a long game can be shown while it fills in.
 */

#include "minehunter/coach/hunch-mine-review.h"

#include "minehunter/rules/hunch-3bv.h"
#include "minehunter/solver/hunch-odds.h"

/* Judging a move takes time in step with the field, so batches are measured in moves times cells.
 */
#define BATCH_CELLS 500000
#define FIRST_BATCH_CELLS 50000
#define MAX_BATCHES_TO_RATE 4
#define ROUNDING 1e-9
#define MS_PER_SECOND 1000.0

static guint
count_cells (const HunchMineReview *self)
{
  return hunch_field_size_count_cells (&self->transcript->settings.size);
}

static HunchMineHeadline
headline_loss (HunchMineReview *self)
{
  const HunchMineReviewStep *last = self->n_steps > 0 ? &self->steps[self->n_steps - 1] : NULL;

  if (last == NULL || !last->exploded)
    return HUNCH_MINE_HEADLINE_GAVE_UP;

  self->key_step = self->n_steps - 1;
  if (last->verdict == HUNCH_MINE_VERDICT_RISKY_GUESS)
    return HUNCH_MINE_HEADLINE_LOST_TO_RISKIER_GUESS;
  if (last->verdict != HUNCH_MINE_VERDICT_FORCED_GUESS)
    return HUNCH_MINE_HEADLINE_LOST_AVOIDABLY;
  if (last->exact && G_APPROX_VALUE (last->chance, 0.5, ROUNDING))
    return HUNCH_MINE_HEADLINE_LOST_TO_FIFTY_FIFTY;

  return HUNCH_MINE_HEADLINE_LOST_TO_BEST_GUESS;
}

/* The flags that win a Hunt are a guess like any other, judged by the most doubtful of them. Its
 * chance is 0 if all were certain. */
static HunchMineReviewStep
judge_last_flags (const HunchMineSight *end, GCancellable *cancellable)
{
  g_autoptr (HunchOdds) odds = hunch_odds_new_for_grid (end->grid, cancellable, NULL);
  HunchMineReviewStep guess = { .key_chance = 1 };

  for (guint cell = 0; odds != NULL && cell < hunch_field_size_count_cells (&end->grid->size);
       cell++)
    {
      if (end->position->clues[cell] != HUNCH_COVERED)
        continue;

      guess.key_chance = MIN (guess.key_chance, odds->chances[cell]);
      if (end->flags[cell] &&
          hunch_chance_to_knowledge (odds->chances[cell]) == HUNCH_KNOWN_NOTHING)
        guess.chance = MAX (guess.chance, 1 - odds->chances[cell]);
    }

  guess.verdict = hunch_chance_to_knowledge (guess.key_chance) == HUNCH_KNOWN_SAFE
                      ? HUNCH_MINE_VERDICT_NEEDLESS_GUESS
                      : HUNCH_MINE_VERDICT_FORCED_GUESS;
  return guess;
}

static HunchMineHeadline
headline_win (HunchMineReview *self, gboolean has_lucky_flags)
{
  gboolean hinted = FALSE;
  double worst = 0;

  for (guint i = 0; i < self->n_steps; i++)
    {
      const HunchMineReviewStep *step = &self->steps[i];

      hinted |= step->verdict == HUNCH_MINE_VERDICT_HINT;
      if (step->verdict == HUNCH_MINE_VERDICT_NEEDLESS_GUESS && step->chance >= worst)
        {
          worst = step->chance;
          self->key_step = i;
        }
    }

  if (self->n_needless_guesses > 0)
    return HUNCH_MINE_HEADLINE_WON_WITH_NEEDLESS_GUESSES;
  if (has_lucky_flags)
    return HUNCH_MINE_HEADLINE_WON_WITH_LUCKY_FLAGS;
  if (self->n_forced_guesses > 0)
    return HUNCH_MINE_HEADLINE_WON_WITH_FORCED_GUESSES;

  return hinted ? HUNCH_MINE_HEADLINE_WON_WITH_HINTS : HUNCH_MINE_HEADLINE_WON_BY_LOGIC;
}

static void
count_verdicts (HunchMineReview *self)
{
  self->exact = TRUE;
  for (const HunchMineReviewStep *step = self->steps; step < self->steps + self->n_steps; step++)
    {
      self->exact &= step->exact || step->pending;
      self->n_pending += step->pending;
      self->n_forced_guesses += step->verdict == HUNCH_MINE_VERDICT_FORCED_GUESS ||
                                step->verdict == HUNCH_MINE_VERDICT_RISKY_GUESS;
      self->n_needless_guesses += step->verdict == HUNCH_MINE_VERDICT_NEEDLESS_GUESS;
    }
}

/* Takes @self over, and returns it unless cancelled. */
static HunchMineReview *
sum_up (HunchMineReview *self, HunchMineRerun *rerun, GCancellable *cancellable, GError **error)
{
  const HunchMineTranscript *transcript = self->transcript;
  guint n_safe = count_cells (self) - transcript->settings.size.n_mines;
  HunchMineReviewStep *last_flags = &self->steps[self->n_steps];
  gboolean has_lucky_flags;

  hunch_mine_rerun_advance (rerun, transcript->n_moves);
  count_verdicts (self);
  self->won = hunch_minehunter_board_is_won (&rerun->board);
  if (self->won && self->n_pending == 0)
    *last_flags = judge_last_flags (&rerun->sight, cancellable);
  has_lucky_flags = last_flags->chance > 0;

  self->rating = hunch_mine_rating_from_steps (self->steps, self->n_steps + has_lucky_flags);
  self->key_step = self->n_steps;
  self->headline = self->won ? headline_win (self, has_lucky_flags) : headline_loss (self);
  self->key_move = self->key_step + (self->steps[0].move.kind != HUNCH_MINE_MOVE_GIVEN);

  self->total_3bv = hunch_3bv_count (transcript->field, NULL);
  self->cleared_3bv = hunch_3bv_count (transcript->field, rerun->sight.position);
  if (transcript->elapsed_ms > 0)
    self->speed_3bv = self->cleared_3bv * MS_PER_SECOND / (double) transcript->elapsed_ms;
  self->points_left_behind = (n_safe - rerun->board.n_revealed) * HUNCH_POINTS_PER_CELL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    g_clear_pointer (&self, hunch_mine_review_unref);
  return self;
}

static HunchMineReview *
new_blank (HunchMineTranscript *transcript)
{
  HunchMineReview *self = g_atomic_rc_box_new0 (HunchMineReview);

  self->transcript = hunch_mine_transcript_ref (transcript);
  /* The spare one is for the last flags, which are rated but not shown. */
  self->steps = g_new0 (HunchMineReviewStep, transcript->n_moves + 1);
  return self;
}

static void
glance_at_move (HunchMineReview *self, HunchMineRerun *rerun, guint index)
{
  HunchMineMove move = self->transcript->moves[index];
  HunchMineReviewStep *step = &self->steps[self->n_steps];

  /* Of the cells that a level starts with, the first stands for all. */
  if (!hunch_mine_move_needs_field (move) || move.kind == HUNCH_MINE_MOVE_GIVE_UP ||
      (move.kind == HUNCH_MINE_MOVE_GIVEN && self->n_steps > 0))
    return;

  hunch_mine_rerun_advance (rerun, index);
  *step = (HunchMineReviewStep){ move, index, .key_cell = HUNCH_NO_CELL, .exact = TRUE };
  if (move.kind == HUNCH_MINE_MOVE_HINT)
    step->verdict = HUNCH_MINE_VERDICT_HINT;
  else if (rerun->board.n_revealed == 0 && !hunch_field_has_mine (rerun->board.field, move.cell))
    step->verdict = HUNCH_MINE_VERDICT_OPENING;
  else
    hunch_mine_review_step_judge (step, &rerun->sight, HUNCH_SCRUTINY_GLANCE, NULL);

  hunch_mine_rerun_advance (rerun, index + 1);
  step->exploded = rerun->board.lost;
  self->n_steps++;
}

HunchMineReview *
hunch_mine_review_new (HunchMineTranscript *transcript, GCancellable *cancellable, GError **error)
{
  g_autoptr (HunchMineReview) self = new_blank (transcript);
  g_auto (HunchMineRerun) rerun = { 0 };

  hunch_mine_rerun_init (&rerun, transcript);
  for (guint i = 0; i < transcript->n_moves && !g_cancellable_is_cancelled (cancellable); i++)
    glance_at_move (self, &rerun, i);

  self = sum_up (self, &rerun, cancellable, error);
  if (self == NULL || self->n_pending == 0 ||
      self->n_pending * count_cells (self) > FIRST_BATCH_CELLS)
    return g_steal_pointer (&self);

  return hunch_mine_review_refine (self, 0, cancellable, error);
}

HunchMineReview *
hunch_mine_review_refine (const HunchMineReview *rough,
                          guint first_step,
                          GCancellable *cancellable,
                          GError **error)
{
  HunchMineReview *self = new_blank (rough->transcript);
  guint n_to_judge = BATCH_CELLS / count_cells (self);
  g_auto (HunchMineRerun) rerun = { 0 };
  gboolean tangled = FALSE;

  if (first_step >= rough->n_steps || !rough->steps[first_step].pending)
    first_step = 0;

  hunch_mine_rerun_init (&rerun, self->transcript);
  for (; self->n_steps < rough->n_steps; self->n_steps++)
    {
      HunchMineReviewStep *step = &self->steps[self->n_steps];

      *step = rough->steps[self->n_steps];
      if (step->deduction != NULL)
        hunch_deduction_ref (step->deduction);
      if (!step->pending || self->n_steps < first_step || n_to_judge == 0 ||
          g_cancellable_is_cancelled (cancellable))
        continue;

      /* It takes long to give up on a tangled field, and the next moves would be no easier. */
      hunch_mine_rerun_advance (&rerun, step->n_moves_before);
      hunch_mine_review_step_judge (
          step, &rerun.sight,
          tangled && !step->exploded ? HUNCH_SCRUTINY_NEARBY : HUNCH_SCRUTINY_FULL, cancellable);
      tangled |= !step->exact;
      n_to_judge--;
    }

  return sum_up (self, &rerun, cancellable, error);
}

HunchMineReview *
hunch_mine_review_ref (HunchMineReview *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  HunchMineReview *self = data;

  for (guint i = 0; i < self->n_steps; i++)
    g_clear_pointer (&self->steps[i].deduction, hunch_deduction_unref);

  g_free (self->steps);
  hunch_mine_transcript_unref (self->transcript);
}

void
hunch_mine_review_unref (HunchMineReview *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
hunch_mine_rate_game (HunchMineTranscript *transcript,
                      GCancellable *cancellable,
                      HunchMineRating *rating,
                      GError **error)
{
  g_autoptr (HunchMineReview) review = hunch_mine_review_new (transcript, cancellable, error);

  for (guint i = 0; i < MAX_BATCHES_TO_RATE && review != NULL && review->n_pending > 0; i++)
    {
      g_autoptr (HunchMineReview) rough = review;

      review = hunch_mine_review_refine (rough, rough->key_step, cancellable, error);
    }

  if (review != NULL)
    *rating = review->rating;
  return review != NULL;
}
