/* Whole-game totals. The longest run only with "-m slow". */

#include "code-play.h"
#include "mastermind/solver/hunch-code-strategy.h"

static HunchCodeStrategyScore
score (HunchCodeRules rules, HunchCodeMethod method)
{
  HunchCodeStrategyScore result;

  g_assert_true (hunch_code_score_strategy (&rules, method, NULL, &result, NULL, NULL));
  return result;
}

static void
test_optima (void)
{
  static const guint totals[] = { 2447, 2463, 5480, 5625, 10921, 11228 };

  for (guint i = 0; i < (g_test_slow () ? 6 : 4); i++)
    g_assert_cmpuint (score (get_standard_rules (i), HUNCH_CODE_METHOD_BEST).total, ==, totals[i]);
}

static void
test_knuth (void)
{
  static const guint totals[] = { 2504, 2563, 5624, 5801, 11232, 11613 };

  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    g_assert_cmpuint (score (get_standard_rules (i), HUNCH_CODE_METHOD_KNUTH).total, ==, totals[i]);

  g_assert_cmpuint (score (get_standard_rules (3), HUNCH_CODE_METHOD_KNUTH).worst, ==, 5);
}

static void
test_beats_best_published (void)
{
  HunchCodeRules rules = { HUNCH_PIN_RULE_CLASSIC, 5, 8, TRUE };

  g_assert_cmpuint (score (rules, HUNCH_CODE_METHOD_BEST).total, <, 179274);
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  HunchCodeRules rules = get_standard_rules (5);

  g_cancellable_cancel (cancellable);
  for (guint method = HUNCH_CODE_METHOD_BEST; method <= HUNCH_CODE_METHOD_KNUTH; method++)
    {
      g_autoptr (GError) error = NULL;
      HunchCodeStrategyScore result;

      g_assert_false (hunch_code_score_strategy (&rules, method, &(HunchCodeMonitor){ cancellable },
                                                 &result, NULL, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strategy/optima", test_optima);
  g_test_add_func ("/strategy/knuth", test_knuth);
  g_test_add_func ("/strategy/cancelled", test_cancelled);
  if (g_test_slow ())
    g_test_add_func ("/strategy/beats-best-published", test_beats_best_published);
  return g_test_run ();
}
