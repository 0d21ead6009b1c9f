#include "sample-games.h"

#include "records/formats/hunch-save.h"

#define N_SAMPLE_GAMES 60
#define N_TINY_GAMES 200

static const char *const fixtures[] = { "mastermind.game", "minehunter.game" };

static HunchGame *
read_text (const char *text)
{
  return hunch_save_read (text, strlen (text));
}

static void
assert_round_trip (HunchGame *game)
{
  g_autofree char *text = hunch_save_write (game);
  g_autoptr (HunchGame) copy = read_text (text);

  if (copy == NULL)
    g_test_message ("%s", text);
  assert_same_game (copy, game);
}

static void
test_round_trips (gconstpointer kind)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < N_SAMPLE_GAMES; i++)
    {
      g_autoptr (HunchGame) game = sample_game_new (GPOINTER_TO_UINT (kind), &random);

      hunch_game_set_elapsed_ms (game, hunch_random_below (&random, G_MAXINT));
      assert_round_trip (game);
      while (!hunch_game_is_over (game))
        {
          hunch_game_set_elapsed_ms (game, hunch_game_get_elapsed_ms (game) +
                                               hunch_random_below (&random, 5000));
          sample_game_act (game, &random);
          assert_round_trip (game);
        }
    }
}

static void
test_player_hides (void)
{
  HunchMastermindSettings settings = { { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE }, 8, TRUE };
  g_autoptr (HunchMastermindGame) game = hunch_mastermind_game_new (&settings, NULL);
  HunchTurn turn = { { { 0, 0, 1, 1 } }, { 1, 1 } };

  assert_round_trip (HUNCH_GAME (game));
  hunch_mastermind_game_play (game, &turn);
  assert_round_trip (HUNCH_GAME (game));

  turn.pins = (HunchPins){ 0, 0 };
  hunch_mastermind_game_play (game, &turn);
  hunch_mastermind_game_type (game, HUNCH_COLOR_CYAN);
  g_assert_cmpint (hunch_mastermind_game_get_phase (game), ==, HUNCH_PHASE_CONTRADICTED);
  assert_round_trip (HUNCH_GAME (game));

  hunch_game_give_up (HUNCH_GAME (game));
  assert_round_trip (HUNCH_GAME (game));
}

static void
test_no_other_rule_for_a_guessed_code (void)
{
  HunchMastermindSettings settings = { { HUNCH_PIN_RULE_ORIGINAL, 3, 3, TRUE }, 8, TRUE };
  g_autoptr (HunchMastermindGame) game = hunch_mastermind_game_new (&settings, NULL);
  HunchTurn first = { { { 0, 1, 2 } }, { 1, 1 } };

  hunch_mastermind_game_play (game, &first);
  hunch_mastermind_game_fill (game, &first.guess);
  hunch_mastermind_game_ask (game, &(HunchCode){ { 0, 0, 0 } });
  hunch_mastermind_game_set_pins (game, (HunchPins){ 1, 0 });
  g_assert_cmpint (hunch_mastermind_game_submit (game), ==, HUNCH_PEG_PINS_OF_OTHER_RULE);

  g_assert_cmpint (hunch_mastermind_game_switch_rule (game), ==, HUNCH_PEG_NOT_IN_PLAY);
  assert_round_trip (HUNCH_GAME (game));
}

/* The pins are often those of the player's code, under either rule. */
static void
answer_at_random (HunchMastermindGame *game, HunchRandom *random)
{
  HunchCodeRules rules = hunch_mastermind_game_get_settings (game)->rules;
  const HunchCode *code = &hunch_mastermind_game_get_draft (game)->row;
  const HunchCode *question = hunch_mastermind_game_get_question (game);
  HunchCode other = hunch_code_random (&rules, random);

  if (hunch_mastermind_game_get_phase (game) == HUNCH_PHASE_THINKING)
    hunch_mastermind_game_ask (game, &other);
  if (question == NULL)
    return;

  rules.pin_rule = hunch_random_below (random, 2);
  hunch_mastermind_game_set_pins (
      game,
      hunch_code_score (&rules, hunch_code_is_complete (&rules, code) ? code : &other, question));
  hunch_mastermind_game_submit (game);
}

