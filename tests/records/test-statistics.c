#include "records/formats/hunch-csv.h"
#include "records/statistics/hunch-game-label.h"
#include "records/statistics/hunch-skill-trend.h"
#include "records/statistics/hunch-statistics.h"

static HunchSetup
parse_setup (const char *text)
{
  HunchScanner scanner = hunch_scanner_for_text (text, strlen (text));
  HunchSetup setup;

  g_assert_true (hunch_setup_scan (&setup, &scanner));
  return setup;
}

static void
add (GArray *results, const char *setup, HunchResult result)
{
  result.setup = parse_setup (setup);
  g_array_append_val (results, result);
}

static void
test_figures (void)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autoptr (HunchStatistics) statistics = NULL;
  g_autoptr (GListModel) list = NULL;
  const HunchFigures *figures;

  add (results, "hunt-8x8x8", (HunchResult){ .score = 80, .elapsed_ms = 5000 });
  add (results, "hunt-8x8x8", (HunchResult){ .score = 96, .elapsed_ms = 9000 });
  add (results, "hunt-8x8x8", (HunchResult){ .outcome = HUNCH_OUTCOME_ABANDONED, .score = 100 });
  add (results, "hunt-8x8x8", (HunchResult){ .score = 60, .elapsed_ms = 7000 });
  add (results, "hunt-8x8x8",
       (HunchResult){ .attempt = HUNCH_ATTEMPT_RETRY, .score = 120, .elapsed_ms = 1000 });
  add (results, "hunt-8x8x8",
       (HunchResult){ .outcome = HUNCH_OUTCOME_LOST, .attempt = HUNCH_ATTEMPT_UNRANKED });
  list = hunch_statistics_list_new (results);
  statistics = g_list_model_get_item (list, 0);

  figures = hunch_statistics_get_figures (statistics, TRUE);
  g_assert_cmpuint (figures->n_played, ==, 4);
  g_assert_cmpuint (figures->n_won, ==, 3);
  g_assert_cmpuint (figures->streak, ==, 1);
  g_assert_cmpuint (figures->best_streak, ==, 2);
  g_assert_cmpuint (figures->best_score, ==, 96);
  g_assert_cmpuint (figures->best_ms, ==, 5000);
  g_assert_cmpuint (figures->total_ms, ==, 21000);

  figures = hunch_statistics_get_figures (statistics, FALSE);
  g_assert_cmpuint (figures->n_played, ==, 2);
  g_assert_cmpuint (figures->streak, ==, 0);
  g_assert_cmpuint (figures->best_score, ==, 120);
}

static void
test_setups_apart (void)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autoptr (HunchStatistics) last_played = NULL;
  g_autoptr (HunchHistoryEntry) latest = NULL;
  GListModel *history;
  g_autoptr (GListModel) list = NULL;

  add (results, "mastermind-4x6x8-classic", (HunchResult){ .score = 3 });
  add (results, "mastermind-4x6x8-original", (HunchResult){ .score = 3 });
  add (results, "mastermind-4x6x8-original-hidden", (HunchResult){ 0 });
  add (results, "sweep-8x8x8", (HunchResult){ 0 });
  add (results, "sweep-8x8x8-noguess", (HunchResult){ 0 });
  add (results, "mastermind-4x6x8-original", (HunchResult){ .outcome = HUNCH_OUTCOME_LOST });
  add (results, "mastermind-4x6x8-original", (HunchResult){ .score = 6 });
  list = hunch_statistics_list_new (results);
  last_played = g_list_model_get_item (list, 0);
  history = G_LIST_MODEL (hunch_statistics_get_history (last_played, TRUE));
  latest = g_list_model_get_item (history, 0);

  g_assert_cmpuint (g_list_model_get_n_items (list), ==, 5);
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 3);
  g_assert_null (g_list_model_get_item (history, 3));
  g_assert_cmpuint (hunch_history_entry_get_result (latest)->score, ==, 6);
  g_assert_cmpfloat (
      hunch_figures_get_mean_guesses (hunch_statistics_get_figures (last_played, TRUE)), ==, 4.5);
}

