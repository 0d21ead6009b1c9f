/* What both styles share: pausing, what follows a loss, and whole games. */

#include "mine-play.h"
#include "usual-hunt.h"

static HunchMinehunterGame *
new_lost_game (void)
{
  HunchMinehunterGame *game = new_small_game (HUNCH_STYLE_HUNT, FALSE);

  hunch_minehunter_game_toggle_flag (game, 4);
  hunch_minehunter_game_reveal (game, 7);
  hunch_minehunter_game_reveal (game, 8);
  hunch_minehunter_game_walk_to (game, MIDDLE_MINE);
  g_assert_false (hunch_minehunter_game_can_take_back (game));
  hunch_minehunter_game_reveal (game, MIDDLE_MINE);
  return game;
}

static void
assert_unranked_sequel (HunchMinehunterGame *game, HunchMinehunterGame *lost)
{
  assert_state (lost, LOST);
  g_assert_true (hunch_game_is_ranked (HUNCH_GAME (lost)));
  g_assert_false (hunch_game_is_ranked (HUNCH_GAME (game)));
  g_assert_cmpstr (hunch_game_get_id (HUNCH_GAME (game)), !=,
                   hunch_game_get_id (HUNCH_GAME (lost)));
  g_assert_true (hunch_minehunter_game_get_field (game) == hunch_minehunter_game_get_field (lost));
}

static void
test_retry (void)
{
  g_autoptr (HunchMinehunterGame) lost = new_lost_game ();
  g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new_retry (lost);

  assert_unranked_sequel (game, lost);
  assert_state (game, READY);
  assert_view (game, "..... ..2.. ..... .....");
}

static void
test_take_back (void)
{
  g_autoptr (HunchMinehunterGame) lost = new_lost_game ();
  g_autoptr (HunchMinehunterGame) game = NULL;

  hunch_game_set_elapsed_ms (HUNCH_GAME (lost), 5000);
  game = hunch_minehunter_game_new_taken_back (lost);

  assert_unranked_sequel (game, lost);
  assert_state (game, PLAYING);
  assert_view (game, "....F ..__. ..... .....");
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 14);
  g_assert_cmpuint (hunch_minehunter_game_get_hunter (game), ==, MIDDLE_MINE);
  g_assert_cmpuint (hunch_game_get_elapsed_ms (HUNCH_GAME (game)), ==, 5000);
}

static void
test_give_up (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_HUNT, FALSE);
  g_autoptr (HunchMinehunterGame) unlaid = new_game (USUAL_HUNT, 1);

  hunch_minehunter_game_reveal (game, 0);
  hunch_game_give_up (HUNCH_GAME (game));
  assert_state (game, LOST);
  assert_view (game, "001*1 00222 001*2 0012*");
  g_assert_null (hunch_minehunter_game_new_taken_back (game));

  hunch_game_give_up (HUNCH_GAME (unlaid));
  g_assert_nonnull (hunch_minehunter_game_get_field (unlaid));
  g_assert_null (hunch_minehunter_game_new_retry (unlaid));
}

static void
test_clock_and_pause (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_HUNT, FALSE);

  hunch_game_set_attended (HUNCH_GAME (game), TRUE);
  hunch_minehunter_game_walk (game, 1, 0);
  g_assert_false (hunch_game_get_clock_running (HUNCH_GAME (game)));
  hunch_minehunter_game_reveal (game, 1);
  g_assert_true (hunch_game_get_clock_running (HUNCH_GAME (game)));

  hunch_game_set_paused (HUNCH_GAME (game), TRUE);
  assert_result (hunch_minehunter_game_walk (game, 1, 0), NOT_IN_PLAY);
  assert_result (hunch_minehunter_game_click (game, 2), NOT_IN_PLAY);
  assert_result (hunch_minehunter_game_toggle_flag (game, 2), NOT_IN_PLAY);
  assert_result (hunch_minehunter_game_hint (game), NOT_IN_PLAY);

  hunch_game_set_paused (HUNCH_GAME (game), FALSE);
  assert_view (game, ".0... ..... ..... .....");
}

static void
test_moves_that_no_input_makes (void)
{
  static const HunchMineMove moves[] = {
    { HUNCH_MINE_MOVE_REVEAL, 20 },     { HUNCH_MINE_MOVE_REVEAL, TOP_MINE },
    { HUNCH_MINE_MOVE_HINT, TOP_MINE }, { HUNCH_MINE_MOVE_CHORD, 0 },
    { HUNCH_MINE_MOVE_CLEAR, 0 },       { HUNCH_MINE_MOVE_QUESTION, 0 },
  };
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_HUNT, FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    assert_result (hunch_minehunter_game_play (game, moves[i]), INVALID);
  assert_signals (game, "");
}

static void
act_at_random (HunchMinehunterGame *game, HunchRandom *random)
{
  guint n_cells = hunch_field_size_count_cells (&hunch_minehunter_game_get_settings (game)->size);
  guint cell = hunch_random_below (random, n_cells);

  switch (hunch_random_below (random, 8))
    {
    case 0:
      hunch_minehunter_game_reveal (game, cell);
      break;
    case 1:
      hunch_minehunter_game_click (game, cell);
      break;
    case 2:
      hunch_minehunter_game_hint (game);
      break;
    case 3:
      hunch_minehunter_game_move_flag (game, hunch_random_below (random, n_cells), cell);
      break;
    case 4:
      hunch_minehunter_game_walk (game, (int) cell % 3 - 1, (int) cell / 3 % 3 - 1);
      break;
    default:
      hunch_minehunter_game_toggle_flag (game, cell);
    }
}

