#include "sample-games.h"

static HunchGame *
new_daily (HunchGameKind kind, const char *day)
{
  GDate date = hunch_format_parse_date (day);

  return hunch_daily_new_game (kind, &date);
}

static void
assert_daily (HunchGameKind kind, const char *day, const char *expected)
{
  g_autoptr (HunchGame) game = new_daily (kind, day);
  g_autofree char *puzzle = describe_puzzle (game);

  g_assert_cmpstr (puzzle, ==, expected);
  g_assert_cmpstr (hunch_game_get_day (game), ==, day);
  g_assert_true (hunch_game_is_ranked (game));
}

/* Players of different releases compare results: these must never change. */
static void
test_pinned (void)
{
  assert_daily (HUNCH_GAME_KIND_MASTERMIND, "2027-01-31", "mastermind-4x6x8-original 3166");
  assert_daily (HUNCH_GAME_KIND_MASTERMIND, "2028-02-29", "mastermind-4x6x8-original 1624");
  assert_daily (HUNCH_GAME_KIND_MINEHUNTER, "2027-01-31",
                "hunt-9x9x10-noguess @32 4 14 21 27 36 37 39 59 61 63");
  assert_daily (HUNCH_GAME_KIND_MINEHUNTER, "2028-02-29",
                "hunt-9x9x10-noguess @64 11 16 29 37 41 44 61 68 71 78");
}

static GArray *
new_results (void)
{
  return g_array_new (FALSE, FALSE, sizeof (HunchResult));
}

/* The result of winning the Mastermind puzzle of @day at @time, for the test to alter. */
static HunchResult *
add_win (GArray *results, const char *day, const char *time)
{
  g_autoptr (GDateTime) finished = g_date_time_new_from_iso8601 (time, NULL);
  g_autoptr (HunchGame) game = new_daily (HUNCH_GAME_KIND_MASTERMIND, day);
  g_autoptr (GString) line = g_string_new (NULL);
  HunchResult result;

  sample_mastermind_win (game);
  result = hunch_result_for_game_at (game, finished);
  hunch_result_write (&result, line);
  g_assert_true (hunch_result_read (&result, hunch_scanner_for_text (line->str, line->len)));
  g_array_append_val (results, result);
  return &g_array_index (results, HunchResult, results->len - 1);
}

static HunchResult *
add_win_at_noon (GArray *results, const char *day)
{
  g_autofree char *noon = g_strconcat (day, "T12:00:00Z", NULL);

  return add_win (results, day, noon);
}

static void
assert_status (GArray *results, const char *time, HunchDailyState state, guint streak)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_iso8601 (time, NULL);
  g_autoptr (HunchDailyLog) log = hunch_daily_log_new (results, HUNCH_GAME_KIND_MASTERMIND, now);
  GDate today = hunch_date_from_time (now);

  g_test_message ("At %s", time);
  g_assert_cmpint (hunch_daily_log_get_status (log, &today).state, ==, state);
  g_assert_cmpuint (hunch_daily_log_get_status (log, &today).streak, ==, streak);
}

static void
test_streak (void)
{
  g_autoptr (GArray) results = new_results ();

  add_win_at_noon (results, "2026-12-29")->outcome = HUNCH_OUTCOME_LOST;
  add_win_at_noon (results, "2026-12-30");
  add_win_at_noon (results, "2026-12-31");
  add_win_at_noon (results, "2027-01-01");
  add_win_at_noon (results, "2027-01-02")->setup.kind = HUNCH_GAME_KIND_MINEHUNTER;

  assert_status (results, "2027-01-01T23:59:59Z", HUNCH_DAILY_STATE_WON, 3);
  assert_status (results, "2027-01-02T00:00:00Z", HUNCH_DAILY_STATE_TO_PLAY, 3);
  assert_status (results, "2027-01-03T00:00:00Z", HUNCH_DAILY_STATE_TO_PLAY, 0);

  /* Only the first go counts. */
  add_win_at_noon (results, "2027-01-02")->outcome = HUNCH_OUTCOME_ABANDONED;
  add_win_at_noon (results, "2027-01-02");
  assert_status (results, "2027-01-02T13:00:00Z", HUNCH_DAILY_STATE_LOST, 0);
}

static void
test_streak_needs_unaided_wins (void)
{
  g_autoptr (GArray) results = new_results ();

  add_win_at_noon (results, "2027-01-01");
  add_win_at_noon (results, "2027-01-02")->attempt = HUNCH_ATTEMPT_UNRANKED;
  assert_status (results, "2027-01-02T13:00:00Z", HUNCH_DAILY_STATE_WON, 2);

  add_win_at_noon (results, "2027-01-03")->attempt = HUNCH_ATTEMPT_HELPED;
  assert_status (results, "2027-01-03T13:00:00Z", HUNCH_DAILY_STATE_WON, 0);

  add_win_at_noon (results, "2027-01-04")->attempt = HUNCH_ATTEMPT_RETRY;
  assert_status (results, "2027-01-04T13:00:00Z", HUNCH_DAILY_STATE_WON, 0);
}

