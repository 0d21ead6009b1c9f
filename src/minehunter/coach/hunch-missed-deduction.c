#include "minehunter/coach/hunch-missed-deduction.h"

#include "minehunter/coach/hunch-mine-transcript.h"

HunchMissedDeduction *
hunch_missed_deduction_find (HunchMinehunterGame *game)
{
  guint n_moves;
  const HunchMineMove *moves = hunch_minehunter_game_get_moves (game, &n_moves);
  g_autoptr (HunchMineTranscript) transcript = NULL;
  HunchMissedDeduction *self;
  HunchMineRerun rerun;

  if (hunch_game_get_level (HUNCH_GAME (game)) == NULL ||
      hunch_game_get_state (HUNCH_GAME (game)) != HUNCH_GAME_STATE_LOST ||
      moves[n_moves - 1].kind != HUNCH_MINE_MOVE_REVEAL)
    return NULL;

  self = g_new (HunchMissedDeduction, 1);
  self->step = (HunchMineReviewStep){ moves[n_moves - 1], n_moves - 1, .exploded = TRUE };
  self->notes = hunch_field_notes_new (&hunch_minehunter_game_get_settings (game)->size);

  transcript = hunch_mine_transcript_new (game);
  hunch_mine_rerun_init (&rerun, transcript);
  hunch_mine_rerun_advance (&rerun, n_moves - 1);
  hunch_mine_review_step_judge (&self->step, &rerun.sight, HUNCH_SCRUTINY_FULL, NULL);
  hunch_field_notes_show_verdict (self->notes, &self->step, rerun.sight.position);
  hunch_mine_rerun_clear (&rerun);
  return self;
}

void
hunch_missed_deduction_free (HunchMissedDeduction *self)
{
  g_clear_pointer (&self->step.deduction, hunch_deduction_unref);
  g_clear_pointer (&self->notes, hunch_field_notes_free);
  g_free (self);
}