static void
act_unusually (HunchMastermindGame *game, HunchRandom *random)
{
  static HunchPegResult (*const moves[]) (HunchMastermindGame * game) = {
    hunch_mastermind_game_undo,        hunch_mastermind_game_redo,
    hunch_mastermind_game_take_back,   hunch_mastermind_game_repeat_guess,
    hunch_mastermind_game_switch_rule, hunch_mastermind_game_switch_rule,
  };

  moves[hunch_random_below (random, G_N_ELEMENTS (moves))](game);
}

static void
test_round_trips_after_changes_of_mind (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < N_TINY_GAMES; i++)
    {
      HunchMastermindSettings settings = { { i % 2, 3, i % 3 == 1 ? 2 : 3, i % 3 != 0 },
                                           6,
                                           i % 5 != 0 };
      g_autoptr (HunchMastermindGame) game = hunch_mastermind_game_new_random (&settings, i);

      while (!hunch_game_is_over (HUNCH_GAME (game)))
        {
          guint choice = hunch_random_below (&random, 4);

          if (choice == 0)
            act_unusually (game, &random);
          else if (choice == 1)
            answer_at_random (game, &random);
          else
            sample_game_act (HUNCH_GAME (game), &random);
          assert_round_trip (HUNCH_GAME (game));
        }
    }
}

static void
act_by_pointer (HunchMinehunterGame *game, HunchRandom *random)
{
  guint n_cells = hunch_field_size_count_cells (&hunch_minehunter_game_get_settings (game)->size);
  guint cell = hunch_random_below (random, n_cells);
  guint choice = hunch_random_below (random, 8);

  if (choice == 0)
    hunch_minehunter_game_set_flag_in_hand (game, !hunch_minehunter_game_get_flag_in_hand (game));
  else if (choice == 1)
    hunch_minehunter_game_move_flag (game, hunch_random_below (random, n_cells), cell);
  else if (choice == 2)
    hunch_minehunter_game_move_flag (game, HUNCH_NO_CELL, cell);
  else if (choice == 3)
    hunch_minehunter_game_move_flag (game, cell, HUNCH_NO_CELL);
  else if (choice == 4 || !hunch_minehunter_game_get_rules (game)->classic_input)
    hunch_minehunter_game_click (game, cell);
  else
    hunch_minehunter_game_use_mouse (game, hunch_random_below (random, HUNCH_MOUSE_CANCEL + 1),
                                     cell);
}

static void
play_with_round_trips (HunchMinehunterGame *game, HunchRandom *random)
{
  while (!hunch_game_is_over (HUNCH_GAME (game)))
    {
      hunch_game_set_elapsed_ms (HUNCH_GAME (game),
                                 hunch_game_get_elapsed_ms (HUNCH_GAME (game)) + 1);
      if (hunch_random_below (random, 2) == 0)
        act_by_pointer (game, random);
      else
        sample_game_act (HUNCH_GAME (game), random);
      assert_round_trip (HUNCH_GAME (game));
    }
}

/* On these a flag is often right by chance, even one that was planted before there were mines. */
static void
test_round_trips_on_tiny_fields (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < N_TINY_GAMES; i++)
    {
      HunchMinehunterSettings settings = { { 4, 4, 1 + i % 5 * i % 15 },
                                           i % 2,
                                           .question_marks = i % 3 == 0 };
      g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new (&settings, i);
      g_autoptr (HunchMinehunterGame) taken_back = NULL;

      play_with_round_trips (game, &random);
      taken_back = hunch_minehunter_game_new_taken_back (game);
      if (taken_back != NULL)
        play_with_round_trips (taken_back, &random);
    }
}

