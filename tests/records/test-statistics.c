#include "records/statistics/hunch-game-label.h"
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
  latest = g_list_model_get_item (G_LIST_MODEL (last_played), 0);

  g_assert_cmpuint (g_list_model_get_n_items (list), ==, 5);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (last_played)), ==, 3);
  g_assert_null (g_list_model_get_item (G_LIST_MODEL (last_played), 3));
  g_assert_cmpuint (hunch_history_entry_get_result (latest)->score, ==, 6);
  g_assert_cmpfloat (
      hunch_figures_get_mean_guesses (hunch_statistics_get_figures (last_played, TRUE)), ==, 4.5);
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
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics/figures", test_figures);
  g_test_add_func ("/statistics/setups-apart", test_setups_apart);
  g_test_add_func ("/statistics/labels", test_labels);
  g_test_add_func ("/statistics/durations", test_durations);

  return g_test_run ();
}
