#include "code-play.h"
#include "mastermind/solver/hunch-code-planner.h"
#include "mastermind/solver/hunch-code-solver.h"
#include "mastermind/solver/hunch-code-symmetry.h"

#define LOSS 100000
#define ROUNDING 1e-9

static const HunchCodeRules largest = { HUNCH_PIN_RULE_CLASSIC, 6, 10, TRUE };

/* A search of everything with no bounds and no symmetry, as the reference. Sets are bit masks. */
typedef struct
{
  const HunchCodeRules *rules;
  GArray *guesses;
  GArray *secrets;
  GHashTable *costs;
} Reference;

static guint get_best_cost (Reference *self, guint set, guint tries);

static guint
get_cost (Reference *self, guint set, guint tries, const HunchCode *guess)
{
  guint parts[HUNCH_MAX_REPLIES] = { 0 };
  guint cost = __builtin_popcount (set);

  for (guint i = 0; i < self->secrets->len; i++)
    if (set >> i & 1)
      parts[hunch_reply_from_pins (hunch_code_score (
          self->rules, &g_array_index (self->secrets, HunchCode, i), guess))] |= 1U << i;

  for (guint reply = 0; reply < hunch_reply_for_win (self->rules); reply++)
    cost += get_best_cost (self, parts[reply], tries - 1);

  return cost;
}

static guint
get_best_cost (Reference *self, guint set, guint tries)
{
  gpointer key = GUINT_TO_POINTER (set * MAX_TURNS + tries);
  guint best = G_MAXUINT;

  if (set == 0 || tries == 0)
    return LOSS * __builtin_popcount (set);
  if (g_hash_table_contains (self->costs, key))
    return GPOINTER_TO_UINT (g_hash_table_lookup (self->costs, key));

  for (guint i = 0; i < self->guesses->len; i++)
    {
      guint cost = get_cost (self, set, tries, &g_array_index (self->guesses, HunchCode, i));

      best = MIN (best, cost);
    }

  g_hash_table_insert (self->costs, key, GUINT_TO_POINTER (best));
  return best;
}

static void
assert_outlook_costs (const HunchCodeOutlook *outlook, guint cost, double n_secrets)
{
  guint n_losses = cost / LOSS;

  g_assert_true (outlook->exact);
  g_assert_cmpfloat_with_epsilon (outlook->expected, cost % LOSS / n_secrets, ROUNDING);
  g_assert_cmpfloat_with_epsilon (outlook->win_chance, 1 - n_losses / n_secrets, ROUNDING);
}

static void
compare_with_reference (const Play *play, HunchCode rival, guint most_tries)
{
  g_autoptr (GArray) guesses = list_all_codes (&play->rules);
  g_autoptr (GArray) secrets = play_list_secrets (play);
  g_autoptr (GHashTable) costs = g_hash_table_new (NULL, NULL);
  g_autoptr (HunchCodePosition) position =
      hunch_code_position_new (&play->rules, play->turns, play->n_turns, NULL);
  Reference reference = { &play->rules, guesses, secrets, costs };
  guint all = (1U << secrets->len) - 1;

  for (guint tries = 1; tries <= most_tries; tries++)
    {
      HunchCodeAdvice advice;
      HunchCodeOutlook best;
      HunchCodeOutlook outlook;

      g_assert_true (
          hunch_code_advise (&play->rules, play->turns, play->n_turns, tries, NULL, &advice, NULL));
      g_assert_true (hunch_code_plan (position, tries, HUNCH_CODE_PLAN_ADVICE, NULL, &best, &rival,
                                      &outlook, NULL));
      g_assert_cmpuint (advice.n_remaining, ==, secrets->len);
      assert_outlook_costs (&advice.best, get_best_cost (&reference, all, tries), secrets->len);
      assert_outlook_costs (&advice.best, get_cost (&reference, all, tries, &advice.best.guess),
                            secrets->len);
      assert_outlook_costs (&outlook, get_cost (&reference, all, tries, &rival), secrets->len);
    }
}

