/* The review on a HunchMinehunterPage: the field as it stood before each reveal, and last the field
 * as it ended. */

#include "ui/minehunter/hunch-minehunter-coach-text.h"
#include "ui/minehunter/hunch-minehunter-page-private.h"

static gpointer
review_game (HunchJob *job, gconstpointer transcript, GError **error)
{
  GCancellable *cancellable = hunch_job_get_cancellable (job);
  HunchMineReview *review =
      hunch_mine_review_new ((HunchMineTranscript *) transcript, cancellable, error);

  while (review != NULL && review->n_pending > 0)
    {
      g_autoptr (HunchMineReview) rough = review;

      review = hunch_mine_review_refine (rough, 0, cancellable, error);
    }

  return review;
}

static void
on_reviewed (gpointer owner, gpointer result)
{
  HunchMineReview *review = result;
  g_autofree char *headline = hunch_minehunter_describe_review_headline (review);

  HUNCH_MINEHUNTER_PAGE (owner)->review = review;
  hunch_game_page_show_review (owner, headline, review->n_steps + 1, review->key_step);
}

void
hunch_minehunter_page_start_review (HunchGamePage *page, HunchGame *game)
{
  static const HunchJobType job_type = { review_game, on_reviewed,
                                         (GDestroyNotify) hunch_mine_transcript_unref,
                                         (GDestroyNotify) hunch_mine_review_unref };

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

  hunch_field_notes_show_verdict (notes, step, position);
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
  return hunch_minehunter_describe_verdict (step);
}

void
hunch_minehunter_page_forget_review (HunchGamePage *page)
{
  g_clear_pointer (&HUNCH_MINEHUNTER_PAGE (page)->review, hunch_mine_review_unref);
}
