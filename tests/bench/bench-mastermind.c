/* Times the Mastermind solver, and fails if it misses a target. */

#include <stdlib.h>
#include <sys/resource.h>

#include "../mastermind/code-play.h"
#include "mastermind/coach/hunch-code-reasoner.h"
#include "mastermind/coach/hunch-code-review.h"
#include "mastermind/coach/hunch-logic-puzzle.h"
#include "mastermind/solver/hunch-code-book.h"
#include "mastermind/solver/hunch-code-position.h"
#include "mastermind/solver/hunch-code-strategy.h"

#define N_STANDARD_RULES 6
#define NO_TARGET 0

static gboolean missed;

static void
report (const char *name, double value, const char *unit, double target)
{
  gboolean miss = target != NO_TARGET && value >= target;

  g_print ("%-52s %10.2f %s", name, value, unit);
  if (target != NO_TARGET)
    g_print ("  (under %g: %s)", target, miss ? "MISSED" : "met");
  g_print ("\n");
  missed |= miss;
}

static double
get_milliseconds (void)
{
  return (double) g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Empties the times. */
static void
report_times (const char *name, GArray *times, double median_target, double worst_target)
{
  g_autofree char *median = g_strdup_printf ("%s, median of %u", name, times->len);
  g_autofree char *worst = g_strdup_printf ("%s, worst", name);

  g_array_sort (times, compare_times);
  report (median, g_array_index (times, double, times->len / 2), "ms", median_target);
  report (worst, g_array_index (times, double, times->len - 1), "ms", worst_target);
  g_array_set_size (times, 0);
}

static void
add_time_since (GArray *times, double start)
{
  double time = get_milliseconds () - start;

  g_array_append_val (times, time);
}

static HunchCode
time_coach (GArray *times,
            const HunchCodeRules *rules,
            const HunchTurn *turns,
            guint n_turns,
            guint tries_left)
{
  double start = get_milliseconds ();
  HunchCodeAdvice advice;

  g_assert_true (hunch_code_advise (rules, turns, n_turns, tries_left, NULL, &advice, NULL));
  add_time_since (times, start);
  return advice.best.guess;
}

/* All through a game, the player guesses possible codes, takes the advice or guesses anything. */
static Play
time_game (GArray *times, HunchCodeRules rules, guint n_tries, HunchRandom *random)
{
  Play play = play_new (rules, random);
  guint style = hunch_random_below (random, 3);

  while (!play_is_won (&play) && play.n_turns < n_tries)
    {
      HunchCode advised =
          time_coach (times, &rules, play.turns, play.n_turns, n_tries - play.n_turns);

      if (style == 0)
        play_possible_guess (&play, random);
      else
        play_guess (&play, style == 1 ? advised : get_random_guess (&rules, random));
    }

  return play;
}

static void
bench_standard_games (GArray *times, HunchRandom *random)
{
  g_autoptr (GArray) review_times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < 20 * N_STANDARD_RULES; i++)
    {
      Play play = time_game (times, get_standard_rules (i), STANDARD_TRIES, random);
      HunchTurnHistory history = play_get_history (&play, STANDARD_TRIES);
      double start = get_milliseconds ();

      hunch_code_review_free (hunch_code_review_new (&history, NULL, NULL));
      add_time_since (review_times, start);
    }

  report_times ("Coach, standard games", times, 10, 1000);
  report_times ("Review, standard games", review_times, NO_TARGET, 1000);
}

/* These are the largest positions that the book does not hold. */
static void
bench_second_guesses (GArray *times)
{
  for (guint i = 0; i < N_STANDARD_RULES * HUNCH_BOOK_N_OPENINGS; i++)
    {
      HunchCodeRules rules = get_standard_rules (i);
      HunchCode opening = hunch_code_book_get_opening (i / N_STANDARD_RULES);
      g_autoptr (HunchCodePosition) start = hunch_code_position_new (&rules, NULL, 0, NULL);
      g_autoptr (GPtrArray) parts = hunch_code_position_split (start, &opening);

      for (guint j = 0; j < parts->len; j++)
        {
          const HunchCodePosition *part = g_ptr_array_index (parts, j);

          time_coach (times, &rules, (HunchTurn *) part->turns->data, 1, STANDARD_TRIES - 1);
        }
    }

  report_times ("Coach, every second guess", times, 10, 1000);
}

static void
bench_custom_games (GArray *times, HunchRandom *random)
{
  struct rusage usage;

  for (guint i = 0; i < 8; i++)
    time_game (times, (HunchCodeRules){ i % 2, 6, 10, i < 6 }, MAX_TURNS, random);
  report_times ("Coach, 6 pegs and 10 colours", times, NO_TARGET, 1000);

  for (guint i = 0; i < 60; i++)
    {
      guint n_tries = 4 + hunch_random_below (random, MAX_TURNS - 3);

      time_game (times, get_random_rules (random, G_MAXUINT), n_tries, random);
    }
  report_times ("Coach, custom games of any size", times, NO_TARGET, NO_TARGET);

  getrusage (RUSAGE_SELF, &usage);
  report ("Peak memory so far", (double) usage.ru_maxrss / 1024, "MiB", 100);
}