static void
test_finished_after_midnight (void)
{
  g_autoptr (GArray) results = new_results ();

  add_win_at_noon (results, "2027-01-01");
  g_assert_false (add_win (results, "2027-01-02", "2027-01-03T00:05:00+09")->late);
  assert_status (results, "2027-01-03T00:06:00+09", HUNCH_DAILY_STATE_TO_PLAY, 2);

  g_assert_false (add_win (results, "2027-01-03", "2027-01-04T23:59:59+09")->late);
  g_assert_true (add_win (results, "2027-01-04", "2027-01-06T00:00:00+09")->late);
  add_win (results, "2027-01-05", "2027-01-05T10:00:00+09");
  assert_status (results, "2027-01-06T10:00:00+09", HUNCH_DAILY_STATE_TO_PLAY, 1);
}

/* Plays 47 hours apart, and then 49, are on days that follow each other. */
static void
test_daylight_saving (void)
{
  g_autoptr (GArray) results = new_results ();

  add_win (results, "2027-03-27", "2027-03-27T00:00:00+01");
  add_win (results, "2027-03-28", "2027-03-28T23:59:59+02");
  assert_status (results, "2027-03-29T00:00:00+02", HUNCH_DAILY_STATE_TO_PLAY, 2);
  assert_status (results, "2027-03-30T00:00:00+02", HUNCH_DAILY_STATE_TO_PLAY, 0);

  add_win (results, "2027-10-30", "2027-10-30T00:00:00+02");
  add_win (results, "2027-10-31", "2027-10-31T23:59:59+01");
  assert_status (results, "2027-11-01T23:59:59+01", HUNCH_DAILY_STATE_TO_PLAY, 2);
}

/* Who leaves Los Angeles on the evening of the 2nd lands in Sydney on the 4th. */
static void
test_flight_over_a_date (void)
{
  g_autoptr (GArray) results = new_results ();

  add_win (results, "2027-01-01", "2027-01-01T20:00:00-08");
  add_win (results, "2027-01-02", "2027-01-02T20:00:00-08");
  assert_status (results, "2027-01-04T09:00:00+11", HUNCH_DAILY_STATE_TO_PLAY, 2);
  assert_status (results, "2027-01-04T09:00:00-05", HUNCH_DAILY_STATE_TO_PLAY, 0);
  assert_status (results, "2027-01-05T09:00:00+11", HUNCH_DAILY_STATE_TO_PLAY, 0);

  add_win (results, "2027-01-04", "2027-01-04T09:30:00+11");
  add_win (results, "2027-01-05", "2027-01-05T09:30:00+11");
  assert_status (results, "2027-01-05T10:00:00+11", HUNCH_DAILY_STATE_WON, 4);

  /* On the way back it is the 4th again. */
  assert_status (results, "2027-01-04T23:00:00-08", HUNCH_DAILY_STATE_WON, 4);
}

static void
test_clock_set_back (void)
{
  g_autoptr (GArray) results = new_results ();

  add_win_at_noon (results, "2027-01-02");
  add_win_at_noon (results, "2027-01-03");
  assert_status (results, "2027-01-02T12:00:00Z", HUNCH_DAILY_STATE_WON, 2);
  assert_status (results, "2027-01-01T12:00:00Z", HUNCH_DAILY_STATE_TO_PLAY, 2);

  /* A day played while the clock was years ahead takes nothing from those after it is put right. */
  add_win_at_noon (results, "2030-06-01");
  add_win_at_noon (results, "2027-01-04");
  assert_status (results, "2027-01-04T13:00:00Z", HUNCH_DAILY_STATE_WON, 3);
}

static void
test_shared_result (void)
{
  g_autoptr (HunchGame) code = new_daily (HUNCH_GAME_KIND_MASTERMIND, "2027-01-31");
  g_autoptr (HunchGame) mines = new_daily (HUNCH_GAME_KIND_MINEHUNTER, "2027-01-31");
  g_autofree char *code_text = NULL;
  g_autofree char *mines_text = NULL;

  sample_mastermind_guess (code, "1262");
  sample_mastermind_guess (code, "3166");
  hunch_game_set_elapsed_ms (code, 83000);
  code_text = hunch_daily_describe_result (code);
  g_assert_cmpstr (code_text, ==,
                   "Hunch daily puzzle: Mastermind, 2027-01-31\n"
                   "Won · 2 guesses · 1:23\n⚫⚪➖➖\n⚫⚫⚫⚫");

  hunch_game_mark_assisted (mines);
  hunch_minehunter_game_reveal (HUNCH_MINEHUNTER_GAME (mines), 4);
  mines_text = hunch_daily_describe_result (mines);
  g_assert_true (g_pattern_match_simple (
      "Hunch daily puzzle: Minehunter, 2027-01-31\n"
      "Lost · 1? points · 0:00 · Assisted\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩💥",
      mines_text));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/daily/pinned", test_pinned);
  g_test_add_func ("/daily/streak", test_streak);
  g_test_add_func ("/daily/streak-needs-unaided-wins", test_streak_needs_unaided_wins);
  g_test_add_func ("/daily/finished-after-midnight", test_finished_after_midnight);
  g_test_add_func ("/daily/daylight-saving", test_daylight_saving);
  g_test_add_func ("/daily/flight-over-a-date", test_flight_over_a_date);
  g_test_add_func ("/daily/clock-set-back", test_clock_set_back);
  g_test_add_func ("/daily/shared-result", test_shared_result);

  return g_test_run ();
}