static HunchStatistics *
compile (GArray *results)
{
  g_autoptr (GListModel) list = hunch_statistics_list_new (results);

  return g_list_model_get_item (list, 0);
}

static void
test_percent_won (void)
{
  g_assert_cmpuint (hunch_figures_get_percent_won (&(HunchFigures){ 3, 2 }), ==, 67);
  g_assert_cmpuint (hunch_figures_get_percent_won (&(HunchFigures){ 3, 1 }), ==, 33);
  g_assert_cmpuint (hunch_figures_get_percent_won (&(HunchFigures){ 8, 1 }), ==, 13);
  g_assert_cmpuint (hunch_figures_get_percent_won (&(HunchFigures){ 0, 0 }), ==, 0);
}

/* Game N has the id N. */
static void
assert_top_ten (const char *setup, const HunchResult *games, guint n_games, const char *expected)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autoptr (HunchStatistics) statistics = NULL;
  g_autoptr (GString) ids = g_string_new (NULL);
  HunchResultList *top_ten;

  for (guint i = 0; i < n_games; i++)
    {
      add (results, setup, games[i]);
      g_snprintf (g_array_index (results, HunchResult, i).id, HUNCH_ID_SIZE, "%u", i);
    }

  statistics = compile (results);
  top_ten = hunch_statistics_get_top_ten (statistics);
  for (guint i = 0; i < hunch_result_list_get_length (top_ten); i++)
    g_string_append_printf (ids, "%s ", hunch_result_list_get (top_ten, i)->id);

  g_assert_cmpstr (g_strchomp (ids->str), ==, expected);
}

static void
test_top_ten (void)
{
  const HunchResult games[] = {
    { .score = 4, .elapsed_ms = 5010 },
    { .score = 6, .elapsed_ms = 9000 },
    { .score = 4, .elapsed_ms = 5000 },
    { .score = 4, .elapsed_ms = 5000 },
    { .score = 2, .elapsed_ms = 7000 },
    { .score = 1, .attempt = HUNCH_ATTEMPT_HELPED },
    { .score = 8, .outcome = HUNCH_OUTCOME_LOST },
  };
  HunchResult many[12] = { 0 };

  assert_top_ten ("sweep-9x9x10", games, G_N_ELEMENTS (games), "2 3 0 4 1");
  assert_top_ten ("hunt-9x9x10", games, G_N_ELEMENTS (games), "1 2 3 0 4");
  assert_top_ten ("mastermind-4x6x8-classic", games, G_N_ELEMENTS (games), "4 2 3 0 1");
  assert_top_ten ("mastermind-4x6x8-classic-hidden", games, G_N_ELEMENTS (games), "");

  for (guint i = 0; i < G_N_ELEMENTS (many); i++)
    many[i].elapsed_ms = i * 5 % G_N_ELEMENTS (many);
  assert_top_ten ("sweep-9x9x10", many, G_N_ELEMENTS (many), "0 5 10 3 8 1 6 11 4 9");
}

static void
test_skill_trend (void)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autoptr (HunchStatistics) statistics = NULL;
  HunchSkillTrend trend;

  /* An old weakness, a newer and smaller one, and a game that is not rated yet. */
  for (guint i = 0; i < 62; i++)
    {
      HunchResult result = { .finished_at = i, .rating = { HUNCH_RATING_STATE_RATED, i } };

      result.rating.n_missed[i < 12 ? 1 : 4] = i < 12 ? 9 : i % 2;
      add (results, "sweep-9x9x10", result);
    }
  add (results, "sweep-9x9x10", (HunchResult){ 0 });

  statistics = compile (results);
  trend = hunch_skill_trend_for_history (hunch_statistics_get_history (statistics, TRUE));
  g_assert_cmpuint (trend.n_spans, ==, 16);
  g_assert_cmpuint (trend.spans[0].n_games, ==, 2);
  g_assert_cmpuint (trend.spans[15].n_games, ==, 4);
  g_assert_cmpuint (trend.spans[15].skill, ==, 60);
  g_assert_cmpuint (trend.spans[15].finished_at, ==, 61);
  g_assert_cmpuint (trend.most_missed, ==, 4);
  g_assert_cmpuint (trend.n_missed, ==, 25);

  trend = hunch_skill_trend_for_history (hunch_statistics_get_history (statistics, FALSE));
  g_assert_cmpuint (trend.n_spans, ==, 0);
}