static void
check_invariants (HunchMinehunterGame *game)
{
  const HunchMinehunterSettings *settings = hunch_minehunter_game_get_settings (game);
  HunchField *field = hunch_minehunter_game_get_field (game);
  HunchGameState state = hunch_game_get_state (HUNCH_GAME (game));
  gboolean hunts = settings->style == HUNCH_STYLE_HUNT;
  guint n_cells = hunch_field_size_count_cells (&settings->size);
  guint n_in_state[HUNCH_CELL_WRONG_FLAG + 1] = { 0 };
  guint n_flagged_mines = 0;
  guint n_hinted = 0;
  guint n_revealed;
  gboolean won;

  for (guint cell = 0; cell < n_cells; cell++)
    {
      HunchCellView view = hunch_minehunter_game_get_cell (game, cell);
      gboolean has_mine = field != NULL && hunch_field_has_mine (field, cell);
      gboolean revealed = view.state == HUNCH_CELL_REVEALED;
      gboolean in_sight = !hunts || cell == hunch_minehunter_game_get_hunter (game);

      n_in_state[view.state]++;
      n_flagged_mines += has_mine && view.state == HUNCH_CELL_FLAGGED;
      n_hinted += view.hinted;
      g_assert_false (revealed && has_mine);
      if (!hunch_game_is_over (HUNCH_GAME (game)))
        {
          g_assert_cmpint (view.state, <=, HUNCH_CELL_REVEALED);
          g_assert_cmpint (view.number != HUNCH_NUMBER_HIDDEN, ==, revealed && in_sight);
        }
    }

  n_revealed = n_in_state[HUNCH_CELL_REVEALED];
  won = (hunts ? n_flagged_mines : n_cells - n_revealed) == settings->size.n_mines;
  g_assert_cmpint (state == HUNCH_GAME_STATE_LOST, ==, n_in_state[HUNCH_CELL_EXPLODED] > 0);
  g_assert_cmpint (state == HUNCH_GAME_STATE_WON, ==, won && state != HUNCH_GAME_STATE_LOST);
  g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (game), ==, n_revealed);
  g_assert_cmpint (hunch_minehunter_game_get_flags_left (game), ==,
                   (int) settings->size.n_mines -
                       (int) (n_in_state[HUNCH_CELL_FLAGGED] + n_in_state[HUNCH_CELL_WRONG_FLAG]));
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==,
                    hunts ? 10 + 2 * (n_revealed - n_hinted) - 10 * n_hinted : 0);
}

static void
check_replay (HunchMinehunterGame *game)
{
  g_autoptr (HunchMinehunterGame) replay = NULL;
  g_autofree char *view = draw_view (game);
  guint n_moves;

  hunch_minehunter_game_get_moves (game, &n_moves);
  replay = HUNCH_MINEHUNTER_GAME (hunch_game_replay (HUNCH_GAME (game), n_moves));
  assert_view (replay, view);
  check_invariants (replay);
}

static void
test_playing_back (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_HUNT, FALSE);
  g_autoptr (HunchGame) earlier = NULL;

  hunch_minehunter_game_reveal (game, 0);
  hunch_game_set_elapsed_ms (HUNCH_GAME (game), 1500);
  hunch_minehunter_game_walk_to (game, 7);
  hunch_game_set_elapsed_ms (HUNCH_GAME (game), 1720);
  hunch_minehunter_game_walk (game, 1, 0);
  g_assert_cmpuint (hunch_game_get_n_moves (HUNCH_GAME (game)), ==, 3);
  g_assert_cmpuint (hunch_game_get_move_time (HUNCH_GAME (game), 2), ==, 1720);

  earlier = hunch_game_replay (HUNCH_GAME (game), 2);
  g_assert_cmpuint (hunch_minehunter_game_get_hunter (HUNCH_MINEHUNTER_GAME (earlier)), ==, 7);
  g_assert_cmpuint (hunch_minehunter_game_get_steps (HUNCH_MINEHUNTER_GAME (earlier)), ==, 3);
  g_assert_cmpuint (hunch_game_get_elapsed_ms (earlier), ==, 1500);
}

static void
test_random_play (void)
{
  HunchRandom random = hunch_random_from_seed (1);
  guint n_won[2] = { 0 };

  for (guint seed = 0; seed < 1000; seed++)
    {
      HunchMinehunterSettings settings = { .style = seed % 2, .question_marks = seed % 3 == 0 };
      HunchMinehunterGame *game;

      settings.size.width = 4 + hunch_random_below (&random, 4);
      settings.size.height = 4 + hunch_random_below (&random, 4);
      settings.size.n_mines = 1 + hunch_random_below (&random, 6);
      game = hunch_minehunter_game_new (&settings, seed);
      while (!hunch_game_is_over (HUNCH_GAME (game)))
        {
          act_at_random (game, &random);
          check_invariants (game);
        }

      check_replay (game);
      n_won[settings.style] += hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_WON;
      g_assert_finalize_object (game);
    }

  g_assert_cmpuint (n_won[HUNCH_STYLE_HUNT], >, 0);
  g_assert_cmpuint (n_won[HUNCH_STYLE_SWEEP], >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/retry", test_retry);
  g_test_add_func ("/game/take-back", test_take_back);
  g_test_add_func ("/game/give-up", test_give_up);
  g_test_add_func ("/game/clock-and-pause", test_clock_and_pause);
  g_test_add_func ("/game/moves-that-no-input-makes", test_moves_that_no_input_makes);
  g_test_add_func ("/game/playing-back", test_playing_back);
  g_test_add_func ("/game/random-play", test_random_play);
  return g_test_run ();
}
