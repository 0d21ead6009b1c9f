/* Turns, endings and whole games. */

#include "peg-play.h"

static HunchPins
last_pins (HunchMastermindGame *game)
{
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);

  g_assert_cmpuint (n_turns, >, 0);
  return turns[n_turns - 1].pins;
}

static void
test_four_black_pins_win (void)
{
  g_autoptr (HunchMastermindGame) game = new_game (HUNCH_LEVEL_REGULAR, "1333");

  assert_state (game, READY);
  submit_guess (game, "1111");
  g_assert_true (hunch_pins_equal (last_pins (game), (HunchPins){ 1, 3 }));
  assert_state (game, PLAYING);
  assert_row (game, "....", 0);
  g_assert_null (hunch_mastermind_game_get_answer (game));

  submit_guess (game, "1333");
  g_assert_true (hunch_pins_equal (last_pins (game), (HunchPins){ 4, 0 }));
  assert_state (game, WON);
  assert_code (game, hunch_mastermind_game_get_answer (game), "1333");
  assert_result (hunch_mastermind_game_type (game, HUNCH_COLOR_RED), NOT_IN_PLAY);
  assert_result (hunch_mastermind_game_submit (game), NOT_IN_PLAY);
}

static void
test_the_eighth_try_is_the_last (void)
{
  g_autoptr (HunchMastermindGame) lost = new_game (HUNCH_LEVEL_EASY, "1234");
  g_autoptr (HunchMastermindGame) won = NULL;

  for (guint i = 0; i < 7; i++)
    submit_guess (lost, "5555");
  assert_state (lost, PLAYING);
  g_assert_null (hunch_mastermind_game_get_answer (lost));

  submit_guess (lost, "5555");
  assert_state (lost, LOST);
  assert_code (lost, hunch_mastermind_game_get_answer (lost), "1234");
  g_assert_false (hunch_mastermind_game_get_gave_up (lost));

  won = HUNCH_MASTERMIND_GAME (hunch_game_replay (HUNCH_GAME (lost), 7));
  submit_guess (won, "1234");
  assert_state (won, WON);
}

static void
test_blank_is_a_peg (void)
{
  g_autoptr (HunchMastermindGame) game = new_game (HUNCH_LEVEL_DIFFICULT, "7172");

  type_pegs (game, "77.3");
  assert_result (hunch_mastermind_game_submit (game), ROW_NOT_FULL);
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 0);
  assert_row (game, "77.3", 0);

  submit_guess (game, "7733");
  g_assert_true (hunch_pins_equal (last_pins (game), (HunchPins){ 1, 1 }));
}

static void
test_a_full_row_waits (void)
{
  g_autoptr (HunchMastermindGame) game = new_game (HUNCH_LEVEL_EASY, "1234");

  type_pegs (game, "1234");
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 0);
  assert_state (game, PLAYING);
}

static void
test_a_peg_in_the_next_row_submits (void)
{
  g_autoptr (HunchMastermindGame) game = new_game (HUNCH_LEVEL_EASY, "1234");

  type_pegs (game, "111");
  assert_result (hunch_mastermind_game_place (game, 1, 2, HUNCH_COLOR_BLUE), ROW_NOT_FULL);
  type_pegs (game, "1");
  assert_result (hunch_mastermind_game_place (game, 2, 2, HUNCH_COLOR_BLUE), NOT_THE_ACTIVE_ROW);
  assert_result (hunch_mastermind_game_place (game, 1, 2, HUNCH_COLOR_NONE), NOT_THE_ACTIVE_ROW);
  assert_result (hunch_mastermind_game_place (game, 1, 2, HUNCH_COLOR_CYAN), INVALID);
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 0);

  assert_result (hunch_mastermind_game_place (game, 1, 2, HUNCH_COLOR_BLUE), DONE);
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 1);
  assert_row (game, "..2.", 3);
  assert_result (hunch_mastermind_game_place (game, 0, 0, HUNCH_COLOR_BLUE), NOT_THE_ACTIVE_ROW);

  type_pegs (game, "4123");
  assert_result (hunch_mastermind_game_place (game, 2, 0, HUNCH_COLOR_BLUE), DONE);
  assert_state (game, WON);
  assert_row (game, "....", 0);
}

