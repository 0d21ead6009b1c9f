#include "mastermind/solver/hunch-code-strategy.h"

#include <glib/gi18n.h>
#include <string.h>

#include "mastermind/solver/hunch-code-planner.h"
#include "mastermind/solver/hunch-code-ranking.h"
#include "mastermind/solver/hunch-code-symmetry.h"
#include "mastermind/solver/hunch-code-table.h"
#include "mastermind/solver/hunch-code-work.h"

/* With fewer secrets, scoring every guess is quicker than weeding out the redundant ones. */
#define MIN_SECRETS_FOR_SYMMETRY 100

typedef struct
{
  HunchCodeMethod method;
  const HunchCodeMonitor *monitor;
  guint n_secrets;
  /* For Knuth's method. */
  GArray *all_guesses;
  HunchGuessBlock *all_blocks;
  /* The positions after the first guess, which the lanes take in turn. */
  GPtrArray *parts;
  int n_taken;
  int n_found;
  HunchCodeStrategyScore scores[HUNCH_N_LANES];
  /* NULL unless they are wanted. */
  GPtrArray *games[HUNCH_N_LANES];
} Walk;

typedef struct
{
  HunchCode guess;
  guint largest_part;
} Minimax;

static void
find_largest_parts (const HunchCodeRules *rules,
                    const HunchGuessBlock *block,
                    const HunchProbe *probes,
                    guint n_probes,
                    guint32 largest[HUNCH_BLOCK_SIZE])
{
  HunchBlockSplit split;

  hunch_block_split (&split, rules, block, probes, n_probes);
  memset (largest, 0, HUNCH_BLOCK_SIZE * sizeof *largest);
  for (guint reply = 0; reply <= hunch_reply_for_win (rules); reply++)
    for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
      largest[i] = MAX (largest[i], split.sizes[reply][i]);
}

/* Nearly all positions have so few secrets that their parts can be counted in bytes, and nearly
 * no block has a better guess; this tells so at a fraction of the cost. */
static gboolean
may_improve (const HunchCodeRules *rules,
             const HunchGuessBlock *block,
             const HunchProbe *probes,
             const guint16 *in_order,
             guint n_probes,
             guint largest_part)
{
  const HunchCodeKernel *kernel = hunch_code_kernel_get ();
  guint8 replies[HUNCH_MAX_TALLY * HUNCH_BLOCK_SIZE];
  HunchReplyRows rows = { replies, HUNCH_BLOCK_SIZE, in_order, n_probes,
                          hunch_reply_for_win (rules) };
  guint8 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE];
  guint8 largest[HUNCH_BLOCK_SIZE] = { 0 };
  guint8 least = G_MAXUINT8;

  if (n_probes > HUNCH_MAX_TALLY)
    return TRUE;

  kernel->score (block, probes, rows.n_rows, rules->n_pegs, replies, HUNCH_BLOCK_SIZE);
  kernel->tally (&rows, 0, sizes);
  for (guint reply = 0; reply < rows.win; reply++)
    for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
      largest[i] = MAX (largest[i], sizes[reply][i]);
  for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
    least = MIN (least, largest[i]);

  return least < largest_part;
}

/* Takes the first guess that is strictly better, and stops at one as good as the floor. */
static void
minimize_largest_part (const HunchCodePosition *position,
                       const GArray *guesses,
                       const HunchGuessBlock *blocks,
                       guint floor,
                       Minimax *best)
{
  const HunchCodeRules *rules = &position->rules;
  g_autofree HunchProbe *probes = hunch_probes_new (rules, position->secrets);
  g_autofree HunchGuessBlock *own_blocks =
      blocks == NULL ? hunch_guess_blocks_new (rules, guesses) : NULL;
  guint n_probes = position->secrets->len;
  guint16 in_order[HUNCH_MAX_TALLY];

  if (blocks == NULL)
    blocks = own_blocks;
  for (guint i = 0; i < MIN (n_probes, HUNCH_MAX_TALLY); i++)
    in_order[i] = i;

  for (guint block = 0; block < hunch_count_blocks (guesses->len) && best->largest_part > floor;
       block++)
    {
      guint32 largest[HUNCH_BLOCK_SIZE];

      if (!may_improve (rules, &blocks[block], probes, in_order, n_probes, best->largest_part))
        continue;

      find_largest_parts (rules, &blocks[block], probes, n_probes, largest);
      for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
        if (largest[i] < best->largest_part)
          *best = (Minimax){ g_array_index (guesses, HunchCode, block * HUNCH_BLOCK_SIZE + i),
                             largest[i] };
    }
}

