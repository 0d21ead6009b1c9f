#include "records-fixture.h"

#include "mastermind/coach/hunch-code-step.h"

/* Many more than any save needs. */
#define MAX_WAKE_UPS 20

static void
test_first_launch (Fixture *fixture, gconstpointer data)
{
  assert_no_game (fixture);
  g_assert_cmpuint (count_games (fixture->records), ==, 0);
  g_assert_false (g_file_test (fixture->folder, G_FILE_TEST_EXISTS));
}

static void
test_resume (Fixture *fixture, gconstpointer data)
{
  HunchRandom random = hunch_random_from_seed (3);
  g_autoptr (HunchGame) mines = sample_game_new (HUNCH_GAME_KIND_MINEHUNTER, &random);
  g_autoptr (HunchGame) code = start (fixture->records, "1122");

  hunch_records_track (fixture->records, mines);
  hunch_mastermind_game_type (HUNCH_MASTERMIND_GAME (code), HUNCH_COLOR_CYAN);
  assert_resumes (fixture, code);
  assert_resumes (fixture, mines);

  /* Carrying on with a game does not replace it. */
  hunch_records_track (fixture->records, code);
  g_assert_cmpuint (count_games (fixture->records), ==, 0);
}

static gboolean
has_timer (void)
{
  GMainContext *context = g_main_context_default ();
  int timeout_ms;
  int priority;

  g_assert_true (g_main_context_acquire (context));
  g_main_context_prepare (context, &priority);
  g_main_context_query (context, priority, &timeout_ms, NULL, 0);
  g_main_context_release (context);
  return timeout_ms >= 0;
}

/* Fails as soon as nothing is left that could bring the save about. */
static void
wait_for_save (Fixture *fixture, const char *pattern)
{
  for (guint n_wake_ups = 0; n_wake_ups < MAX_WAKE_UPS; n_wake_ups++)
    {
      gboolean may_yet_save = has_timer ();
      g_autofree char *text = NULL;

      /* The history is read only after all writes so far, and saves nothing itself. */
      count_games (fixture->records);
      text = get_file (fixture, "mastermind.game");
      if (text != NULL && g_pattern_match_simple (pattern, text))
        return;

      g_assert_true (may_yet_save);
      if (has_timer ())
        g_main_context_iteration (NULL, TRUE);
    }

  g_assert_not_reached ();
}

static void
test_saves_unasked (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, "1122");

  wait_for_save (fixture, "*guess 1122*");

  hunch_game_set_attended (game, TRUE);
  hunch_game_set_elapsed_ms (game, 7000000);
  wait_for_save (fixture, "*clock 7??????\n*");

  hunch_game_set_elapsed_ms (game, 8000000);
  hunch_game_set_attended (game, FALSE);
  wait_for_save (fixture, "*clock 8??????\n*");
}

static void
test_finish (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, "1234");
  g_autoptr (HunchGame) kept = NULL;

  assert_no_game (fixture);
  relaunch (fixture);
  assert_no_game (fixture);
  g_assert_cmpuint (count_games (fixture->records), ==, 1);
  g_assert_cmpuint (get_figures (fixture->records).cracked_in[1], ==, 1);

  kept = hunch_records_load_finished_game (fixture->records, hunch_game_get_id (game), NULL);
  assert_same_game (kept, game);
}

static void
test_replace (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) moved = NULL;
  HunchFigures figures;

  g_object_unref (start (fixture->records, NULL));
  moved = start (fixture->records, "1122");
  g_assert_cmpuint (count_games (fixture->records), ==, 0);

  g_object_unref (start (fixture->records, "3344"));
  g_assert_false (hunch_game_is_over (moved));
  sample_mastermind_guess (moved, "1234");

  /* A game that is only on disk is replaced in the same way. */
  relaunch (fixture);
  g_object_unref (start (fixture->records, NULL));
  figures = get_figures (fixture->records);
  g_assert_cmpuint (figures.n_played, ==, 2);
  g_assert_cmpuint (figures.n_won, ==, 0);
}

static void
test_abandoned_elsewhere (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, "1122");
  g_autoptr (HunchRecords) other = hunch_records_new (fixture->folder);

  hunch_records_flush (fixture->records);
  g_object_unref (start (other, NULL));
  g_assert_cmpuint (get_figures (other).n_won, ==, 0);

  sample_mastermind_guess (game, "1234");
  g_assert_cmpuint (get_figures (fixture->records).n_won, ==, 1);
  g_assert_cmpuint (count_games (other), ==, 1);
}

