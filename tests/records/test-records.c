#include "sample-games.h"

#include "records/formats/hunch-save.h"
#include "records/store/hunch-files.h"
#include "records/store/hunch-store.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define NOTE_PATH "pending/6b3f0d94-8a17-4e2c-b5d0-7c9e1f4a6823"

typedef struct
{
  char *parent;
  char *folder;
  HunchRecords *records;
  /* One a line. */
  GString *notices;
} Fixture;

static void
on_notice (HunchRecords *records, const char *text, GString *notices)
{
  g_string_append_printf (notices, "%s\n", text);
}

static void
relaunch (Fixture *fixture)
{
  if (fixture->records != NULL)
    g_assert_finalize_object (fixture->records);

  fixture->records = hunch_records_new (fixture->folder);
  g_signal_connect (fixture->records, "notice", G_CALLBACK (on_notice), fixture->notices);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->parent = g_dir_make_tmp ("hunch-test-XXXXXX", NULL);
  fixture->folder = g_build_filename (fixture->parent, "hunch", NULL);
  fixture->notices = g_string_new (NULL);
  relaunch (fixture);
}

static void
assert_notices (Fixture *fixture, const char *pattern, guint n_notices)
{
  g_auto (GStrv) lines = NULL;

  hunch_records_flush (fixture->records);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  lines = g_strsplit (fixture->notices->str, "\n", -1);
  if (!g_pattern_match_simple (pattern, fixture->notices->str) ||
      MAX (g_strv_length (lines), 1) != n_notices + 1)
    g_test_fail_printf ("Unexpected notices: %s", fixture->notices->str);
  g_string_truncate (fixture->notices, 0);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  assert_notices (fixture, "", 0);
  g_assert_finalize_object (fixture->records);
  g_string_free (fixture->notices, TRUE);
  remove_tree (fixture->parent);
  g_free (fixture->parent);
  g_free (fixture->folder);
}

static void
put_file (Fixture *fixture, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);

  g_assert_true (hunch_file_write (path, text, FALSE, NULL));
}

static void
put_fixture (Fixture *fixture, const char *name, const char *fixture_name)
{
  g_autofree char *text = read_fixture (fixture_name);

  put_file (fixture, name, text);
}

static char *
get_file (Fixture *fixture, const char *name)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
assert_file (Fixture *fixture, const char *name, const char *expected)
{
  g_autofree char *text = get_file (fixture, name);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_resumes (Fixture *fixture, HunchGame *expected)
{
  g_autoptr (HunchGame) game = NULL;

  relaunch (fixture);
  game = hunch_records_load_game (fixture->records, G_OBJECT_TYPE (expected));
  assert_same_game (game, expected);
}

static void
assert_no_game (Fixture *fixture)
{
  g_assert_null (hunch_records_load_game (fixture->records, HUNCH_TYPE_MASTERMIND_GAME));
}

/* A tracked game, after @guess if there is one. "1234" wins it. */
static HunchGame *
start (HunchRecords *records, const char *guess)
{
  HunchGame *game = sample_mastermind_new ();

  hunch_records_track (records, game);
  if (guess != NULL)
    sample_mastermind_guess (game, guess);

  return game;
}

static HunchFigures
get_figures (HunchRecords *records)
{
  g_autoptr (GListModel) history = load_history (records);
  g_autoptr (HunchStatistics) statistics = g_list_model_get_item (history, 0);

  g_assert_nonnull (statistics);
  return *hunch_statistics_get_figures (statistics, TRUE);
}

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

static void
wait_for_save (Fixture *fixture, const char *pattern)
{
  for (;; g_usleep (G_TIME_SPAN_MILLISECOND))
    {
      g_autofree char *text = get_file (fixture, "mastermind.game");

      if (text != NULL && g_pattern_match_simple (pattern, text))
        return;
      g_main_context_iteration (NULL, FALSE);
    }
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
fail_on_notice (const char *text, gpointer user_data)
{
  g_test_fail_printf ("%s", text);
}

/* The folder as a crash would leave it just after the end of a game, and after each later step. */
static HunchGame *
open_sample_puzzle (HunchRecords *records)
{
  HunchGame *game = sample_mastermind_new ();

  hunch_game_set_origin (game, HUNCH_ORIGIN_PUZZLE);
  hunch_records_track (records, game);
  return game;
}

static void
test_puzzle_played_before (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) first = open_sample_puzzle (fixture->records);
  g_autoptr (HunchGame) second = NULL;

  hunch_game_give_up (first);
  relaunch (fixture);
  second = open_sample_puzzle (fixture->records);

  g_assert_true (hunch_game_is_ranked (first));
  g_assert_true (hunch_game_get_retry (second));
}

static void
test_crash_at_the_end (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, "1122");
  g_autofree char *save = hunch_save_write (game);
  g_autofree char *note_path = g_build_filename ("pending", hunch_game_get_id (game), NULL);
  HunchStore *store = hunch_store_new (fixture->folder, fail_on_notice, NULL);
  g_autofree char *note = NULL;
  HunchResult result;

  relaunch (fixture);
  hunch_game_give_up (game);
  result = hunch_result_for_game (game);
  note = hunch_store_note_result (store, &result, game);
  hunch_store_free (store);

  for (guint crash = 0; crash < 3; crash++)
    {
      assert_no_game (fixture);
      g_assert_cmpuint (count_games (fixture->records), ==, 1);
      assert_file (fixture, note_path, NULL);
      assert_file (fixture, "mastermind.game", NULL);

      relaunch (fixture);
      put_file (fixture, note_path, note);
      if (crash == 0)
        put_file (fixture, "mastermind.game", save);
    }
}