static void
test_pause_and_give_up (void)
{
  g_autoptr (HunchMastermindGame) game = new_game (HUNCH_LEVEL_EASY, "1234");

  type_pegs (game, "1234");
  hunch_game_set_paused (HUNCH_GAME (game), TRUE);
  assert_result (hunch_mastermind_game_submit (game), NOT_IN_PLAY);
  assert_result (hunch_mastermind_game_backspace (game), NOT_IN_PLAY);
  g_assert_false (hunch_mastermind_game_can_undo (game));

  hunch_game_give_up (HUNCH_GAME (game));
  assert_state (game, LOST);
  g_assert_true (hunch_mastermind_game_get_gave_up (game));
  assert_code (game, hunch_mastermind_game_get_answer (game), "1234");
}

static void
test_a_guess_may_repeat_where_the_secret_may_not (void)
{
  const HunchMastermindSettings settings = { { HUNCH_PIN_RULE_CLASSIC, 6, 10, .repeats = FALSE },
                                             .n_tries = 16 };
  g_autoptr (HunchMastermindGame) game =
      hunch_mastermind_game_new (&settings, &(HunchCode){ { 9, 8, 7, 6, 5, 4 } });

  for (guint i = 0; i < 15; i++)
    submit_guess (game, "008811");
  g_assert_true (hunch_pins_equal (last_pins (game), (HunchPins){ 2, 0 }));
  submit_guess (game, "098765");
  assert_state (game, WON);
}

static void
test_notifications (void)
{
  HunchMastermindGame *game = new_game (HUNCH_LEVEL_EASY, "1234");
  guint n_turns, phase, selected_color;

  hunch_game_set_attended (HUNCH_GAME (game), TRUE);
  hunch_mastermind_game_select_color (game, HUNCH_COLOR_GREEN);
  hunch_mastermind_game_select_color (game, HUNCH_COLOR_GREEN);
  hunch_mastermind_game_move_dot (game, 1);
  assert_signals (game, "attended selected-color played changed played changed");

  type_pegs (game, "1");
  assert_signals (game, "clock-running state played changed");
  hunch_mastermind_game_submit (game);
  assert_signals (game, "refused");

  submit_guess (game, "1111");
  assert_signals (game, "played changed n-turns played changed");
  submit_guess (game, "1234");
  assert_signals (game,
                  "played changed phase n-turns clock-running state over played changed finished");

  g_object_get (game, "n-turns", &n_turns, "phase", &phase, "selected-color", &selected_color,
                NULL);
  g_assert_cmpuint (n_turns, ==, 2);
  g_assert_cmpuint (phase, ==, HUNCH_PHASE_OVER);
  g_assert_cmpuint (selected_color, ==, HUNCH_COLOR_GREEN);
  g_assert_finalize_object (game);
}

static HunchMastermindSettings
random_settings (HunchRandom *random)
{
  HunchMastermindSettings settings = { 0 };

  while (!hunch_mastermind_settings_are_valid (&settings))
    {
      settings.rules.pin_rule = hunch_random_below (random, 2);
      settings.rules.n_pegs = hunch_random_below (random, HUNCH_MAX_PEGS + 1);
      settings.rules.n_colors = hunch_random_below (random, HUNCH_MAX_COLORS + 1);
      settings.rules.repeats = hunch_random_below (random, 2) == 1;
      settings.n_tries = hunch_random_below (random, HUNCH_MAX_TRIES + 1);
    }

  return settings;
}

