#include "minehunter/coach/hunch-mine-transcript.h"

HunchMineTranscript *
hunch_mine_transcript_new (HunchMinehunterGame *game)
{
  HunchMineTranscript *self;
  const HunchMineMove *moves;

  g_return_val_if_fail (hunch_minehunter_game_get_field (game) != NULL, NULL);

  self = g_atomic_rc_box_new (HunchMineTranscript);
  moves = hunch_minehunter_game_get_moves (game, &self->n_moves);
  self->moves = g_memdup2 (moves, self->n_moves * sizeof (HunchMineMove));
  self->settings = *hunch_minehunter_game_get_settings (game);
  self->field = hunch_field_ref (hunch_minehunter_game_get_field (game));
  self->steps_walked = hunch_minehunter_game_get_steps (game);
  self->elapsed_ms = hunch_game_get_elapsed_ms (HUNCH_GAME (game));
  return self;
}

HunchMineTranscript *
hunch_mine_transcript_ref (HunchMineTranscript *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  HunchMineTranscript *self = data;

  hunch_field_unref (self->field);
  g_free (self->moves);
}

void
hunch_mine_transcript_unref (HunchMineTranscript *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
hunch_mine_rerun_init (HunchMineRerun *self, const HunchMineTranscript *transcript)
{
  const HunchFieldSize *size = &transcript->settings.size;
  HunchPosition *position = hunch_position_new_on_field (size, transcript->field);

  *self = (HunchMineRerun){
    .transcript = transcript,
    .sight = { position, hunch_clue_grid_new_for_position (position),
               g_new0 (guint8, hunch_field_size_count_cells (size)) },
  };
  hunch_minehunter_board_init (&self->board, &transcript->settings);
  self->board.field = hunch_field_ref (transcript->field);
}

void
hunch_mine_rerun_clear (HunchMineRerun *self)
{
  hunch_minehunter_board_clear (&self->board);
  hunch_position_free (self->sight.position);
  hunch_clue_grid_free (self->sight.grid);
  g_free (self->sight.flags);
}

static void
play (HunchMineRerun *self, HunchMineMove move)
{
  HunchPosition *position = self->sight.position;
  guint n_cells = hunch_field_size_count_cells (&position->size);
  guint n_unseen = self->board.n_revealed;

  hunch_minehunter_board_apply (&self->board, move);
  self->sight.flags[move.cell] = self->board.cells[move.cell].state == HUNCH_CELL_FLAGGED;
  n_unseen = self->board.n_revealed - n_unseen;

  for (guint cell = move.cell; n_unseen > 0; cell = (cell + 1) % n_cells)
    if (self->board.cells[cell].state == HUNCH_CELL_REVEALED &&
        position->clues[cell] == HUNCH_COVERED)
      {
        guint number = hunch_field_get_number (self->board.field, cell);

        position->clues[cell] = (gint8) number;
        hunch_clue_grid_set_clue (self->sight.grid, cell, number);
        n_unseen--;
      }
}

void
hunch_mine_rerun_advance (HunchMineRerun *self, guint n_moves)
{
  while (self->n_moves < n_moves)
    play (self, self->transcript->moves[self->n_moves++]);

  hunch_clue_grid_propagate (self->sight.grid);
}