static HunchCode
choose_as_knuth (const Walk *walk, const HunchCodePosition *position)
{
  const GArray *secrets = position->secrets;
  guint floor = 1 + (secrets->len - 1) / (hunch_reply_for_win (&position->rules) + 1);
  Minimax best = { .largest_part = G_MAXUINT };
  g_autoptr (GArray) distinct = NULL;
  g_autoptr (GArray) distinct_secrets = NULL;

  if (secrets->len < MIN_SECRETS_FOR_SYMMETRY)
    {
      minimize_largest_part (position, secrets, NULL, floor, &best);
      minimize_largest_part (position, walk->all_guesses, walk->all_blocks, floor, &best);
      return best.guess;
    }

  distinct = hunch_code_list_distinct_guesses (position);
  distinct_secrets = hunch_code_array_new ();
  for (guint i = 0; i < distinct->len; i++)
    if (hunch_code_position_has_secret (position, &g_array_index (distinct, HunchCode, i)))
      g_array_append_val (distinct_secrets, g_array_index (distinct, HunchCode, i));

  minimize_largest_part (position, distinct_secrets, NULL, floor, &best);
  minimize_largest_part (position, distinct, NULL, floor, &best);
  return best.guess;
}

static GArray *
list_guesses (const HunchCodePosition *position, const HunchCode *secret)
{
  GArray *guesses = hunch_code_array_new ();

  for (guint i = 0; i < position->turns->len; i++)
    g_array_append_val (guesses, g_array_index (position->turns, HunchTurn, i).guess);

  return g_array_append_vals (guesses, secret, 1);
}

/* Makes one guess and counts it. Returns the positions that it can lead to; none if cancelled. */
static GPtrArray *
play_guess (Walk *walk,
            guint lane,
            const HunchCodePosition *position,
            const HunchCodeMonitor *monitor)
{
  HunchCodeStrategyScore *score = &walk->scores[lane];
  HunchCodeOutlook best;

  if (walk->method == HUNCH_CODE_METHOD_KNUTH && hunch_code_monitor_check (monitor, NULL))
    best.guess = choose_as_knuth (walk, position);
  else if (!hunch_code_plan (position, HUNCH_UNLIMITED_TRIES, HUNCH_CODE_PLAN_STRATEGY, monitor,
                             &best, NULL, NULL, NULL))
    return g_ptr_array_new ();

  score->total += position->secrets->len;
  score->worst = MAX (score->worst, position->turns->len + 1);
  if (hunch_code_position_has_secret (position, &best.guess))
    {
      g_atomic_int_inc (&walk->n_found);
      if (walk->games[lane] != NULL)
        g_ptr_array_add (walk->games[lane], list_guesses (position, &best.guess));
    }

  return hunch_code_position_split (position, &best.guess);
}

static void
play_out (Walk *walk, guint lane, const HunchCodePosition *position)
{
  HunchCodeStage silent;
  g_autoptr (GPtrArray) parts =
      play_guess (walk, lane, position, hunch_code_stage_init (&silent, walk->monitor, 0, 0));

  if (lane == 0)
    hunch_code_monitor_report (walk->monitor,
                               (double) g_atomic_int_get (&walk->n_found) / walk->n_secrets);

  for (guint i = 0; i < parts->len; i++)
    play_out (walk, lane, g_ptr_array_index (parts, i));
}

