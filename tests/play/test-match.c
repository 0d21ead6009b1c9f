/* A match for two players. */

#include "play/hunch-session.h"
#include "tests/records/records-fixture.h"

static HunchMatch *
begin (Fixture *fixture, const char *first, const char *second, guint n_rounds)
{
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_REGULAR, HUNCH_PIN_RULE_CLASSIC);
  HunchMatch *match = hunch_match_get (fixture->records);

  hunch_match_begin (match, &settings, (const char *[]){ first, second }, n_rounds);
  return match;
}

/* The code is 1234. */
static HunchGame *
hide (HunchMatch *match)
{
  g_assert_cmpint (hunch_match_get_stage (match), ==, HUNCH_MATCH_HIDING);
  g_assert_true (hunch_match_hide_code (match, &(HunchCode){ { 0, 1, 2, 3 } }));
  g_assert_cmpint (hunch_match_get_stage (match), ==, HUNCH_MATCH_GUESSING);
  return g_object_ref (hunch_match_get_game (match));
}

static void
play_round (HunchMatch *match, guint n_misses)
{
  g_autoptr (HunchGame) game = hide (match);

  for (guint i = 0; i < n_misses; i++)
    hunch_mastermind_game_play (HUNCH_MASTERMIND_GAME (game), &(HunchTurn){ 0 });
  if (!hunch_game_is_over (game))
    sample_mastermind_win (game);
}

static void
test_scoring (Fixture *fixture, gconstpointer unused)
{
  HunchMatch *match = begin (fixture, "Ada", "Ben", 4);
  g_autoptr (HunchGame) last = NULL;

  g_assert_false (hunch_match_hide_code (match, &(HunchCode){ { 0, 1, 2, HUNCH_COLOR_NONE } }));
  play_round (match, 2);
  g_assert_cmpuint (hunch_match_get_score (match, 0), ==, 3);
  g_assert_cmpint (hunch_match_get_leader (match), ==, 0);

  /* Cracked with the last try, not cracked, and given up. */
  play_round (match, 7);
  play_round (match, 8);
  last = hide (match);
  hunch_game_give_up (last);

  g_assert_cmpint (hunch_match_get_stage (match), ==, HUNCH_MATCH_OVER);
  g_assert_cmpuint (hunch_match_get_score (match, 0), ==, 3 + 9);
  g_assert_cmpuint (hunch_match_get_score (match, 1), ==, 8 + 9);
  g_assert_cmpint (hunch_match_get_leader (match), ==, 1);
  g_assert_cmpuint (count_games (fixture->records), ==, 0);
}

static void
test_resuming (Fixture *fixture, gconstpointer unused)
{
  HunchMatch *match = begin (fixture, "Ada", "Ben", 2);
  g_autoptr (HunchGame) resumed = NULL;

  play_round (match, 1);
  relaunch (fixture);
  match = hunch_match_get (fixture->records);
  g_object_unref (hide (match));
  sample_mastermind_guess (hunch_match_get_game (match), "1111");

  relaunch (fixture);
  resumed = hunch_records_load_last_game (fixture->records, HUNCH_GAME_KIND_MASTERMIND);
  match = hunch_match_get (fixture->records);
  g_assert_true (resumed == hunch_match_get_game (match));
  sample_mastermind_win (resumed);
  g_assert_cmpint (hunch_match_get_stage (match), ==, HUNCH_MATCH_OVER);
  g_assert_cmpuint (hunch_match_get_score (match, 1), ==, 2);
  g_assert_cmpint (hunch_match_get_leader (match), ==, HUNCH_MATCH_TIE);
}

static void
test_no_help (Fixture *fixture, gconstpointer unused)
{
  HunchMatch *match = begin (fixture, "Ada", "Ben", 2);
  g_autoptr (HunchGame) game = hide (match);
  g_autoptr (HunchSession) session = hunch_session_new (fixture->records, game);

  g_assert_true (hunch_session_get_match (session) == match);
  g_assert_false (hunch_session_can_help (session, HUNCH_HELP_HINT));
  hunch_session_ask_for_help (session, HUNCH_HELP_EXPLAIN);
  g_assert_false (hunch_coach_get_open (hunch_session_get_coach (session)));
  g_assert_false (hunch_worker_get_busy (hunch_session_get_worker (session)));
}

static void
test_ending_early (Fixture *fixture, gconstpointer unused)
{
  HunchMatch *match = begin (fixture, "Ada", "Ben", 2);

  g_object_unref (hide (match));
  hunch_match_end (match);
  relaunch (fixture);

  match = hunch_match_get (fixture->records);
  g_assert_cmpint (hunch_match_get_stage (match), ==, HUNCH_MATCH_NONE);
  g_assert_cmpuint (hunch_match_get_score (match, 0), ==, 0);
  g_assert_cmpstr (hunch_match_get_record (match)->names[1], ==, "Ben");
  g_assert_null (hunch_records_load_last_game (fixture->records, HUNCH_GAME_KIND_MASTERMIND));
}

static void
test_names (Fixture *fixture, gconstpointer unused)
{
  static const char *const names[][2] = {
    { "", "" },
    { "  Zoë <b>&%s\n", "Zoë <b>&%s" },
    { "name=\nrounds 2", "name= rounds 2" },
    { "🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊",
      "🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      begin (fixture, names[i][0], "Ben", 2);
      relaunch (fixture);
      g_assert_cmpstr (hunch_match_get_record (hunch_match_get (fixture->records))->names[0], ==,
                       names[i][1]);
      g_assert_cmpstr (hunch_match_get_record (hunch_match_get (fixture->records))->names[1], ==,
                       "Ben");
    }
}

static void
test_impossible_records (void)
{
  static const char *const endings[] = {
    "",
    "rounds 3",
    "rounds 14",
    "rounds 2 points 0",
    "rounds 2 points 10",
    "rounds 2 points 1 points 1 points 1",
    "rounds 2 game ../x",
  };
  HunchMatchRecord record;

  g_assert_true (hunch_match_record_read (
      &record, "mastermind-4x6x8-original name=A name= rounds 2 points 9"));
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *text =
          g_strconcat ("mastermind-4x6x8-original name=B name= ", endings[i], NULL);

      g_assert_false (hunch_match_record_read (&record, text));
      g_assert_cmpstr (record.names[0], ==, "A");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_records_test ("/match/scoring", test_scoring);
  add_records_test ("/match/resuming", test_resuming);
  add_records_test ("/match/no-help", test_no_help);
  add_records_test ("/match/ending-early", test_ending_early);
  add_records_test ("/match/names", test_names);
  g_test_add_func ("/match/impossible-records", test_impossible_records);
  return g_test_run ();
}
