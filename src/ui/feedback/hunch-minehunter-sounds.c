#include "ui/feedback/hunch-minehunter-sounds.h"

/* The spade is heard first, and then what it found. */
#define NUMBER_DELAY_MS 50
#define FANFARE_DELAY_MS 180
/* More cells than a chord can open without meeting a zero. */
#define SMALLEST_FLOOD 8

static void
play_step (HunchSequencer *sequencer, HunchMinehunterGame *game, int number)
{
  g_autofree char *sound =
      number != HUNCH_NUMBER_HIDDEN
          ? g_strdup_printf ("number-%d", number)
          : g_strdup_printf ("step-%u", hunch_minehunter_game_get_steps (game) % 2);

  hunch_sequencer_play_if_alone (sequencer, sound);
}

static void
on_played (HunchSequencer *sequencer,
           const HunchMineMove *move,
           guint n_uncovered,
           HunchMinehunterGame *game)
{
  /* The game hides a number from the ear whenever it hides it from the eye. */
  int number = hunch_minehunter_game_get_cell (game, move->cell).number;

  if (hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_LOST)
    {
      hunch_sequencer_play (sequencer, 0,
                            move->kind == HUNCH_MINE_MOVE_GIVE_UP ? "field-loss" : "blast");
      return;
    }

  switch (move->kind)
    {
    case HUNCH_MINE_MOVE_WALK:
      play_step (sequencer, game, number);
      break;
    case HUNCH_MINE_MOVE_REVEAL:
    case HUNCH_MINE_MOVE_CHORD:
      hunch_sequencer_play (sequencer, 0, n_uncovered >= SMALLEST_FLOOD ? "flood" : "dig");
      if (move->kind == HUNCH_MINE_MOVE_REVEAL && n_uncovered < SMALLEST_FLOOD &&
          number != HUNCH_NUMBER_HIDDEN)
        hunch_sequencer_play_numbered (sequencer, NUMBER_DELAY_MS, "number", number);
      break;
    case HUNCH_MINE_MOVE_HINT:
      hunch_sequencer_play (sequencer, 0, "hint");
      break;
    case HUNCH_MINE_MOVE_FLAG:
      hunch_sequencer_play (sequencer, 0, "flag");
      break;
    case HUNCH_MINE_MOVE_QUESTION:
      hunch_sequencer_play (sequencer, 0, "question");
      break;
    case HUNCH_MINE_MOVE_CLEAR:
      hunch_sequencer_play (sequencer, 0, "unflag");
      break;
    default:
      break;
    }
}

static void
on_finished (HunchSequencer *sequencer, HunchGame *game)
{
  if (hunch_game_get_state (game) == HUNCH_GAME_STATE_WON)
    hunch_sequencer_play (sequencer, FANFARE_DELAY_MS, "fanfare");
}

static void
on_refused (HunchSequencer *sequencer, HunchMineResult result)
{
  switch (result)
    {
    case HUNCH_MINE_AT_EDGE:
      hunch_sequencer_play (sequencer, 0, "bump");
      break;
    /* A quick player clicks numbers all the time, on the chance that they open something. */
    case HUNCH_MINE_ALREADY_REVEALED:
    case HUNCH_MINE_CHORD_UNSATISFIED:
    case HUNCH_MINE_INVALID:
    case HUNCH_MINE_NOT_IN_PLAY:
      break;
    default:
      hunch_sequencer_play (sequencer, 0, "field-refused");
    }
}

void
hunch_minehunter_sounds_follow (HunchSequencer *sequencer, HunchMinehunterGame *game)
{
  g_signal_connect_object (game, "played", G_CALLBACK (on_played), sequencer, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "refused", G_CALLBACK (on_refused), sequencer, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "finished", G_CALLBACK (on_finished), sequencer,
                           G_CONNECT_SWAPPED);
}