static void
play_parts (guint lane, gpointer data)
{
  Walk *walk = data;
  guint index;

  while ((index = g_atomic_int_add (&walk->n_taken, 1)) < walk->parts->len)
    play_out (walk, lane, g_ptr_array_index (walk->parts, index));
}

static int
compare_largest_first (gconstpointer first, gconstpointer second)
{
  const HunchCodePosition *const *a = first;
  const HunchCodePosition *const *b = second;

  return (int) (*b)->secrets->len - (int) (*a)->secrets->len;
}

static int
compare_secrets (gconstpointer first, gconstpointer second, gpointer n_pegs)
{
  const GArray *a = *(const GArray *const *) first;
  const GArray *b = *(const GArray *const *) second;

  return memcmp (&g_array_index (a, HunchCode, a->len - 1),
                 &g_array_index (b, HunchCode, b->len - 1), GPOINTER_TO_UINT (n_pegs));
}

static GPtrArray *
gather_games (Walk *walk, const HunchCodeRules *rules)
{
  for (guint lane = 1; lane < HUNCH_N_LANES; lane++)
    g_ptr_array_extend_and_steal (walk->games[0], walk->games[lane]);

  g_ptr_array_sort_with_data (walk->games[0], compare_secrets, GUINT_TO_POINTER (rules->n_pegs));
  return walk->games[0];
}

static gboolean
check_size (const HunchCodeRules *rules, GError **error)
{
  guint n_codes = hunch_code_count_guesses (rules);

  if (n_codes <= HUNCH_MAX_STRATEGY_CODES)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
               /* Translators: both are numbers of codes. */
               _ ("Too many codes to play them all: %u, and the limit is %u"), n_codes,
               HUNCH_MAX_STRATEGY_CODES);
  return FALSE;
}

gboolean
hunch_code_score_strategy (const HunchCodeRules *rules,
                           HunchCodeMethod method,
                           const HunchCodeMonitor *monitor,
                           HunchCodeStrategyScore *score,
                           GPtrArray **games,
                           GError **error)
{
  g_autoptr (HunchCodePosition) start = NULL;
  g_autoptr (GArray) all_guesses = NULL;
  g_autofree HunchGuessBlock *all_blocks = NULL;
  g_autoptr (GPtrArray) parts = NULL;
  HunchCodeStage stage;
  double first_share;
  Walk walk;

  g_return_val_if_fail (hunch_code_rules_are_valid (rules), FALSE);

  if (!check_size (rules, error))
    return FALSE;

  start = hunch_code_position_new (rules, NULL, 0, NULL);
  all_guesses = hunch_code_list_useful_guesses (start);
  all_blocks = hunch_guess_blocks_new (rules, all_guesses);
  walk = (Walk){ method, &stage.monitor, start->secrets->len, all_guesses, all_blocks };
  for (guint lane = 0; lane < HUNCH_N_LANES && games != NULL; lane++)
    walk.games[lane] = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  /* Proving the first guess is most of the work, where that is tried. */
  first_share =
      method == HUNCH_CODE_METHOD_BEST && walk.n_secrets <= HUNCH_MAX_TABLE_SECRETS ? 0.8 : 0;
  parts = play_guess (&walk, 0, start, hunch_code_stage_init (&stage, monitor, 0, first_share));
  g_ptr_array_sort (parts, compare_largest_first);

  walk.parts = parts;
  hunch_code_stage_init (&stage, monitor, first_share, 1);
  hunch_run_lanes (play_parts, &walk);

  *score = (HunchCodeStrategyScore){ 0 };
  for (guint lane = 0; lane < HUNCH_N_LANES; lane++)
    {
      score->total += walk.scores[lane].total;
      score->worst = MAX (score->worst, walk.scores[lane].worst);
    }

  if (games != NULL)
    *games = gather_games (&walk, rules);

  return hunch_code_monitor_check (monitor, error);
}