static void
test_clear (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) won = start (fixture->records, "1234");
  g_autoptr (HunchGame) under_way = start (fixture->records, "1122");
  g_autoptr (GError) error = NULL;

  hunch_records_clear_history (fixture->records);
  g_assert_cmpuint (count_games (fixture->records), ==, 0);
  g_assert_null (
      hunch_records_load_finished_game (fixture->records, hunch_game_get_id (won), &error));
  g_assert_nonnull (error);
  assert_resumes (fixture, under_way);
}

static HunchGame *
start_from (HunchRecords *records, HunchOrigin origin, const char *guess)
{
  HunchGame *game = sample_mastermind_new ();

  hunch_game_set_origin (game, origin);
  hunch_records_track (records, game);
  sample_mastermind_guess (game, guess);
  return game;
}

static void
assert_last_game (Fixture *fixture, HunchGame *expected)
{
  g_autoptr (HunchGame) last =
      hunch_records_load_last_game (fixture->records, HUNCH_GAME_KIND_MASTERMIND);
  g_autoptr (HunchGame) again = hunch_records_load_game (
      fixture->records, HUNCH_GAME_KIND_MASTERMIND, hunch_game_get_origin (expected));

  assert_same_game (last, expected);
  g_assert_true (again == last);
}

static void
test_slots (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) free_game = start (fixture->records, "1122");
  g_autoptr (HunchGame) daily = enter_daily (fixture->records, 0);
  g_autoptr (HunchGame) puzzle = start_from (fixture->records, HUNCH_ORIGIN_PUZZLE, "3344");
  g_autoptr (HunchGame) resumed = NULL;

  assert_last_game (fixture, puzzle);
  sample_mastermind_guess (free_game, "5566");
  assert_resumes (fixture, daily);
  assert_resumes (fixture, puzzle);
  assert_resumes (fixture, free_game);
  assert_last_game (fixture, free_game);
  g_assert_cmpuint (count_games (fixture->records), ==, 0);

  resumed = hunch_records_load_last_game (fixture->records, HUNCH_GAME_KIND_MASTERMIND);
  hunch_game_give_up (resumed);
  relaunch (fixture);
  assert_last_game (fixture, puzzle);
}

static void
test_outside_the_history (Fixture *fixture, gconstpointer data)
{
  const HunchOrigin origins[] = { HUNCH_ORIGIN_LEVEL, HUNCH_ORIGIN_MATCH, HUNCH_ORIGIN_PRACTICE };

  for (guint i = 0; i < G_N_ELEMENTS (origins); i++)
    {
      g_autoptr (HunchGame) replaced = start_from (fixture->records, origins[i], "1122");

      assert_resumes (fixture, replaced);
      g_object_unref (start_from (fixture->records, origins[i], "1234"));
      relaunch (fixture);
      assert_no_game (fixture);
    }

  g_assert_cmpuint (count_games (fixture->records), ==, 0);
}

static void
note_change (gboolean *has_changed)
{
  *has_changed = TRUE;
}

static gboolean
signals_a_change (Fixture *fixture)
{
  gboolean has_changed = FALSE;
  gulong handler = g_signal_connect_swapped (fixture->records, "changed", G_CALLBACK (note_change),
                                             &has_changed);

  assert_notices (fixture, "", 0);
  g_signal_handler_disconnect (fixture->records, handler);
  return has_changed;
}

static void
test_changed (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, NULL);

  g_assert_true (signals_a_change (fixture));
  g_assert_false (signals_a_change (fixture));
  sample_mastermind_guess (game, "1122");
  g_assert_true (signals_a_change (fixture));
  hunch_game_mark_assisted (game);
  g_assert_true (signals_a_change (fixture));
  hunch_game_give_up (game);
  g_assert_true (signals_a_change (fixture));
  hunch_records_clear_history (fixture->records);
  g_assert_true (signals_a_change (fixture));
}

