/* Which games are ranked, and which days make a streak. */

#include "records-fixture.h"

#include "records/formats/hunch-puzzle-code.h"
#include "records/formats/hunch-save.h"

static void
test_help_counts_as_not_won (Fixture *fixture, gconstpointer data)
{
  G_GNUC_UNUSED g_autoptr (HunchGame) won = start (fixture->records, "1234");
  g_autoptr (HunchGame) helped = start (fixture->records, "1122");
  g_autoptr (HunchGame) retry = NULL;
  HunchFigures figures;

  hunch_game_mark_assisted (helped);
  hunch_game_give_up (helped);
  retry = start (fixture->records, NULL);
  hunch_game_mark_retry (retry);
  hunch_game_give_up (retry);

  figures = get_figures (fixture->records);
  g_assert_cmpuint (figures.n_played, ==, 2);
  g_assert_cmpuint (figures.n_won, ==, 1);
  g_assert_cmpuint (figures.streak, ==, 0);
}

static void
test_help_earns_no_streak (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) daily = enter_daily (fixture->records, 0);
  HunchDailyStatus status;

  hunch_game_mark_assisted (daily);
  sample_mastermind_win (daily);
  relaunch (fixture);
  status = get_status (fixture->records, 0);
  g_assert_cmpint (status.state, ==, HUNCH_DAILY_STATE_WON);
  g_assert_true (status.assisted);
  g_assert_cmpuint (status.streak, ==, 0);
}

static HunchGame *
new_daily (int days_ago)
{
  GDate day = get_day (days_ago);

  return hunch_daily_new_game (HUNCH_GAME_KIND_MASTERMIND, &day);
}

/* Takes @game. */
static void
assert_ranked (HunchGame *game, gboolean ranked)
{
  g_assert_cmpint (hunch_game_is_ranked (game), ==, ranked);
  g_object_unref (game);
}

static void
make_a_move (HunchGame *game)
{
  hunch_mastermind_game_type (HUNCH_MASTERMIND_GAME (game), HUNCH_COLOR_RED);
}

static void
test_daily_seen_through_its_code (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) friends_daily = new_daily (0);

  assert_ranked (enter_code_of (fixture->records, friends_daily), TRUE);
  relaunch (fixture);
  assert_ranked (enter_daily (fixture->records, 0), FALSE);
}

static void
test_peek_from_a_game_under_way (Fixture *fixture, gconstpointer data)
{
  HunchGame *games[] = { enter_daily (fixture->records, 0), start (fixture->records, "1122") };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (HunchGame) copy = NULL;

      hunch_records_note_code_copied (fixture->records, games[i]);
      copy = enter_code_of (fixture->records, games[i]);
      g_assert_false (hunch_game_is_ranked (copy));
      g_assert_false (hunch_records_has_met_layout (fixture->records, games[i]));

      hunch_game_give_up (copy);
      hunch_game_give_up (enter (fixture->records, games[i]));
      assert_ranked (games[i], FALSE);
    }

  /* Both were first attempts, so neither loss is off the record. */
  g_assert_cmpuint (get_figures (fixture->records).n_helped, ==, 2);
}

static void
test_help_without_a_move (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) daily = enter_daily (fixture->records, 0);

  hunch_game_mark_assisted (daily);
  g_object_unref (start (fixture->records, "1122"));
  g_object_unref (enter_daily (fixture->records, 3));
  relaunch (fixture);
  assert_ranked (enter_daily (fixture->records, 0), FALSE);
}

static void
test_code_opened_again (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) sample = sample_mastermind_new ();
  g_autoptr (HunchGame) second = NULL;

  /* Opening it twice by accident shows nothing. */
  assert_ranked (enter_code_of (fixture->records, sample), TRUE);
  second = enter_code_of (fixture->records, sample);
  make_a_move (second);
  g_assert_true (hunch_game_is_ranked (enter (fixture->records, second)));

  relaunch (fixture);
  assert_ranked (enter_code_of (fixture->records, sample), FALSE);
  assert_ranked (enter_code_of (fixture->records, sample), FALSE);
}

static void
test_secret_that_comes_up_again (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) dealt = start (fixture->records, "1234");
  g_autoptr (HunchGame) puzzle = enter_code_of (fixture->records, dealt);

  g_assert_true (hunch_game_is_ranked (puzzle));
  hunch_game_give_up (puzzle);
  assert_ranked (enter (fixture->records, sample_mastermind_new ()), TRUE);
}

static void
test_daily_secret_that_comes_up_again (Fixture *fixture, gconstpointer data)
{
  const char *const days[] = { "2020-01-01", "2021-01-01" };

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    {
      HunchGame *daily = sample_mastermind_new ();

      hunch_game_set_origin (daily, HUNCH_ORIGIN_DAILY);
      hunch_game_set_day (daily, days[i]);
      sample_mastermind_win (enter (fixture->records, daily));
      assert_ranked (daily, TRUE);
    }
}