static void
test_matches_reference (void)
{
  HunchRandom random = hunch_random_from_seed (2);

  for (guint i = 0; i < (g_test_slow () ? 150 : 24); i++)
    {
      Play play = play_new (get_random_rules (&random, g_test_slow () ? 630 : 260), &random);

      while (hunch_code_count_remaining (&play.rules, play.turns, play.n_turns) > 27)
        play_guess (&play, get_random_guess (&play.rules, &random));

      compare_with_reference (&play, get_random_guess (&play.rules, &random), 5);
    }
}

static void
test_remaining (void)
{
  HunchRandom random = hunch_random_from_seed (3);

  for (guint i = 0; i < 60; i++)
    for (Play play = play_new (get_random_rules (&random, 8000), &random); play.n_turns < 4;
         play_guess (&play, get_random_guess (&play.rules, &random)))
      {
        g_autoptr (GArray) expected = play_list_secrets (&play);
        g_autoptr (HunchCodePosition) position =
            hunch_code_position_new (&play.rules, play.turns, play.n_turns, NULL);

        g_assert_cmpuint (hunch_code_count_remaining (&play.rules, play.turns, play.n_turns), ==,
                          expected->len);
        g_assert_cmpmem (position->secrets->data, position->secrets->len * sizeof (HunchCode),
                         expected->data, expected->len * sizeof (HunchCode));
      }
}

static GHashTable *
collect_splits (const HunchCodePosition *position, const GArray *guesses)
{
  GHashTable *splits =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < guesses->len; i++)
    {
      guint sizes[HUNCH_MAX_REPLIES];

      hunch_code_position_tally (position, &g_array_index (guesses, HunchCode, i), sizes);
      g_hash_table_add (splits, g_bytes_new (sizes, sizeof sizes));
    }

  return splits;
}

static void
test_symmetry_loses_no_split (void)
{
  HunchRandom random = hunch_random_from_seed (4);

  for (guint i = 0; i < 40; i++)
    for (Play play = play_new (get_random_rules (&random, 750), &random); play.n_turns < 3;)
      {
        g_autoptr (GArray) all = list_all_codes (&play.rules);
        g_autoptr (HunchCodePosition) position = NULL;
        g_autoptr (GArray) distinct = NULL;
        g_autoptr (GHashTable) expected = NULL;
        g_autoptr (GHashTable) found = NULL;

        play_guess (&play, get_random_guess (&play.rules, &random));
        position = hunch_code_position_new (&play.rules, play.turns, play.n_turns, NULL);
        distinct = hunch_code_list_distinct_guesses (position);
        expected = collect_splits (position, all);
        found = collect_splits (position, distinct);
        g_assert_cmpuint (g_hash_table_size (found), ==, g_hash_table_size (expected));
      }
}

static HunchCodeOutlook
advise (const Play *play, guint tries)
{
  HunchCodeAdvice advice;

  g_assert_true (
      hunch_code_advise (&play->rules, play->turns, play->n_turns, tries, NULL, &advice, NULL));
  return advice.best;
}

/* Koyama and Lai's figures: the quickest strategy needs six guesses once, and five cost one more.
 */
static void
test_try_limit (void)
{
  Play start = { { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE } };
  HunchCodeOutlook with_six = advise (&start, 6);
  HunchCodeOutlook with_five = advise (&start, 5);

  assert_outlook_costs (&with_six, 5625, 1296);
  assert_outlook_costs (&with_five, 5626, 1296);
  g_assert_cmpfloat (advise (&start, 3).win_chance, <, 1);
}

static void
test_chance_without_proof (void)
{
  HunchCodeOutlook best = advise (&(Play){ get_standard_rules (5) }, 5);

  g_assert_false (best.exact);
  g_assert_cmpfloat (best.win_chance, >, 0.9);
  g_assert_cmpfloat (best.win_chance, <, 1);
}