static void
test_bests (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) fastest = start (fixture->records, "1122");
  g_autoptr (HunchGame) shortest = NULL;
  g_autoptr (HunchGame) helped = NULL;
  HunchSetup setup = hunch_setup_for_game (fastest);

  g_assert_false (hunch_records_get_bests (fixture->records, &setup).has_any);
  hunch_game_set_elapsed_ms (fastest, 4000);
  sample_mastermind_win (fastest);

  helped = start (fixture->records, NULL);
  hunch_game_mark_assisted (helped);
  sample_mastermind_win (helped);

  shortest = start (fixture->records, NULL);
  hunch_game_set_elapsed_ms (shortest, 9000);
  sample_mastermind_win (shortest);

  /* At once, then from the summary, then from the history. */
  for (guint i = 0; i < 3; i++)
    {
      HunchBests bests = hunch_records_get_bests (fixture->records, &setup);

      g_assert_cmpstr (bests.best.id, ==, hunch_game_get_id (shortest));
      g_assert_cmpstr (bests.fastest.id, ==, hunch_game_get_id (fastest));
      relaunch (fixture);
      if (i == 1)
        put_file (fixture, "summary", "hunch-summ");
    }

  g_assert_cmpuint (count_games (fixture->records), ==, 3);
  put_file (fixture, "history", "not read");
  g_assert_true (hunch_records_get_bests (fixture->records, &setup).has_any);
}

static HunchRating
rate_last_game (Fixture *fixture)
{
  g_autoptr (GListModel) history = load_history (fixture->records);
  g_autoptr (HunchStatistics) statistics = g_list_model_get_item (history, 0);

  hunch_records_rate_latest (fixture->records, hunch_statistics_get_history (statistics, TRUE));
  return hunch_statistics_get_last_result (statistics)->rating;
}

static void
test_ratings (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, "5566");
  g_autoptr (GString) history = NULL;
  g_autofree char *text = NULL;
  gboolean has_changed = FALSE;
  HunchRating expected;

  /* The second guess goes against the first, which had no pins. */
  sample_mastermind_guess (game, "5555");
  sample_mastermind_win (game);
  expected = hunch_rating_for_game (game, NULL);
  g_assert_cmpuint (expected.n_missed[HUNCH_CODE_TECHNIQUE_NO_PINS], ==, 1);

  /* Quitting at once leaves the game to be rated when the statistics are next seen. */
  relaunch (fixture);
  g_signal_connect_swapped (fixture->records, "changed", G_CALLBACK (note_change), &has_changed);
  g_assert_cmpint (rate_last_game (fixture).state, ==, HUNCH_RATING_STATE_UNKNOWN);
  while (!has_changed)
    g_main_context_iteration (NULL, TRUE);

  /* Mending the history keeps its ratings. */
  relaunch (fixture);
  text = get_file (fixture, "history");
  history = g_string_append (g_string_new (text), "a bad line");
  put_file (fixture, "history", history->str);
  for (guint i = 0; i < 2; i++)
    {
      HunchRating stored = rate_last_game (fixture);

      g_assert_cmpuint (stored.skill, ==, expected.skill);
      g_assert_cmpuint (stored.luck, ==, expected.luck);
      g_assert_cmpmem (stored.n_missed, sizeof stored.n_missed, expected.n_missed,
                       sizeof expected.n_missed);
    }
  assert_notices (fixture, "*history.damaged-1*", 1);
}

static void
assert_document (Fixture *fixture, const HunchFormat *format, const char *expected)
{
  g_autofree char *body = hunch_records_read_document (fixture->records, format);

  g_assert_cmpstr (body, ==, expected);
}

static void
test_documents (Fixture *fixture, gconstpointer data)
{
  static const HunchFormat format = { "sample", 1 };
  g_autoptr (GString) resaved = g_string_new ("\xef\xbb\xbf");
  g_autofree char *text = NULL;

  assert_document (fixture, &format, NULL);
  hunch_records_write_document (fixture->records, &format, "Zoë 3\ncheck 2");
  assert_document (fixture, &format, "Zoë 3\ncheck 2\n");
  relaunch (fixture);

  text = get_file (fixture, "sample");
  g_string_replace (g_string_append (resaved, text), "\n", "\r\n", 0);
  put_file (fixture, "sample", resaved->str);
  assert_document (fixture, &format, "Zoë 3\ncheck 2\n");

  hunch_records_write_document (fixture->records, &format, NULL);
  assert_document (fixture, &format, NULL);
  relaunch (fixture);
  assert_file (fixture, "sample", NULL);

  put_file (fixture, "sample", g_strdelimit (text, "3", '4'));
  assert_document (fixture, &format, NULL);
  assert_notices (fixture, "*sample.damaged-1*", 1);
}

static void
test_version_1 (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) noted = NULL;

  put_fixture (fixture, "history", "history");
  put_fixture (fixture, NOTE_PATH, "note");
  g_assert_cmpuint (count_games (fixture->records), ==, 5);
  g_assert_cmpuint (get_figures (fixture->records).cracked_in[1], ==, 1);

  noted = hunch_records_load_finished_game (fixture->records, strchr (NOTE_PATH, '/') + 1, NULL);
  g_assert_cmpint (hunch_game_get_state (noted), ==, HUNCH_GAME_STATE_LOST);
}