static void
test_csv (void)
{
  const char *expected =
      "finished,game,setup,outcome,assisted,guesses,points,seconds,daily,skill,luck,missed,id\r\n"
      "2027-01-30T13:00:00+01:00,mastermind,mastermind-4x6x8-original,won,no,5,,83.007,2027-01-30,,,,a\r\n"
      "1970-01-01T01:00:00+01:00,minehunter,hunt-8x8x8,lost,yes,,34,0.000,,87,0,1-1=2 1-2=1,b\r\n";
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autoptr (GBytes) csv = NULL;

  add (results, "mastermind-4x6x8-original",
       (HunchResult){ "a", .score = 5, .elapsed_ms = 83007, .finished_at = 1801310400,
                      .day = hunch_format_parse_date ("2027-01-30") });
  add (results, "hunt-8x8x8",
       (HunchResult){ "b", .outcome = HUNCH_OUTCOME_LOST, .attempt = HUNCH_ATTEMPT_RETRY,
                      .score = 34, .rating = { HUNCH_RATING_STATE_RATED, 87, 0, { 0, 0, 2, 1 } } });
  csv = hunch_csv_from_results (results);
  g_assert_cmpmem (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), expected,
                   strlen (expected));
}

static void
test_hundredths (void)
{
  HunchResult sweep = { .setup = parse_setup ("sweep-9x9x10"), .elapsed_ms = 67059 };
  g_autofree char *text = hunch_result_describe (&sweep);

  g_assert_cmpstr (text, ==, "Won · 1:07.05");
}

static void
test_labels (void)
{
  static const char *const labels[][2] = {
    { "mastermind-4x6x8-original", "Regular · Original pins" },
    { "mastermind-4x5x8-classic-hidden", "Easy · Classic pins · You hide the code" },
    { "mastermind-5x8x12-classic-unique",
      "5 pegs · 8 colours · 12 tries · No repeats · Classic pins" },
    { "hunt-8x8x8", "Hunt · 8×8 · 8 mines" },
    { "sweep-30x16x1-noguess", "Sweep · 30×16 · 1 mine · No guessing" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      HunchSetup setup = parse_setup (labels[i][0]);
      g_autofree char *label = hunch_setup_describe (&setup);

      g_assert_cmpstr (label, ==, labels[i][1]);
    }
}

static void
test_durations (void)
{
  static const struct
  {
    guint64 ms;
    const char *text;
  } cases[] = { { 999, "0:00" }, { 67000, "1:07" }, { 3599999, "59:59" }, { 3723000, "1:02:03" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = hunch_format_duration (cases[i].ms);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "CET-1", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics/figures", test_figures);
  g_test_add_func ("/statistics/setups-apart", test_setups_apart);
  g_test_add_func ("/statistics/percent-won", test_percent_won);
  g_test_add_func ("/statistics/top-ten", test_top_ten);
  g_test_add_func ("/statistics/skill-trend", test_skill_trend);
  g_test_add_func ("/statistics/csv", test_csv);
  g_test_add_func ("/statistics/hundredths", test_hundredths);
  g_test_add_func ("/statistics/labels", test_labels);
  g_test_add_func ("/statistics/durations", test_durations);

  return g_test_run ();
}