/* Leaves the finished @game and its mark as version 1 did. */
static void
put_version_1_game (Fixture *fixture, HunchGame *game)
{
  g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, code, -1);
  g_autofree char *mark = g_strdup_printf ("games/%s.played", digest);
  g_autofree char *name = g_strdup_printf ("games/%s.game", hunch_game_get_id (game));
  g_autofree char *save = NULL;

  hunch_game_give_up (game);
  save = hunch_save_write (game);
  put_file (fixture, name, save);
  put_file (fixture, mark, "");
}

static void
test_version_1_marks (Fixture *fixture, gconstpointer data)
{
  GDate day = get_day (9);
  g_autoptr (HunchGame) field = hunch_daily_new_game (HUNCH_GAME_KIND_MINEHUNTER, &day);
  g_autoptr (HunchGame) dealt = sample_mastermind_new ();
  GDate pinned_day = hunch_format_parse_date ("2027-01-31");
  g_autoptr (HunchGame) puzzle = hunch_daily_new_game (HUNCH_GAME_KIND_MASTERMIND, &pinned_day);

  put_version_1_game (fixture, field);
  put_version_1_game (fixture, dealt);
  put_version_1_game (fixture, puzzle);
  assert_ranked (enter_code_of (fixture->records, field), FALSE);
  assert_ranked (enter_code_of (fixture->records, dealt), TRUE);
  assert_ranked (enter_code_of (fixture->records, puzzle), FALSE);
}

static void
test_daily_reopens_as_it_was (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) first = enter_daily (fixture->records, 0);
  g_autoptr (HunchGame) same = enter_daily (fixture->records, 0);
  g_autoptr (HunchGame) finished = NULL;

  g_assert_true (same == first);
  g_assert_cmpint (get_status (fixture->records, 0).state, ==, HUNCH_DAILY_STATE_TO_PLAY);
  make_a_move (first);
  g_assert_cmpint (get_status (fixture->records, 0).state, ==, HUNCH_DAILY_STATE_UNDER_WAY);
  g_assert_cmpint (get_status (fixture->records, -1).state, ==, HUNCH_DAILY_STATE_TO_PLAY);

  sample_mastermind_win (first);
  g_assert_cmpuint (get_status (fixture->records, 0).streak, ==, 1);
  relaunch (fixture);
  finished = enter_daily (fixture->records, 0);
  assert_same_game (finished, first);
  g_assert_cmpuint (count_games (fixture->records), ==, 1);
}

static void
test_past_day (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) today = enter_daily (fixture->records, 0);
  g_autoptr (HunchGame) yesterday = NULL;
  g_autoptr (HunchGame) resumed = NULL;

  make_a_move (today);
  yesterday = enter_daily (fixture->records, 1);
  sample_mastermind_win (yesterday);
  relaunch (fixture);
  g_assert_cmpint (get_status (fixture->records, 1).state, ==, HUNCH_DAILY_STATE_WON);
  g_assert_cmpint (get_status (fixture->records, 0).state, ==, HUNCH_DAILY_STATE_UNDER_WAY);

  resumed = enter_daily (fixture->records, 0);
  assert_same_game (resumed, today);
  sample_mastermind_win (resumed);
  g_assert_cmpuint (get_status (fixture->records, 0).streak, ==, 1);
  g_assert_cmpuint (get_figures (fixture->records).n_won, ==, 2);
}

/* Seen from tomorrow, the streak stands while the last day of it is still under way. */
static void
test_streak_waits_for_yesterday (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) won = enter_daily (fixture->records, 0);
  g_autoptr (HunchGame) under_way = NULL;

  sample_mastermind_win (won);
  g_assert_cmpuint (get_status (fixture->records, -2).streak, ==, 0);
  under_way = enter_daily (fixture->records, -1);
  make_a_move (under_way);
  g_assert_cmpuint (get_status (fixture->records, -2).streak, ==, 1);
  g_assert_cmpuint (get_status (fixture->records, -3).streak, ==, 0);
}

void
add_ranking_tests (void)
{
  add_records_test ("/records/ranking/help-counts-as-not-won", test_help_counts_as_not_won);
  add_records_test ("/records/ranking/help-earns-no-streak", test_help_earns_no_streak);
  add_records_test ("/records/ranking/daily-seen-through-its-code",
                    test_daily_seen_through_its_code);
  add_records_test ("/records/ranking/peek-from-a-game-under-way", test_peek_from_a_game_under_way);
  add_records_test ("/records/ranking/help-without-a-move", test_help_without_a_move);
  add_records_test ("/records/ranking/code-opened-again", test_code_opened_again);
  add_records_test ("/records/ranking/secret-that-comes-up-again", test_secret_that_comes_up_again);
  add_records_test ("/records/ranking/daily-secret-that-comes-up-again",
                    test_daily_secret_that_comes_up_again);
  add_records_test ("/records/ranking/version-1-marks", test_version_1_marks);
  add_records_test ("/records/ranking/daily-reopens-as-it-was", test_daily_reopens_as_it_was);
  add_records_test ("/records/ranking/past-day", test_past_day);
  add_records_test ("/records/ranking/streak-waits-for-yesterday", test_streak_waits_for_yesterday);
}