static void
test_history_with_other_line_ends (Fixture *fixture, gconstpointer data)
{
  g_autofree char *history = read_fixture ("history");

  put_file (fixture, "history", g_strdelimit (history, "\n", '\r'));
  g_object_unref (start (fixture->records, "1234"));
  g_assert_cmpuint (count_games (fixture->records), ==, 5);
}

static void
assert_slot_has (Fixture *fixture, HunchGameKind kind, HunchOrigin origin, const char *id_prefix)
{
  g_autoptr (HunchGame) game = hunch_records_load_game (fixture->records, kind, origin);

  g_assert_nonnull (game);
  g_assert_true (g_str_has_prefix (hunch_game_get_id (game), id_prefix));
}

static void
test_version_1_daily_moves_to_its_slot (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) free_game = NULL;

  put_fixture (fixture, "mastermind.game", "mastermind.game");
  free_game = start (fixture->records, "1122");
  assert_resumes (fixture, free_game);
  assert_slot_has (fixture, HUNCH_GAME_KIND_MASTERMIND, HUNCH_ORIGIN_DAILY, "0b7c1e52");
  g_assert_cmpuint (count_games (fixture->records), ==, 0);
}

/* What the release writes when it finds our files. */
static void
test_version_1_fallbacks (Fixture *fixture, gconstpointer data)
{
  GDate day = hunch_format_parse_date ("2027-01-30");

  g_object_unref (start (fixture->records, "1234"));
  relaunch (fixture);
  put_fixture (fixture, "history.v1", "history");
  put_fixture (fixture, "dailies.v1", "dailies");
  put_fixture (fixture, "mastermind.game.v1", "mastermind.game");
  put_fixture (fixture, "minehunter.game.v1", "minehunter.game");

  assert_slot_has (fixture, HUNCH_GAME_KIND_MASTERMIND, HUNCH_ORIGIN_DAILY, "0b7c1e52");
  assert_slot_has (fixture, HUNCH_GAME_KIND_MINEHUNTER, HUNCH_ORIGIN_FREE, "5d2e8a17");
  g_assert_cmpuint (count_games (fixture->records), ==, 5);
  g_assert_cmpuint (
      hunch_records_get_daily_status (fixture->records, HUNCH_GAME_KIND_MASTERMIND, &day).streak,
      ==, 1);

  hunch_records_clear_history (fixture->records);
  g_assert_cmpuint (count_games (fixture->records), ==, 0);
}

static void
test_usual_folder (void)
{
  const char *data_home = make_folder ();
  g_autofree char *save = g_build_filename (data_home, "hunch", "mastermind.game", NULL);
  HunchRecords *records;

  g_setenv ("XDG_DATA_HOME", data_home, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, data_home);
  records = hunch_records_new (NULL);
  g_object_unref (start (records, NULL));
  g_object_unref (records);
  g_assert_true (g_file_test (save, G_FILE_TEST_IS_REGULAR));
}

int
main (int argc, char **argv)
{
  move_to_noon ();
  g_test_init (&argc, &argv, NULL);

  /* First, because GLib reads the environment only once. */
  g_test_add_func ("/records/usual-folder", test_usual_folder);
  add_records_test ("/records/first-launch", test_first_launch);
  add_records_test ("/records/resume", test_resume);
  add_records_test ("/records/saves-unasked", test_saves_unasked);
  add_records_test ("/records/finish", test_finish);
  add_records_test ("/records/replace", test_replace);
  add_records_test ("/records/abandoned-elsewhere", test_abandoned_elsewhere);
  add_records_test ("/records/clear", test_clear);
  add_records_test ("/records/slots", test_slots);
  add_records_test ("/records/outside-the-history", test_outside_the_history);
  add_records_test ("/records/changed", test_changed);
  add_records_test ("/records/bests", test_bests);
  add_records_test ("/records/ratings", test_ratings);
  add_records_test ("/records/documents", test_documents);
  add_records_test ("/records/version-1", test_version_1);
  add_records_test ("/records/version-1-daily-moves-to-its-slot",
                    test_version_1_daily_moves_to_its_slot);
  add_records_test ("/records/version-1-fallbacks", test_version_1_fallbacks);
  add_records_test ("/records/other-line-ends", test_history_with_other_line_ends);
  add_damage_tests ();
  add_ranking_tests ();

  return g_test_run ();
}
