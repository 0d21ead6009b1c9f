/* The player hides the code, and the computer guesses. */

#include "peg-play.h"
#include "play/hunch-codebreaker.h"

static HunchMastermindGame *
new_hiding_game (HunchPinRule pin_rule, guint n_tries)
{
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_EASY, pin_rule);

  settings.n_tries = n_tries;
  settings.player_hides = TRUE;
  return hunch_mastermind_game_new (&settings, NULL);
}

static HunchCode
wait_for_question (HunchMastermindGame *game)
{
  G_GNUC_UNUSED g_autoptr (HunchCodebreaker) codebreaker = hunch_codebreaker_new (game);

  while (hunch_mastermind_game_get_phase (game) == HUNCH_PHASE_THINKING)
    g_main_context_iteration (NULL, TRUE);

  assert_phase (game, ANSWERING);
  return *hunch_mastermind_game_get_question (game);
}

static void
answer (HunchMastermindGame *game, HunchPins pins)
{
  wait_for_question (game);
  assert_result (hunch_mastermind_game_set_pins (game, pins), DONE);
  assert_result (hunch_mastermind_game_submit (game), DONE);
}

/* A turn as a saved game has it, so that the test chooses the guess. */
static void
play (HunchMastermindGame *game, const char *guess, guint8 black, guint8 white)
{
  HunchTurn turn = { read_code (game, guess), { black, white } };

  assert_result (hunch_mastermind_game_play (game, &turn), DONE);
}

static void
test_the_computer_cracks_the_code (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < 6; i++)
    {
      g_autoptr (HunchMastermindGame) game = new_hiding_game (i % 2, 8);
      const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
      HunchCode secret = hunch_code_random (rules, &random);

      g_assert_null (hunch_mastermind_game_get_secret (game));
      while (!hunch_game_is_over (HUNCH_GAME (game)))
        {
          HunchCode question = wait_for_question (game);

          answer (game, hunch_code_score (rules, &secret, &question));
        }

      assert_state (game, LOST);
      g_assert_true (hunch_code_equal (rules, hunch_mastermind_game_get_answer (game), &secret));
    }
}

static void
test_outlasting_the_computer_wins (void)
{
  g_autoptr (HunchMastermindGame) game = new_hiding_game (HUNCH_PIN_RULE_CLASSIC, 4);

  play (game, "1111", 1, 0);
  play (game, "2222", 1, 0);
  play (game, "3333", 1, 0);
  play (game, "4444", 1, 0);
  assert_state (game, WON);
  g_assert_null (hunch_mastermind_game_get_answer (game));
}

static void
test_the_player_only_answers (void)
{
  g_autoptr (HunchMastermindGame) game = new_hiding_game (HUNCH_PIN_RULE_CLASSIC, 8);

  g_assert_null (hunch_mastermind_game_get_question (game));
  assert_result (hunch_mastermind_game_set_pins (game, (HunchPins){ 1, 0 }), NOT_IN_PLAY);
  assert_result (hunch_mastermind_game_submit (game), NOT_IN_PLAY);

  wait_for_question (game);
  assert_state (game, READY);
  assert_result (hunch_mastermind_game_repeat_guess (game), NOT_IN_PLAY);
  assert_result (hunch_mastermind_game_set_pins (game, (HunchPins){ 3, 2 }), TOO_MANY_PINS);
  assert_result (hunch_mastermind_game_take_back (game), NOTHING_TO_TAKE_BACK);
}

static void
test_taking_an_answer_back (void)
{
  g_autoptr (HunchMastermindGame) game = new_hiding_game (HUNCH_PIN_RULE_CLASSIC, 8);
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  const HunchPins pins = { 1, 1 };
  HunchCode question = wait_for_question (game);

  answer (game, pins);
  signal_log_attach (game);
  assert_result (hunch_mastermind_game_take_back (game), DONE);
  assert_signals (game, "n-turns phase played changed");
  assert_phase (game, ANSWERING);
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 0);
  g_assert_true (hunch_code_equal (rules, hunch_mastermind_game_get_question (game), &question));
  g_assert_true (hunch_pins_equal (hunch_mastermind_game_get_draft (game)->pins, pins));
}

static void
test_a_contradiction_is_traced_to_its_row (void)
{
  g_autoptr (HunchMastermindGame) game = new_hiding_game (HUNCH_PIN_RULE_CLASSIC, 8);
  HunchPins pins;

  play (game, "1111", 3, 0);
  assert_phase (game, THINKING);
  play (game, "2222", 2, 0);
  assert_phase (game, CONTRADICTED);
  assert_state (game, PLAYING);

  type_pegs (game, "112");
  g_assert_false (hunch_mastermind_game_get_correction (game, 0, &pins));
  type_pegs (game, "2");
  assert_code (game, hunch_mastermind_game_get_answer (game), "1122");
  g_assert_false (hunch_mastermind_game_get_correction (game, 1, &pins));
  g_assert_true (hunch_mastermind_game_get_correction (game, 0, &pins));
  g_assert_true (hunch_pins_equal (pins, (HunchPins){ 2, 0 }));

  assert_result (hunch_mastermind_game_take_back (game), DONE);
  assert_code (game, hunch_mastermind_game_get_question (game), "2222");
  assert_result (hunch_mastermind_game_submit (game), DONE);
  assert_phase (game, CONTRADICTED);

  hunch_mastermind_game_take_back (game);
  hunch_mastermind_game_take_back (game);
  answer (game, (HunchPins){ 2, 0 });
  assert_phase (game, THINKING);
}