static void
test_loss_is_safe_at_once (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, "1122");
  g_autoptr (HunchRecords) next_launch = hunch_records_new (fixture->folder);
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = NULL;

  /* With the folder locked the writer gets nowhere, as if the process had been killed. */
  hunch_records_flush (fixture->records);
  lock = hunch_folder_lock_new (fixture->folder);
  hunch_game_give_up (game);
  g_assert_null (hunch_records_load_game (next_launch, HUNCH_TYPE_MASTERMIND_GAME));
}

static void
test_damaged_save (Fixture *fixture, gconstpointer data)
{
  put_file (fixture, "mastermind.game", "hunch-game 1\nid 0b7c");
  assert_no_game (fixture);
  assert_notices (fixture, "*damaged*mastermind.game.damaged-1*", 1);

  put_file (fixture, "mastermind.game", "");
  g_object_unref (start (fixture->records, NULL));
  assert_notices (fixture, "*damaged*mastermind.game.damaged-2*", 1);
  assert_file (fixture, "mastermind.game.damaged-1", "hunch-game 1\nid 0b7c");
  assert_file (fixture, "mastermind.game.damaged-2", "");
}

static void
test_damaged_history (Fixture *fixture, gconstpointer data)
{
  g_autofree char *text = read_fixture ("history");
  g_autofree char *aside = NULL;

  text[strlen (text) - 20] = '\0';
  put_file (fixture, "history", text);
  g_object_unref (start (fixture->records, "1234"));

  g_assert_cmpuint (count_games (fixture->records), ==, 4);
  assert_notices (fixture, "*history.damaged-1*", 1);
  aside = get_file (fixture, "history.damaged-1");
  g_assert_true (g_str_has_prefix (aside, text));

  relaunch (fixture);
  g_assert_cmpuint (count_games (fixture->records), ==, 4);
}

static void
test_newer_files (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = NULL;

  put_file (fixture, "mastermind.game", "hunch-game 99\nfuture");
  put_file (fixture, "history", "hunch-history 99\nfuture");
  put_file (fixture, NOTE_PATH, "hunch-result 99\nfuture");

  g_object_unref (start (fixture->records, "1234"));
  game = start (fixture->records, "1122");
  g_assert_cmpuint (count_games (fixture->records), ==, 1);
  assert_notices (fixture, "*mastermind.game*newer*history*newer*", 2);

  hunch_records_clear_history (fixture->records);
  assert_resumes (fixture, game);
  assert_notices (fixture, "*newer*", 1);
  assert_file (fixture, "mastermind.game", "hunch-game 99\nfuture");
  assert_file (fixture, "history", "hunch-history 99\nfuture");
  assert_file (fixture, NOTE_PATH, "hunch-result 99\nfuture");
}

