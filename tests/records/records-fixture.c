#include "records-fixture.h"

#include "records/formats/hunch-puzzle-code.h"

#include <signal.h>

static void
on_notice (HunchRecords *records, const char *text, GString *notices)
{
  g_string_append_printf (notices, "%s\n", text);
}

void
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

void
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

void
put_file (Fixture *fixture, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);

  g_assert_true (hunch_file_write (path, text, FALSE, NULL));
}

void
put_fixture (Fixture *fixture, const char *name, const char *fixture_name)
{
  g_autofree char *text = read_fixture (fixture_name);

  put_file (fixture, name, text);
}

char *
get_file (Fixture *fixture, const char *name)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

void
assert_file (Fixture *fixture, const char *name, const char *expected)
{
  g_autofree char *text = get_file (fixture, name);

  g_assert_cmpstr (text, ==, expected);
}

void
assert_resumes (Fixture *fixture, HunchGame *expected)
{
  g_autoptr (HunchGame) game = NULL;

  relaunch (fixture);
  game = hunch_records_load_game (fixture->records,
                                  hunch_game_kind_from_type (G_OBJECT_TYPE (expected)),
                                  hunch_game_get_origin (expected));
  assert_same_game (game, expected);
}

void
assert_no_game (Fixture *fixture)
{
  g_assert_null (hunch_records_load_last_game (fixture->records, HUNCH_GAME_KIND_MASTERMIND));
}

HunchGame *
start (HunchRecords *records, const char *guess)
{
  HunchGame *game = sample_mastermind_new ();

  hunch_records_track (records, game);
  if (guess != NULL)
    sample_mastermind_guess (game, guess);

  return game;
}

HunchFigures
get_figures (HunchRecords *records)
{
  g_autoptr (GListModel) history = load_history (records);
  g_autoptr (HunchStatistics) statistics = g_list_model_get_item (history, 0);

  g_assert_nonnull (statistics);
  return *hunch_statistics_get_figures (statistics, TRUE);
}

void
limit_file_size (rlim_t n_bytes)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = MIN (n_bytes, limit.rlim_max);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

HunchGame *
enter (HunchRecords *records, HunchGame *game)
{
  if (hunch_records_has_met_layout (records, game))
    hunch_game_mark_retry (game);

  hunch_records_track (records, game);
  return game;
}

HunchGame *
enter_code_of (HunchRecords *records, HunchGame *game)
{
  g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);

  return enter (records, hunch_puzzle_code_open (code, NULL));
}

void
move_to_noon (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *zone = g_strdup_printf ("NOON%d", g_date_time_get_hour (now) - 12);

  g_setenv ("TZ", zone, TRUE);
}

GDate
get_day (int days_ago)
{
  GDate day = hunch_daily_get_today ();

  g_date_set_julian (&day, g_date_get_julian (&day) - days_ago);
  return day;
}

HunchGame *
enter_daily (HunchRecords *records, int days_ago)
{
  GDate day = get_day (days_ago);

  return enter (records, hunch_records_open_daily (records, HUNCH_GAME_KIND_MASTERMIND, &day));
}

HunchDailyStatus
get_status (HunchRecords *records, int days_ago)
{
  GDate day = get_day (days_ago);

  return hunch_records_get_daily_status (records, HUNCH_GAME_KIND_MASTERMIND, &day);
}

void
add_records_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}