static HunchPegResult
give_pins (HunchMastermindGame *game, const char *guess, guint8 black, guint8 white)
{
  HunchCode question = read_code (game, guess);

  if (hunch_mastermind_game_get_phase (game) == HUNCH_PHASE_THINKING)
    hunch_mastermind_game_ask (game, &question);
  assert_result (hunch_mastermind_game_set_pins (game, (HunchPins){ black, white }), DONE);
  return hunch_mastermind_game_submit (game);
}

static void
test_pins_are_checked_against_a_code_set_first (void)
{
  g_autoptr (HunchMastermindGame) game = new_hiding_game (HUNCH_PIN_RULE_ORIGINAL, 8);

  type_pegs (game, "1333");
  assert_result (give_pins (game, "1111", 2, 0), WRONG_PINS);
  g_assert_false (hunch_mastermind_game_suits_other_rule (game));
  assert_result (hunch_mastermind_game_switch_rule (game), NOT_IN_PLAY);
  assert_result (give_pins (game, "1111", 1, 3), DONE);
  assert_code (game, hunch_mastermind_game_get_answer (game), "1333");
}

static void
test_switching_the_rule_with_a_code (void)
{
  g_autoptr (HunchMastermindGame) game = new_hiding_game (HUNCH_PIN_RULE_ORIGINAL, 8);
  const HunchTurn *turns;
  guint n_turns;

  type_pegs (game, "1333");
  give_pins (game, "1111", 1, 3);
  assert_result (give_pins (game, "1122", 1, 0), PINS_OF_OTHER_RULE);
  assert_result (hunch_mastermind_game_switch_rule (game), DONE);

  turns = hunch_mastermind_game_get_turns (game, &n_turns);
  g_assert_cmpint (hunch_mastermind_game_get_settings (game)->rules.pin_rule, ==,
                   HUNCH_PIN_RULE_CLASSIC);
  g_assert_cmpuint (n_turns, ==, 2);
  g_assert_true (hunch_pins_equal (turns[0].pins, (HunchPins){ 1, 0 }));
  assert_phase (game, THINKING);
}

static void
test_switching_the_rule_with_a_code_in_mind (void)
{
  g_autoptr (HunchMastermindGame) game = new_hiding_game (HUNCH_PIN_RULE_ORIGINAL, 8);

  play (game, "1111", 1, 0);
  assert_phase (game, CONTRADICTED);
  g_assert_true (hunch_mastermind_game_suits_other_rule (game));

  /* Under neither rule does this code earn those pins. */
  type_pegs (game, "2333");
  g_assert_false (hunch_mastermind_game_suits_other_rule (game));
  type_pegs (game, "1");
  assert_result (hunch_mastermind_game_switch_rule (game), DONE);
  assert_phase (game, THINKING);
}

static void
test_impossible_pins_do_not_end_the_game (void)
{
  g_autoptr (HunchMastermindGame) game = new_hiding_game (HUNCH_PIN_RULE_CLASSIC, 8);

  play (game, "1234", 3, 1);
  assert_phase (game, CONTRADICTED);

  hunch_mastermind_game_take_back (game);
  answer (game, (HunchPins){ 0, 0 });
  play (game, "1111", 4, 0);
  assert_phase (game, CONTRADICTED);
}

static void
test_ending_while_the_computer_thinks (void)
{
  g_autoptr (HunchMastermindGame) abandoned = new_hiding_game (HUNCH_PIN_RULE_ORIGINAL, 8);
  HunchMastermindGame *dropped = new_hiding_game (HUNCH_PIN_RULE_ORIGINAL, 8);
  G_GNUC_UNUSED g_autoptr (HunchCodebreaker) codebreaker = hunch_codebreaker_new (abandoned);
  g_autoptr (HunchMastermindGame) later = NULL;

  g_assert_finalize_object (hunch_codebreaker_new (dropped));
  g_assert_finalize_object (dropped);
  hunch_game_give_up (HUNCH_GAME (abandoned));

  later = new_hiding_game (HUNCH_PIN_RULE_ORIGINAL, 8);
  wait_for_question (later);
  assert_phase (abandoned, OVER);
  g_assert_null (hunch_mastermind_game_get_question (abandoned));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/hiding/the-computer-cracks-the-code", test_the_computer_cracks_the_code);
  g_test_add_func ("/game/hiding/outlasting-the-computer-wins", test_outlasting_the_computer_wins);
  g_test_add_func ("/game/hiding/the-player-only-answers", test_the_player_only_answers);
  g_test_add_func ("/game/hiding/taking-an-answer-back", test_taking_an_answer_back);
  g_test_add_func ("/game/hiding/a-contradiction-is-traced-to-its-row",
                   test_a_contradiction_is_traced_to_its_row);
  g_test_add_func ("/game/hiding/pins-are-checked-against-a-code-set-first",
                   test_pins_are_checked_against_a_code_set_first);
  g_test_add_func ("/game/hiding/switching-the-rule-with-a-code",
                   test_switching_the_rule_with_a_code);
  g_test_add_func ("/game/hiding/switching-the-rule-with-a-code-in-mind",
                   test_switching_the_rule_with_a_code_in_mind);
  g_test_add_func ("/game/hiding/impossible-pins-do-not-end-the-game",
                   test_impossible_pins_do_not_end_the_game);
  g_test_add_func ("/game/hiding/ending-while-the-computer-thinks",
                   test_ending_while_the_computer_thinks);
  return g_test_run ();
}