/* Some of the rows, holes and colours are ones that the game does not have. */
static HunchPegResult
act_at_random (HunchMastermindGame *game, HunchRandom *random)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  guint row = hunch_mastermind_game_get_n_turns (game) + hunch_random_below (random, 3);
  guint hole = hunch_random_below (random, rules->n_pegs + 1);
  HunchColor color = hunch_random_below (random, rules->n_colors + 1);

  switch (hunch_random_below (random, 16))
    {
    case 0:
      return hunch_mastermind_game_place (game, row, hole, color);
    case 1:
      return hunch_mastermind_game_backspace (game);
    case 2:
      return hunch_mastermind_game_swap (game, hole, 0);
    case 3:
      return hunch_mastermind_game_repeat_guess (game);
    case 4:
      return hunch_mastermind_game_move_dot (game, (int) hole - 2);
    case 5:
      return hunch_mastermind_game_toggle_hold (game, hole);
    case 6:
      return hunch_mastermind_game_toggle_cross (game, color);
    case 7:
      return hunch_mastermind_game_undo (game);
    case 8:
      return hunch_mastermind_game_redo (game);
    case 9:
      return hunch_mastermind_game_submit (game);
    default:
      return hunch_mastermind_game_type (game, color);
    }
}

/* The replay scores each guess anew, and takes no draft that breaks a rule. */
static void
check_invariants (HunchMastermindGame *game)
{
  const HunchMastermindSettings *settings = hunch_mastermind_game_get_settings (game);
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);
  g_autoptr (HunchMastermindGame) replay =
      HUNCH_MASTERMIND_GAME (hunch_game_replay (HUNCH_GAME (game), n_turns));
  gboolean cracked = n_turns > 0 && hunch_code_equal (&settings->rules, &turns[n_turns - 1].guess,
                                                      hunch_mastermind_game_get_secret (game));
  gboolean over = hunch_game_is_over (HUNCH_GAME (game));
  const HunchTurn *replayed;
  guint n_replayed;

  g_assert_cmpint (over, ==, cracked || n_turns == settings->n_tries);
  g_assert_cmpint (hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_WON, ==, cracked);
  g_assert_cmpint (hunch_mastermind_game_get_answer (game) != NULL, ==, over);

  g_assert_cmpint (hunch_game_is_over (HUNCH_GAME (replay)), ==, over);
  replayed = hunch_mastermind_game_get_turns (replay, &n_replayed);
  g_assert_cmpmem (replayed, n_replayed * sizeof *turns, turns, n_turns * sizeof *turns);
  g_assert_true (
      hunch_mastermind_game_restore_draft (replay, hunch_mastermind_game_get_draft (game)));
}

static void
test_random_play (void)
{
  HunchRandom random = hunch_random_from_seed (1);
  guint n_won = 0;

  for (guint seed = 0; seed < 100; seed++)
    {
      HunchMastermindSettings settings = random_settings (&random);
      HunchMastermindGame *game = hunch_mastermind_game_new_random (&settings, seed);

      signal_log_attach (game);
      while (!hunch_game_is_over (HUNCH_GAME (game)))
        {
          HunchPegResult result = act_at_random (game, &random);
          g_autofree char *signals = signal_log_take (game);

          if (result == HUNCH_PEG_DONE)
            g_assert_nonnull (strstr (signals, "played changed"));
          else
            g_assert_cmpstr (signals, ==, "refused");
          check_invariants (game);
        }

      n_won += hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_WON;
      g_assert_finalize_object (game);
    }

  g_assert_cmpuint (n_won, >, 0);
  g_assert_cmpuint (n_won, <, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/four-black-pins-win", test_four_black_pins_win);
  g_test_add_func ("/game/the-eighth-try-is-the-last", test_the_eighth_try_is_the_last);
  g_test_add_func ("/game/blank-is-a-peg", test_blank_is_a_peg);
  g_test_add_func ("/game/a-full-row-waits", test_a_full_row_waits);
  g_test_add_func ("/game/a-peg-in-the-next-row-submits", test_a_peg_in_the_next_row_submits);
  g_test_add_func ("/game/pause-and-give-up", test_pause_and_give_up);
  g_test_add_func ("/game/a-guess-may-repeat-where-the-secret-may-not",
                   test_a_guess_may_repeat_where_the_secret_may_not);
  g_test_add_func ("/game/notifications", test_notifications);
  g_test_add_func ("/game/random-play", test_random_play);
  return g_test_run ();
}
