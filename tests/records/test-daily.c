#include "sample-games.h"

static HunchGame *
new_daily (GType game_type, const char *day)
{
  GDate date = hunch_format_parse_date (day);

  return hunch_daily_new_game (game_type, &date);
}

static void
assert_daily (GType game_type, const char *day, const char *expected)
{
  g_autoptr (HunchGame) game = new_daily (game_type, day);
  g_autofree char *puzzle = describe_puzzle (game);

  g_assert_cmpstr (puzzle, ==, expected);
  g_assert_cmpstr (hunch_game_get_day (game), ==, day);
  g_assert_true (hunch_game_is_ranked (game));
}

/* Players of different releases compare results: these must never change. */
static void
test_pinned (void)
{
  assert_daily (HUNCH_TYPE_MASTERMIND_GAME, "2027-01-31", "mastermind-4x6x8-original 3166");
  assert_daily (HUNCH_TYPE_MASTERMIND_GAME, "2028-02-29", "mastermind-4x6x8-original 1624");
  assert_daily (HUNCH_TYPE_MINEHUNTER_GAME, "2027-01-31",
                "hunt-9x9x10-noguess @32 4 14 21 27 36 37 39 59 61 63");
  assert_daily (HUNCH_TYPE_MINEHUNTER_GAME, "2028-02-29",
                "hunt-9x9x10-noguess @64 11 16 29 37 41 44 61 68 71 78");
}

static void
add_result (GArray *results, HunchGameKind kind, const char *day, HunchOutcome outcome)
{
  HunchResult result = { .setup.kind = kind,
                         .outcome = outcome,
                         .day = hunch_format_parse_date (day) };

  g_array_append_val (results, result);
}

static void
assert_status (GArray *results, const char *today, HunchDailyStatus expected)
{
  GDate date = hunch_format_parse_date (today);
  HunchDailyStatus status = hunch_daily_get_status (results, HUNCH_TYPE_MASTERMIND_GAME, &date);

  g_assert_cmpint (status.played, ==, expected.played);
  g_assert_cmpint (status.won, ==, expected.won);
  g_assert_cmpuint (status.streak, ==, expected.streak);
}

static void
test_streak (void)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (HunchResult));

  add_result (results, HUNCH_GAME_KIND_MASTERMIND, "2027-01-01", HUNCH_OUTCOME_WON);
  add_result (results, HUNCH_GAME_KIND_MASTERMIND, "2026-12-30", HUNCH_OUTCOME_WON);
  add_result (results, HUNCH_GAME_KIND_MASTERMIND, "2026-12-31", HUNCH_OUTCOME_WON);
  add_result (results, HUNCH_GAME_KIND_MASTERMIND, "2026-12-29", HUNCH_OUTCOME_LOST);
  add_result (results, HUNCH_GAME_KIND_MINEHUNTER, "2027-01-02", HUNCH_OUTCOME_WON);

  assert_status (results, "2027-01-01", (HunchDailyStatus){ TRUE, TRUE, 3 });
  assert_status (results, "2027-01-02", (HunchDailyStatus){ FALSE, FALSE, 3 });
  assert_status (results, "2027-01-03", (HunchDailyStatus){ FALSE, FALSE, 0 });

  add_result (results, HUNCH_GAME_KIND_MASTERMIND, "2027-01-02", HUNCH_OUTCOME_ABANDONED);
  assert_status (results, "2027-01-02", (HunchDailyStatus){ TRUE, FALSE, 0 });
}

static void
test_shared_result (void)
{
  g_autoptr (HunchGame) code = new_daily (HUNCH_TYPE_MASTERMIND_GAME, "2027-01-31");
  g_autoptr (HunchGame) mines = new_daily (HUNCH_TYPE_MINEHUNTER_GAME, "2027-01-31");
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
      "Lost · 1? points · 0:00 · Unranked\n🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩💥",
      mines_text));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/daily/pinned", test_pinned);
  g_test_add_func ("/daily/streak", test_streak);
  g_test_add_func ("/daily/shared-result", test_shared_result);

  return g_test_run ();
}
