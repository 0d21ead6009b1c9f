/* The wait for a field without guesses. That such a field needs none is the generator's test. */

#include "mine-play.h"
#include "play/hunch-field-maker.h"

static HunchMinehunterGame *
new_preparing_game (guint side, guint n_mines)
{
  HunchMinehunterSettings settings = { { side, side, n_mines }, .no_guess = TRUE };
  HunchMinehunterGame *game = new_game (settings, 1);

  assert_result (hunch_minehunter_game_reveal (game, 0), DONE);
  g_assert_true (hunch_minehunter_game_get_preparing (game));
  assert_signals (game, "preparing");
  return game;
}

static void
wait_for_field (HunchMinehunterGame *game)
{
  G_GNUC_UNUSED g_autoptr (HunchFieldMaker) maker = hunch_field_maker_new (game);

  while (hunch_minehunter_game_get_preparing (game))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_input_is_kept_for_afterwards (void)
{
  g_autoptr (HunchMinehunterGame) game = new_preparing_game (8, 8);

  hunch_minehunter_game_walk (game, 1, 0);
  hunch_minehunter_game_reveal (game, 1);
  hunch_minehunter_game_toggle_flag (game, 8);
  hunch_minehunter_game_toggle_flag (game, 9);
  hunch_minehunter_game_toggle_flag (game, 8);
  g_assert_cmpuint (hunch_minehunter_game_get_hunter (game), ==, 1);
  g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (game), ==, 0);

  wait_for_field (game);
  g_assert_cmpuint (hunch_minehunter_game_get_first_cell (game), ==, 0);
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 14);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 8).state, ==, HUNCH_CELL_COVERED);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 9).state, ==, HUNCH_CELL_FLAGGED);
}

static void
test_a_pause_loses_no_input (void)
{
  g_autoptr (HunchMinehunterGame) game = new_preparing_game (8, 8);

  hunch_minehunter_game_reveal (game, 1);
  hunch_game_set_paused (HUNCH_GAME (game), TRUE);
  assert_result (hunch_minehunter_game_reveal (game, 8), NOT_IN_PLAY);

  wait_for_field (game);
  g_assert_true (hunch_game_get_paused (HUNCH_GAME (game)));
  g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (game), ==, 2);
}

static void
test_failure_is_told_and_the_player_chooses (void)
{
  /* Too dense for an opening, so the corner's number cannot say which other cell is safe. */
  g_autoptr (HunchMinehunterGame) game = new_preparing_game (8, 62);

  hunch_minehunter_game_toggle_flag (game, 9);
  wait_for_field (game);
  assert_signals (game, "preparing no-field");
  assert_state (game, READY);
  g_assert_null (hunch_minehunter_game_get_field (game));
  g_assert_true (hunch_minehunter_game_get_settings (game)->no_guess);

  hunch_minehunter_game_allow_guessing (game);
  g_assert_false (hunch_minehunter_game_get_settings (game)->no_guess);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 0).state, ==, HUNCH_CELL_REVEALED);
}

static void
test_ending_during_the_wait (void)
{
  g_autoptr (HunchMinehunterGame) abandoned = new_preparing_game (8, 8);
  G_GNUC_UNUSED g_autoptr (HunchFieldMaker) maker = hunch_field_maker_new (abandoned);
  HunchMinehunterGame *dropped = new_preparing_game (8, 8);
  g_autoptr (HunchMinehunterGame) later = NULL;

  g_assert_finalize_object (hunch_field_maker_new (dropped));
  g_assert_finalize_object (dropped);
  hunch_game_give_up (HUNCH_GAME (abandoned));
  assert_signals (abandoned, "preparing state over played changed finished");

  later = new_preparing_game (16, 40);
  wait_for_field (later);
  assert_signals (abandoned, "");
  g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (abandoned), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/no-guess/input-is-kept-for-afterwards",
                   test_input_is_kept_for_afterwards);
  g_test_add_func ("/game/no-guess/a-pause-loses-no-input", test_a_pause_loses_no_input);
  g_test_add_func ("/game/no-guess/failure-is-told-and-the-player-chooses",
                   test_failure_is_told_and_the_player_chooses);
  g_test_add_func ("/game/no-guess/ending-during-the-wait", test_ending_during_the_wait);
  return g_test_run ();
}