static void
test_version_1_mastermind (void)
{
  g_autofree char *text = read_fixture ("mastermind.game");
  g_autoptr (HunchGame) game = read_text (text);
  HunchMastermindGame *mastermind = HUNCH_MASTERMIND_GAME (game);
  const HunchDraft *draft = hunch_mastermind_game_get_draft (mastermind);

  g_assert_cmpstr (hunch_game_get_id (game), ==, "0b7c1e52-6f0a-4c3e-9d41-2a8f5e7b9c10");
  g_assert_cmpstr (hunch_game_get_day (game), ==, "2027-01-31");
  g_assert_cmpuint (hunch_game_get_elapsed_ms (game), ==, 41250);
  g_assert_true (hunch_game_get_assisted (game));
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (mastermind), ==, 2);
  g_assert_cmpuint (draft->row.pegs[1], ==, HUNCH_COLOR_GREEN);
  g_assert_cmpuint (draft->row.pegs[2], ==, HUNCH_COLOR_NONE);
  g_assert_cmpuint (hunch_code_notes_get_absent (&draft->notes), ==, 1U << HUNCH_COLOR_CYAN);
  g_assert_cmpuint (hunch_game_get_move_time (game, 1), ==, HUNCH_NO_TIME);
  assert_round_trip (game);
}

static void
test_version_1_minehunter (void)
{
  g_autofree char *text = read_fixture ("minehunter.game");
  g_autoptr (HunchGame) game = read_text (text);
  HunchMinehunterGame *minehunter = HUNCH_MINEHUNTER_GAME (game);

  g_assert_true (hunch_game_get_paused (game));
  g_assert_cmpuint (hunch_minehunter_game_get_score (minehunter), ==, 4);
  g_assert_cmpuint (hunch_minehunter_game_get_flags_left (minehunter), ==, 2);
  g_assert_cmpuint (hunch_minehunter_game_get_hunter (minehunter), ==, 6);
  g_assert_cmpint (hunch_minehunter_game_get_cell (minehunter, 6).number, ==, 1);
  g_assert_true (hunch_minehunter_game_get_cell (minehunter, 7).hinted);
  g_assert_cmpuint (hunch_game_get_move_time (game, 5), ==, HUNCH_NO_TIME);

  /* It goes on with timed moves after those that have no time. */
  hunch_game_set_paused (game, FALSE);
  hunch_minehunter_game_walk (minehunter, 0, 1);
  g_assert_cmpuint (hunch_game_get_move_time (game, 6), ==, 18004);
  g_assert_cmpuint (hunch_minehunter_game_get_steps (minehunter), ==, 10);
  assert_round_trip (game);
}

static void
test_version_1_retry (void)
{
  g_autofree char *original = read_fixture ("mastermind.game");
  g_autoptr (GString) text = g_string_new_len (original, strrchr (original, ' ') - original);
  g_autoptr (HunchGame) game = NULL;

  g_assert_cmpuint (g_string_replace (text, "origin daily", "origin retry", 1), ==, 1);
  hunch_format_seal (text, 0);
  game = read_text (text->str);
  g_assert_cmpint (hunch_game_get_origin (game), ==, HUNCH_ORIGIN_DAILY);
  g_assert_true (hunch_game_get_retry (game));
  assert_round_trip (game);
}

static void
test_cut_or_altered (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (fixtures); i++)
    {
      g_autofree char *text = g_strchomp (read_fixture (fixtures[i]));

      for (gsize at = 0; at < strlen (text); at++)
        {
          /* A copy of the exact size lets the sanitizers see a read past its end. */
          g_autofree char *cut = g_memdup2 (text, MAX (at, 1));

          g_assert_null (hunch_save_read (cut, at));
          text[at] ^= 0x40;
          g_assert_null (read_text (text));
          text[at] ^= 0x40;
        }
    }
}

