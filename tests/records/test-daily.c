#include "sample-games.h"

#include "core/hunch-day-watch.h"
#include "records/formats/hunch-puzzle-code.h"
#include "records/statistics/hunch-daily-text.h"

#define SECONDS_PER_DAY (24 * 60 * 60)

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
  code_text = hunch_daily_describe_result (code, 3);
  g_assert_cmpstr (code_text, ==,
                   "Hunch daily puzzle: Mastermind, 2027-01-31\n"
                   "Won · 2 guesses · 1:23 · 3 days in a row\n⚫⚪➖➖\n⚫⚫⚫⚫\n"
                   "#hunch-mastermind-2027-01-31");

  hunch_game_mark_assisted (mines);
  hunch_minehunter_game_reveal (HUNCH_MINEHUNTER_GAME (mines), 4);
  mines_text = hunch_daily_describe_result (mines, 0);
  g_assert_true (g_pattern_match_simple (
      "Hunch daily puzzle: Minehunter, 2027-01-31\n"
      "Lost · 1? points · 0:00 · Assisted\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩💥\n"
      "#hunch-minehunter-2027-01-31",
      mines_text));
}

static void
assert_opens (const char *text, HunchGameKind kind)
{
  g_autoptr (HunchGame) expected = new_daily (kind, "2024-02-29");
  g_autoptr (HunchGame) game = hunch_puzzle_code_open (text, NULL);

  g_assert_nonnull (game);
  hunch_game_set_id (game, hunch_game_get_id (expected));
  assert_same_game (game, expected);
}

static void
assert_refused (const char *text, HunchRecordsError fault)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (hunch_puzzle_code_open (text, &error));
  g_assert_error (error, HUNCH_RECORDS_ERROR, (int) fault);
}

static void
test_shared_result_opens (void)
{
  for (HunchGameKind kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    {
      g_autoptr (HunchGame) game = new_daily (kind, "2024-02-29");
      g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);
      g_autofree char *text = NULL;
      g_autofree char *text_and_code = NULL;

      hunch_game_give_up (game);
      text = hunch_daily_describe_result (game, 12);
      text_and_code = g_strjoin ("\n", text, code, NULL);
      assert_opens (text_and_code, kind);
      assert_opens (text, kind);
      assert_opens (strchr (text, '\n'), kind);
    }

  assert_opens ("\xff> Beat me! #Hunch‑Mastermind–2024‑\r\n> 02‑29.", HUNCH_GAME_KIND_MASTERMIND);
  assert_opens ("＃ｈｕｎｃｈ－ｍｉｎｅｈｕｎｔｅｒ－２０２４－０２－２９",
                HUNCH_GAME_KIND_MINEHUNTER);
  assert_opens ("Hunch daily puzzle: Minehunter, 2024-02-29\nWon", HUNCH_GAME_KIND_MINEHUNTER);
  assert_refused ("#hunch-mastermind-2023-02-29", HUNCH_RECORDS_ERROR_NOT_A_CODE);
  assert_refused ("#hunch-mastermind-2024-02-29 #hunch-mastermind-2024-03-01",
                  HUNCH_RECORDS_ERROR_AMBIGUOUS);
  assert_refused ("#hunch-mastermind-2024-02-29 7x5:6,2,me3fe62424", HUNCH_RECORDS_ERROR_AMBIGUOUS);
  assert_refused ("#hunch-mastermind-9999-01-01", HUNCH_RECORDS_ERROR_TOO_EARLY);
}

static void
assert_day_length (const char *zone_rule, int month, int day, gint64 hours)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (zone_rule);
  g_autoptr (GDateTime) start = g_date_time_new (zone, 2027, month, day, 0, 0, 0);

  g_assert_cmpint (hunch_find_end_of_day (start) - g_date_time_to_unix (start), ==, hours * 3600);
}

static void
test_end_of_day (void)
{
  assert_day_length ("CET-1CEST,M3.5.0,M10.5.0/3", 3, 27, 24);
  assert_day_length ("CET-1CEST,M3.5.0,M10.5.0/3", 3, 28, 23);
  assert_day_length ("CET-1CEST,M3.5.0,M10.5.0/3", 10, 31, 25);

  /* Havana has no midnight on 14 March, and two on 7 November. */
  assert_day_length ("CST5CDT,M3.2.0/0,M11.1.0/1", 3, 13, 24);
  assert_day_length ("CST5CDT,M3.2.0/0,M11.1.0/1", 11, 6, 24);
}

/* Moves to a time zone in which it is that many seconds past the midnight that began UTC's day. */
static void
set_time_of_day (int seconds)
{
  int ahead = seconds - (int) (g_get_real_time () / G_USEC_PER_SEC % SECONDS_PER_DAY);
  g_autofree char *zone =
      g_strdup_printf ("ZONE%c%d:%02d:%02d", ahead > 0 ? '-' : '+', ABS (ahead) / 3600,
                       ABS (ahead) / 60 % 60, ABS (ahead) % 60);

  g_setenv ("TZ", zone, TRUE);
}

static void
count_change (guint *n_changes)
{
  (*n_changes)++;
}

static void
test_midnight (void)
{
  g_autoptr (HunchDayWatch) watch = NULL;
  guint n_changes = 0;

  set_time_of_day (SECONDS_PER_DAY / 2);
  watch = hunch_day_watch_ref_default ();
  g_signal_connect_swapped (watch, "changed", G_CALLBACK (count_change), &n_changes);
  g_assert_false (g_main_context_iteration (NULL, FALSE));

  /* Unless it is past midnight already, the first wake-up is that for the new day. */
  set_time_of_day (SECONDS_PER_DAY - 1);
  hunch_day_watch_check_default ();
  if (n_changes == 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpuint (n_changes, ==, 1);
  g_assert_false (g_main_context_iteration (NULL, FALSE));

  /* A flight to the west. */
  set_time_of_day (SECONDS_PER_DAY / 2);
  hunch_day_watch_check_default ();
  g_assert_cmpuint (n_changes, ==, 2);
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
  g_test_add_func ("/daily/shared-result-opens", test_shared_result_opens);
  g_test_add_func ("/daily/end-of-day", test_end_of_day);
  g_test_add_func ("/daily/midnight", test_midnight);

  return g_test_run ();
}