static void
test_unwritable_folder (Fixture *fixture, gconstpointer data)
{
  /* Permissions would not stop root, but a file in the folder's place stops anyone. */
  g_assert_true (hunch_file_write (fixture->folder, "", FALSE, NULL));
  g_object_unref (start (fixture->records, "1234"));
  g_object_unref (start (fixture->records, "1234"));
  assert_notices (fixture, "*cannot be saved*", 1);

  g_assert_cmpint (g_unlink (fixture->folder), ==, 0);
  relaunch (fixture);
  g_assert_cmpuint (count_games (fixture->records), ==, 2);
}

static void
limit_file_size (rlim_t n_bytes)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (n_bytes, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
test_no_room (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) game = start (fixture->records, NULL);
  g_autofree char *save = hunch_save_write (game);
  g_autofree char *history = read_fixture ("history");

  put_file (fixture, "history", history);
  hunch_records_flush (fixture->records);

  limit_file_size (10);
  sample_mastermind_guess (game, "1122");
  hunch_records_flush (fixture->records);
  assert_file (fixture, "mastermind.game", save);
  hunch_game_give_up (game);
  assert_file (fixture, "mastermind.game", NULL);

  /* Room for the game, and for half of its line in the history. */
  limit_file_size (strlen (history) + 40);
  hunch_records_flush (fixture->records);
  g_assert_cmpuint (count_games (fixture->records), ==, 4);
  limit_file_size (RLIM_INFINITY);
  assert_file (fixture, "history", history);

  g_assert_cmpuint (count_games (fixture->records), ==, 5);
  assert_notices (fixture, "*cannot be saved*", 1);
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

static void
test_daily (Fixture *fixture, gconstpointer data)
{
  const GType type = HUNCH_TYPE_MASTERMIND_GAME;
  GDate day = hunch_format_parse_date ("2027-01-31");
  g_autoptr (HunchGame) first = hunch_records_open_daily (fixture->records, type, &day);
  g_autoptr (HunchGame) same = NULL;
  g_autoptr (HunchGame) retry = NULL;
  HunchTurn turn = { *hunch_mastermind_game_get_secret (HUNCH_MASTERMIND_GAME (first)) };
  HunchDailyStatus status;

  put_fixture (fixture, "dailies", "dailies");
  hunch_records_track (fixture->records, first);
  same = hunch_records_open_daily (fixture->records, type, &day);
  g_assert_true (same == first);
  g_assert_cmpuint (hunch_records_get_daily_status (fixture->records, type, &day).streak, ==, 1);

  hunch_mastermind_game_play (HUNCH_MASTERMIND_GAME (first), &turn);
  status = hunch_records_get_daily_status (fixture->records, type, &day);
  g_assert_true (status.played && status.won);
  g_assert_cmpuint (status.streak, ==, 2);

  relaunch (fixture);
  retry = hunch_records_open_daily (fixture->records, type, &day);
  g_assert_false (hunch_game_is_ranked (retry));
  hunch_records_track (fixture->records, retry);
  hunch_game_give_up (retry);
  g_assert_cmpuint (hunch_records_get_daily_status (fixture->records, type, &day).streak, ==, 2);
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

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  /* First, because GLib reads the environment only once. */
  g_test_add_func ("/records/usual-folder", test_usual_folder);
  add ("/records/first-launch", test_first_launch);
  add ("/records/resume", test_resume);
  add ("/records/saves-unasked", test_saves_unasked);
  add ("/records/finish", test_finish);
  add ("/records/replace", test_replace);
  add ("/records/puzzle-played-before", test_puzzle_played_before);
  add ("/records/crash-at-the-end", test_crash_at_the_end);
  add ("/records/loss-is-safe-at-once", test_loss_is_safe_at_once);
  add ("/records/damaged-save", test_damaged_save);
  add ("/records/damaged-history", test_damaged_history);
  add ("/records/newer-files", test_newer_files);
  add ("/records/unwritable-folder", test_unwritable_folder);
  add ("/records/no-room", test_no_room);
  add ("/records/abandoned-elsewhere", test_abandoned_elsewhere);
  add ("/records/clear", test_clear);
  add ("/records/daily", test_daily);
  add ("/records/version-1", test_version_1);

  return g_test_run ();
}