/* The first step's time includes setting the reasoner up. Returns the number of suppositions. */
static guint
time_steps (GArray *times, const Play *play)
{
  double start = get_milliseconds ();
  g_autoptr (HunchCodeReasoner) reasoner =
      hunch_code_reasoner_new (&play->rules, play->turns, play->n_turns, NULL);
  guint n_suppositions = 0;
  HunchCodeStep step;

  for (; hunch_code_reasoner_next (reasoner, &step); start = get_milliseconds ())
    {
      add_time_since (times, start);
      n_suppositions += step.kind == HUNCH_CODE_STEP_SUPPOSE;
    }

  return n_suppositions;
}

/* Every position of games played with possible codes, and with any codes, by turns. */
static void
bench_reasoner (const char *name, gboolean largest, guint n_games, double target)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  HunchRandom random = hunch_random_from_seed (2);
  guint n_suppositions = 0;
  double share;

  for (guint i = 0; i < n_games; i++)
    {
      Play play = play_new (
          largest ? (HunchCodeRules){ i % 2, 6, 10, i % 5 > 0 } : get_standard_rules (i), &random);

      while (!play_is_won (&play) && play.n_turns < (largest ? MAX_TURNS : STANDARD_TRIES))
        {
          n_suppositions += time_steps (times, &play);
          if (i / N_STANDARD_RULES % 2 == 0)
            play_possible_guess (&play, &random);
          else
            play_guess (&play, get_random_guess (&play.rules, &random));
        }
    }

  share = 100.0 * n_suppositions / times->len;
  report_times (name, times, NO_TARGET, target);
  report ("  suppositions", share, "% of steps", NO_TARGET);
}

static void
bench_logic_puzzles (GArray *times)
{
  for (guint grade = 1; grade <= HUNCH_N_LOGIC_GRADES; grade++)
    {
      g_autofree char *name = g_strdup_printf ("New logic puzzle, grade %u", grade);

      for (guint seed = 0; seed < 100; seed++)
        {
          double start = get_milliseconds ();

          hunch_logic_puzzle_generate (seed % 2, grade, seed);
          add_time_since (times, start);
        }
      report_times (name, times, NO_TARGET, 1000);
    }
}

static guint
bench_strategy (const char *name,
                guint n_pegs,
                guint n_colors,
                HunchCodeMethod method,
                double target)
{
  HunchCodeRules rules = { HUNCH_PIN_RULE_CLASSIC, n_pegs, n_colors, TRUE };
  double start = get_milliseconds ();
  HunchCodeStrategyScore score;

  g_assert_true (hunch_code_score_strategy (&rules, method, NULL, &score, NULL, NULL));
  report (name, get_milliseconds () - start, "ms", target);
  return score.total;
}

static double
time_kernel (const HunchCodeKernel *kernel)
{
  HunchCodeRules rules = { HUNCH_PIN_RULE_CLASSIC, 5, 8, TRUE };
  g_autoptr (GArray) codes = list_all_codes (&rules);
  g_autofree HunchGuessBlock *blocks = hunch_guess_blocks_new (&rules, codes);
  g_autofree HunchProbe *probes = hunch_probes_new (&rules, codes);
  guint8 replies[HUNCH_MAX_TALLY * HUNCH_BLOCK_SIZE];
  double start = get_milliseconds ();

  for (guint first = 0; first + HUNCH_MAX_TALLY <= codes->len; first += HUNCH_MAX_TALLY)
    for (guint block = 0; block < hunch_count_blocks (codes->len); block++)
      kernel->score (&blocks[block], probes + first, HUNCH_MAX_TALLY, rules.n_pegs, replies,
                     HUNCH_BLOCK_SIZE);

  return get_milliseconds () - start;
}

int
main (void)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  HunchRandom random = hunch_random_from_seed (1);

  bench_reasoner ("Next step, standard games", FALSE, 600, 50);
  bench_reasoner ("Next step, 6 pegs and 10 colours", TRUE, 24, 1000);
  bench_logic_puzzles (times);
  bench_standard_games (times, &random);
  bench_second_guesses (times);
  bench_custom_games (times, &random);

  bench_strategy ("Optimal strategy, 4x6 Classic", 4, 6, HUNCH_CODE_METHOD_BEST, NO_TARGET);
  bench_strategy ("Optimal strategy, 4x7 Classic", 4, 7, HUNCH_CODE_METHOD_BEST, 10000);
  bench_strategy ("Knuth's strategy, 5x8 Classic", 5, 8, HUNCH_CODE_METHOD_KNUTH, 600);
  report ("  its total",
          bench_strategy ("Best strategy, 5x8 Classic", 5, 8, HUNCH_CODE_METHOD_BEST, NO_TARGET),
          "guesses", 179274);
  report ("Scoring, chosen kernel against portable",
          time_kernel (hunch_code_kernel_get_portable ()) / time_kernel (hunch_code_kernel_get ()),
          "times as fast", NO_TARGET);

  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
