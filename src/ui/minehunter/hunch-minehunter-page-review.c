/* The review on a HunchMinehunterPage: the field as it stood before each reveal, and last the field
 * as it ended. */

#include "ui/minehunter/hunch-minehunter-coach-text.h"
#include "ui/minehunter/hunch-minehunter-page-private.h"

static gpointer
review_game (HunchJob *job, gconstpointer transcript, GError **error)
{
  return hunch_mine_review_new (transcript, hunch_job_report_progress, job,
                                hunch_job_get_cancellable (job), error);
}

static gboolean
has_key_step (const HunchMineReview *review)
{
  return review->headline == HUNCH_MINE_HEADLINE_WON_WITH_NEEDLESS_GUESSES ||
         (!review->won && review->headline != HUNCH_MINE_HEADLINE_GAVE_UP);
}

static void
on_reviewed (gpointer owner, gpointer result)
{
  HunchMineReview *review = result;
  g_autofree char *headline = hunch_minehunter_describe_review_headline (review);

  HUNCH_MINEHUNTER_PAGE (owner)->review = review;
  hunch_game_page_show_review (owner, headline, review->n_steps + 1,
                               has_key_step (review) ? review->key_step : review->n_steps);
}

void
hunch_minehunter_page_start_review (HunchGamePage *page, HunchGame *game)
{
  static const HunchJobType job_type = { review_game, on_reviewed,
                                         (GDestroyNotify) hunch_mine_transcript_free,
                                         (GDestroyNotify) hunch_mine_review_free };

  hunch_minehunter_page_put_on_board (HUNCH_MINEHUNTER_PAGE (page), HUNCH_MINEHUNTER_GAME (game),
                                      FALSE);
  hunch_game_page_run_job (page, &job_type,
                           hunch_mine_transcript_new (HUNCH_MINEHUNTER_GAME (game)));
}

/* Every number known at the time shows, since the verdict rests on them all. */
static HunchFieldNotes *
note_step (HunchMinehunterGame *before, const HunchMineReviewStep *step)
{
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (before);
  HunchFieldNotes *notes = hunch_field_notes_new (&position->size);
  gboolean forced = step->verdict == HUNCH_MINE_VERDICT_FORCED_GUESS;

  hunch_field_notes_show_numbers (notes, position);
  if (step->deduction != NULL)
    hunch_field_notes_show_deduction (notes, step->deduction, TRUE);
  if (forced && !hunch_mine_review_step_was_safest (step))
    {
      hunch_field_notes_point_at (notes, step->key_cell);
      hunch_field_notes_show_chance (notes, step->key_cell, step->key_chance);
    }

  hunch_field_notes_point_at (notes, step->move.cell);
  if ((forced || step->verdict == HUNCH_MINE_VERDICT_NEEDLESS_GUESS) &&
      step->move.kind != HUNCH_MINE_MOVE_CHORD)
    hunch_field_notes_show_chance (notes, step->move.cell, step->chance);

  return notes;
}

char *
hunch_minehunter_page_show_review_step (HunchGamePage *page, HunchGame *game, guint index)
{
  HunchMinehunterPage *self = HUNCH_MINEHUNTER_PAGE (page);
  g_autoptr (HunchMinehunterGame) before = NULL;
  const HunchMineReviewStep *step;

  if (index == self->review->n_steps)
    {
      hunch_minehunter_page_put_on_board (self, HUNCH_MINEHUNTER_GAME (game), FALSE);
      return hunch_minehunter_describe_review_figures (self->review);
    }

  step = &self->review->steps[index];
  before = HUNCH_MINEHUNTER_GAME (hunch_game_replay (HUNCH_GAME (game), step->n_moves_before));
  hunch_minehunter_game_restore_hunter (before, step->move.cell, 0);
  hunch_minehunter_page_put_on_board (self, before, FALSE);
  hunch_field_view_set_notes (self->view, note_step (before, step));
  return hunch_minehunter_describe_review_step (self->review, index);
}

void
hunch_minehunter_page_forget_review (HunchGamePage *page)
{
  g_clear_pointer (&HUNCH_MINEHUNTER_PAGE (page)->review, hunch_mine_review_free);
}