static void
test_other_systems (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (fixtures); i++)
    {
      g_autofree char *text = read_fixture (fixtures[i]);
      g_autoptr (HunchGame) expected = read_text (text);
      g_autoptr (GString) changed = g_string_new (text);
      g_autoptr (HunchGame) game = NULL;

      g_string_replace (changed, "\n", " \r\n", 0);
      g_string_prepend (changed, "\xef\xbb\xbf");
      game = read_text (changed->str);
      assert_same_game (game, expected);
    }
}

/* With a checksum that fits, so that it is the replay that decides. */
static gboolean
is_read_with (const char *fixture, const char *old, const char *new)
{
  g_autofree char *original = read_fixture (fixture);
  g_autoptr (GString) text = g_string_new_len (original, strrchr (original, ' ') - original);
  g_autoptr (HunchGame) game = NULL;

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  hunch_format_seal (text, 0);
  game = read_text (text->str);
  return game != NULL;
}

static void
test_against_the_rules (void)
{
  static const char *const changes[][3] = {
    { "mastermind.game", "game 1", "game 3" },
    { "mastermind.game", "id 0b7c1e52", "id ../../xy" },
    { "mastermind.game", "4x6x8", "4x6x99" },
    { "mastermind.game", "original", "original-unique" },
    { "mastermind.game", "secret 1333", "secret 1337" },
    { "mastermind.game", "guess 6631", "guess 66.1" },
    { "mastermind.game", "pins 1 3", "pins 1 0" },
    { "mastermind.game", "dot 2", "dot 4" },
    { "mastermind.game", "selected 2", "selected 6" },
    { "mastermind.game", "playing", "won" },
    { "mastermind.game", "01-31", "02-31" },
    { "mastermind.game", "clock 41250", "clock -1" },
    { "mastermind.game", "assisted", "assisted twice" },
    { "minehunter.game", "5x4x3", "5x4x4" },
    { "minehunter.game", "...*.\n", "...*\n" },
    { "minehunter.game", "R6", "R20" },
    { "minehunter.game", "R6", "R0" },
    { "minehunter.game", "R0 R6", "R0@9 R6@8" },
    { "minehunter.game", "R6", "R6@" },
    { "minehunter.game", "R6", "R3" },
    { "minehunter.game", "H7", "H7 H8" },
    { "minehunter.game", "field\n...*.\n.....\n*....\n....*\n", "" },
    { "minehunter.game", "hunter 6", "hunter 20" },
  };

  g_assert_true (is_read_with ("minehunter.game", "hunter 6", "hunter 19"));
  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    if (is_read_with (changes[i][0], changes[i][1], changes[i][2]))
      g_test_fail_printf ("“%s” was accepted", changes[i][2]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/save/round-trips/mastermind",
                        GUINT_TO_POINTER (HUNCH_GAME_KIND_MASTERMIND), test_round_trips);
  g_test_add_data_func ("/save/round-trips/minehunter",
                        GUINT_TO_POINTER (HUNCH_GAME_KIND_MINEHUNTER), test_round_trips);
  g_test_add_func ("/save/round-trips/player-hides", test_player_hides);
  g_test_add_func ("/save/round-trips/guessed-code", test_no_other_rule_for_a_guessed_code);
  g_test_add_func ("/save/round-trips/tiny-fields", test_round_trips_on_tiny_fields);
  g_test_add_func ("/save/round-trips/changes-of-mind", test_round_trips_after_changes_of_mind);
  g_test_add_func ("/save/version-1/mastermind", test_version_1_mastermind);
  g_test_add_func ("/save/version-1/minehunter", test_version_1_minehunter);
  g_test_add_func ("/save/version-1/retry", test_version_1_retry);
  g_test_add_func ("/save/cut-or-altered", test_cut_or_altered);
  g_test_add_func ("/save/other-systems", test_other_systems);
  g_test_add_func ("/save/against-the-rules", test_against_the_rules);

  return g_test_run ();
}
