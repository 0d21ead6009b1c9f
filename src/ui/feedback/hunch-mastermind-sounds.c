#include "ui/feedback/hunch-mastermind-sounds.h"

#include "ui/feedback/hunch-tempo.h"

/* Pegs that are set down together are heard one after another. */
#define ROW_INTERVAL_MS 45
/* From the last pin to the cover, and from the cover to the verdict. */
#define COVER_DELAY_MS 60
#define VERDICT_DELAY_MS 180

static guint
count_pegs (HunchMastermindGame *game)
{
  return hunch_mastermind_game_get_settings (game)->rules.n_pegs;
}

static void
play_row (HunchSequencer *sequencer, HunchMastermindGame *game, const HunchCode *row)
{
  guint n_played = 0;

  for (guint hole = 0; hole < count_pegs (game); hole++)
    if (row->pegs[hole] != HUNCH_COLOR_NONE)
      hunch_sequencer_play_numbered (sequencer, ROW_INTERVAL_MS * n_played++, "peg-drop",
                                     row->pegs[hole]);

  if (n_played == 0)
    hunch_sequencer_play (sequencer, 0, "peg-remove");
}

/* In time with the pins as they land on the board. */
static void
play_pins (HunchSequencer *sequencer, HunchPins pins)
{
  for (guint i = 1; i <= pins.black; i++)
    hunch_sequencer_play_numbered (sequencer, HUNCH_PIN_INTERVAL_MS * i, "pin-black", i);
  for (guint i = 1; i <= pins.white; i++)
    hunch_sequencer_play_numbered (sequencer, HUNCH_PIN_INTERVAL_MS * (pins.black + i), "pin-white",
                                   i);

  if (pins.black + pins.white == 0)
    hunch_sequencer_play (sequencer, HUNCH_PIN_INTERVAL_MS, "pin-none");
}

/* The last black pin and the last white one together, so that each answer has its chord. */
static void
play_answer (HunchSequencer *sequencer, HunchPins pins)
{
  if (pins.black > 0)
    hunch_sequencer_play_numbered (sequencer, 0, "pin-black", pins.black);
  if (pins.white > 0)
    hunch_sequencer_play_numbered (sequencer, 0, "pin-white", pins.white);
  if (pins.black + pins.white == 0)
    hunch_sequencer_play (sequencer, 0, "peg-remove");
}

static void
on_played (HunchSequencer *sequencer, const HunchPegMove *move, guint n, HunchMastermindGame *game)
{
  switch (move->kind)
    {
    case HUNCH_PEG_MOVE_PLACE:
    case HUNCH_PEG_MOVE_SWAP:
      if (move->color != HUNCH_COLOR_NONE)
        hunch_sequencer_play_numbered (sequencer, 0, "peg-drop", move->color);
      break;
    case HUNCH_PEG_MOVE_FILL:
      play_row (sequencer, game, &hunch_mastermind_game_get_draft (game)->row);
      break;
    case HUNCH_PEG_MOVE_ASK:
      play_row (sequencer, game, hunch_mastermind_game_get_question (game));
      break;
    case HUNCH_PEG_MOVE_REMOVE:
    case HUNCH_PEG_MOVE_UNDO_OR_REDO:
    case HUNCH_PEG_MOVE_TAKE_BACK:
      hunch_sequencer_play (sequencer, 0, "peg-remove");
      break;
    case HUNCH_PEG_MOVE_POINT_DOT:
      hunch_sequencer_play_if_alone (sequencer, "peg-point");
      break;
    case HUNCH_PEG_MOVE_LIFT:
    case HUNCH_PEG_MOVE_SELECT_COLOR:
      hunch_sequencer_play_if_alone (sequencer, "peg-lift");
      break;
    case HUNCH_PEG_MOVE_SET_PINS:
      play_answer (sequencer, move->pins);
      break;
    case HUNCH_PEG_MOVE_TURN:
      hunch_sequencer_play (sequencer, 0, "peg-submit");
      if (!hunch_mastermind_game_get_settings (game)->player_hides)
        play_pins (sequencer, move->pins);
      else if (hunch_mastermind_game_get_phase (game) == HUNCH_PHASE_CONTRADICTED)
        hunch_sequencer_play (sequencer, HUNCH_PIN_INTERVAL_MS, "peg-refused");
      break;
    default:
      hunch_sequencer_play (sequencer, 0, "peg-mark");
    }
}

static void
on_refused (HunchSequencer *sequencer, HunchPegResult result)
{
  /* A click on a hole with no colour in hand only moves the dot. */
  if (result != HUNCH_PEG_NOT_IN_PLAY && result != HUNCH_PEG_NO_COLOR_SELECTED)
    hunch_sequencer_play (sequencer, 0, "peg-refused");
}

static void
on_finished (HunchSequencer *sequencer, HunchMastermindGame *game)
{
  gboolean gave_up = hunch_mastermind_game_get_gave_up (game);
  guint delay_ms = gave_up ? 0 : HUNCH_PIN_INTERVAL_MS * count_pegs (game) + COVER_DELAY_MS;
  /* That the computer cracks the player's code is no loss. */
  gboolean happy = hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_WON ||
                   (hunch_mastermind_game_get_settings (game)->player_hides && !gave_up);

  hunch_sequencer_play (sequencer, delay_ms, "cover-open");
  hunch_sequencer_play (sequencer, delay_ms + VERDICT_DELAY_MS, happy ? "peg-win" : "peg-loss");
}

void
hunch_mastermind_sounds_follow (HunchSequencer *sequencer, HunchMastermindGame *game)
{
  g_signal_connect_object (game, "played", G_CALLBACK (on_played), sequencer, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "refused", G_CALLBACK (on_refused), sequencer, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "finished", G_CALLBACK (on_finished), sequencer,
                           G_CONNECT_SWAPPED);
}