static void
test_openings (void)
{
  static const guint optima[] = { 2447, 2463, 5480, 5625, 10921, 11228 };

  for (guint i = 0; i < G_N_ELEMENTS (optima); i++)
    {
      Play start = { get_standard_rules (i) };
      HunchCodeOutlook best = advise (&start, STANDARD_TRIES);

      assert_outlook_costs (&best, optima[i], hunch_code_rules_count_secrets (&start.rules));
    }
}

static void
test_contradiction (void)
{
  Play play = play_from_text (get_standard_rules (3), "1234", "1123 1123");
  g_autoptr (GError) error = NULL;
  HunchCodeAdvice advice;

  play.turns[1].pins.white--;
  g_assert_cmpuint (hunch_code_count_remaining (&play.rules, play.turns, 2), ==, 0);
  g_assert_false (hunch_code_advise (&play.rules, play.turns, 2, 1, NULL, &advice, &error));
  g_assert_error (error, HUNCH_CODE_SOLVER_ERROR, HUNCH_CODE_SOLVER_ERROR_CONTRADICTION);
}

static void
test_largest_game (void)
{
  Play play = play_from_text (largest, "907741", "");
  HunchCodeOutlook best = advise (&play, MAX_TURNS);

  g_assert_false (best.exact);
  for (; !hunch_code_equal (&largest, &best.guess, &play.secret); best = advise (&play, MAX_TURNS))
    play_guess (&play, best.guess);

  g_assert_true (best.exact);
  g_assert_cmpuint (play.n_turns, <, 9);
}

typedef struct
{
  GThread *thread;
  GCancellable *cancellable;
  double reached;
  guint n_reports;
} Watcher;

static void
watch (double fraction, gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_true (g_thread_self () == watcher->thread);
  g_assert_cmpfloat (fraction, >=, watcher->reached);
  watcher->reached = fraction;
  watcher->n_reports++;
  g_cancellable_cancel (watcher->cancellable);
}

static void
test_progress_and_cancelling (void)
{
  const Play plays[] = {
    play_from_text (get_standard_rules (3), "5612", "1234"),
    play_from_text ((HunchCodeRules){ HUNCH_PIN_RULE_CLASSIC, 5, 8, TRUE }, "56178", "11234"),
  };

  for (const Play *play = plays; play < plays + G_N_ELEMENTS (plays); play++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      Watcher watcher = { g_thread_self () };
      HunchCodeMonitor monitor = { cancellable, watch, &watcher };
      HunchCodeAdvice advice;
      HunchCodeOutlook again = advise (play, STANDARD_TRIES);

      g_assert_true (hunch_code_advise (&play->rules, play->turns, 1, STANDARD_TRIES, &monitor,
                                        &advice, NULL));
      g_assert_true (hunch_code_equal (&play->rules, &advice.best.guess, &again.guess));
      g_assert_cmpfloat (watcher.reached, ==, 1);
      g_assert_cmpuint (watcher.n_reports, >, 2);

      watcher = (Watcher){ g_thread_self (), cancellable };
      g_assert_false (hunch_code_advise (&play->rules, play->turns, 1, STANDARD_TRIES, &monitor,
                                         &advice, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpuint (watcher.n_reports, <=, 2);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/remaining", test_remaining);
  g_test_add_func ("/solver/symmetry-loses-no-split", test_symmetry_loses_no_split);
  g_test_add_func ("/solver/matches-reference", test_matches_reference);
  g_test_add_func ("/solver/try-limit", test_try_limit);
  g_test_add_func ("/solver/openings", test_openings);
  g_test_add_func ("/solver/contradiction", test_contradiction);
  g_test_add_func ("/solver/largest-game", test_largest_game);
  g_test_add_func ("/solver/progress-and-cancelling", test_progress_and_cancelling);
  if (g_test_slow ())
    g_test_add_func ("/solver/chance-without-proof", test_chance_without_proof);
  return g_test_run ();
}
