/* The bests and streaks that a sitting shows, and the calendar. */

#include "tests/records/records-fixture.h"

#include "play/hunch-calendar.h"
#include "play/hunch-session.h"
#include "play/hunch-standing.h"

static HunchRecord
win (HunchRecords *records, guint n_guesses, guint64 ms)
{
  g_autoptr (HunchGame) game = start (records, n_guesses > 1 ? "1122" : NULL);

  hunch_game_set_elapsed_ms (game, ms);
  sample_mastermind_win (game);
  return hunch_standing_for_game (records, game).record;
}

static void
test_records (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) match = sample_mastermind_new ();

  g_assert_cmpint (win (fixture->records, 2, 9000), ==, HUNCH_RECORD_BEST);
  g_assert_cmpint (win (fixture->records, 1, 20000), ==, HUNCH_RECORD_BEST);
  relaunch (fixture);
  g_assert_cmpint (win (fixture->records, 1, 20000), ==, HUNCH_RECORD_NONE);
  g_assert_cmpint (win (fixture->records, 2, 8000), ==, HUNCH_RECORD_FASTEST);

  g_assert_true (hunch_standing_for_game (fixture->records, match).bests.has_any);
  hunch_game_set_origin (match, HUNCH_ORIGIN_MATCH);
  g_assert_false (hunch_standing_for_game (fixture->records, match).bests.has_any);
}

static void
test_streak (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchGame) today = enter_daily (fixture->records, 0);
  g_autoptr (HunchGame) yesterday = NULL;

  sample_mastermind_win (today);
  yesterday = enter_daily (fixture->records, 1);
  sample_mastermind_win (yesterday);
  g_assert_cmpuint (hunch_standing_for_game (fixture->records, today).streak, ==, 1);
  g_assert_cmpuint (hunch_standing_for_game (fixture->records, yesterday).streak, ==, 0);
}

static void
test_shared_daily (Fixture *fixture, gconstpointer data)
{
  GDate day = get_day (0);
  g_autoptr (HunchGame) own = enter_daily (fixture->records, 0);
  g_autoptr (HunchGame) shared = hunch_daily_new_game (HUNCH_GAME_KIND_MASTERMIND, &day);
  g_autoptr (HunchGame) opened = hunch_session_find_game_for_shared (fixture->records, shared);

  g_assert_true (opened == own);
}

static void
assert_selected (HunchCalendar *calendar, int days_ago)
{
  GDate day = get_day (days_ago);

  g_assert_cmpint (g_date_compare (hunch_calendar_get_selected (calendar), &day), ==, 0);
}

static HunchDailyState
get_selected_state (HunchCalendar *calendar, HunchGameKind kind)
{
  GDateDay day = g_date_get_day (hunch_calendar_get_selected (calendar));

  return hunch_calendar_get_status (calendar, kind, day)->state;
}

static void
test_calendar (Fixture *fixture, gconstpointer data)
{
  g_autoptr (HunchCalendar) calendar = hunch_calendar_new (fixture->records);
  g_autoptr (HunchGame) game = enter_daily (fixture->records, 40);

  hunch_calendar_move (calendar, 1);
  assert_selected (calendar, 0);
  g_assert_false (hunch_calendar_has_next_month (calendar));

  hunch_calendar_move (calendar, -40);
  assert_selected (calendar, 40);
  g_assert_true (hunch_calendar_has_next_month (calendar));
  g_assert_cmpint (get_selected_state (calendar, HUNCH_GAME_KIND_MASTERMIND), ==,
                   HUNCH_DAILY_STATE_TO_PLAY);

  hunch_game_give_up (game);
  assert_notices (fixture, "", 0);
  g_assert_cmpint (get_selected_state (calendar, HUNCH_GAME_KIND_MASTERMIND), ==,
                   HUNCH_DAILY_STATE_LOST);
  g_assert_cmpint (get_selected_state (calendar, HUNCH_GAME_KIND_MINEHUNTER), ==,
                   HUNCH_DAILY_STATE_TO_PLAY);

  hunch_calendar_move_months (calendar, 2);
  assert_selected (calendar, 0);
}

int
main (int argc, char **argv)
{
  move_to_noon ();
  g_test_init (&argc, &argv, NULL);

  add_records_test ("/standing/records", test_records);
  add_records_test ("/standing/streak", test_streak);
  add_records_test ("/standing/shared-daily", test_shared_daily);
  add_records_test ("/standing/calendar", test_calendar);

  return g_test_run ();
}
