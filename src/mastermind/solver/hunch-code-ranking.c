#include "mastermind/solver/hunch-code-ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/solver/hunch-code-symmetry.h"
#include "mastermind/solver/hunch-code-work.h"

/* In pairs of a guess and a secret. */
#define MAX_PAIRS (1U << 28)
#define PAIRS_WORTH_A_THREAD (1U << 22)

#define SAMPLE_SEED 1
/* Ratings are whole numbers, so that equal splits tie whatever the order of their parts. */
#define RATING_SCALE 256

typedef struct
{
  guint32 rating;
  guint32 guess;
} Rated;

typedef struct
{
  const HunchCodeRules *rules;
  const HunchCodeMonitor *monitor;
  const HunchGuessBlock *blocks;
  guint n_blocks;
  const HunchProbe *probes;
  guint n_probes;
  /* By the size of a part. */
  const guint32 *part_ratings;
  guint n_lanes;
  guint32 *ratings;
} Job;

void
hunch_block_split (HunchBlockSplit *split,
                   const HunchCodeRules *rules,
                   const HunchGuessBlock *block,
                   const HunchProbe *probes,
                   guint n_probes)
{
  const HunchCodeKernel *kernel = hunch_code_kernel_get ();
  guint win = hunch_reply_for_win (rules);
  guint8 replies[HUNCH_MAX_TALLY * HUNCH_BLOCK_SIZE];
  guint16 in_order[HUNCH_MAX_TALLY];
  HunchReplyRows rows = { replies, HUNCH_BLOCK_SIZE, in_order, .win = win };
  guint32 wins[HUNCH_BLOCK_SIZE];

  for (guint i = 0; i < MIN (n_probes, HUNCH_MAX_TALLY); i++)
    in_order[i] = i;
  memset (split->sizes, 0, win * sizeof *split->sizes);

  for (guint first = 0; first < n_probes; first += HUNCH_MAX_TALLY)
    {
      guint8 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE];

      rows.n_rows = MIN (n_probes - first, HUNCH_MAX_TALLY);
      kernel->score (block, probes + first, rows.n_rows, rules->n_pegs, replies, HUNCH_BLOCK_SIZE);
      kernel->tally (&rows, 0, sizes);
      for (guint reply = 0; reply < win; reply++)
        for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
          split->sizes[reply][i] += sizes[reply][i];
    }

  for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
    wins[i] = n_probes;
  for (guint reply = 0; reply < win; reply++)
    for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
      wins[i] -= split->sizes[reply][i];
  memcpy (split->sizes[win], wins, sizeof wins);
}

double
hunch_code_estimate_total (const HunchCodeRules *rules, guint n_secrets)
{
  /* The guesses that each factor of e in the number of secrets adds, fitted to whole games. */
  static const double slopes[HUNCH_MAX_PEGS + 1] = {
    [3] = 0.58, [4] = 0.475, [5] = 0.43, [6] = 0.4
  };

  if (n_secrets == 0)
    return 0;

  return MAX (2.0 * n_secrets - 1, n_secrets * (1 + slopes[rules->n_pegs] * log (n_secrets)));
}

double
hunch_code_estimate_guess (const HunchCodePosition *position, const HunchCode *guess)
{
  guint sizes[HUNCH_MAX_REPLIES];
  double total = position->secrets->len;

  hunch_code_position_tally (position, guess, sizes);
  for (guint reply = 0; reply < hunch_reply_for_win (&position->rules); reply++)
    total += hunch_code_estimate_total (&position->rules, sizes[reply]);

  return total;
}

static guint32 *
rate_part_sizes (const HunchCodeRules *rules, guint n_secrets, guint tries_left)
{
  guint32 *ratings = g_new0 (guint32, n_secrets + 1);

  /* With one try to follow, all but one secret of each part are lost. */
  for (guint size = 1; size <= n_secrets; size++)
    ratings[size] = tries_left == 2
                        ? (size - 1) * RATING_SCALE + 1
                        : (guint32) (RATING_SCALE * hunch_code_estimate_total (rules, size));

  return ratings;
}

static void
rate_blocks (guint lane, gpointer data)
{
  const Job *job = data;
  guint first = job->n_blocks * lane / job->n_lanes;
  guint end = job->n_blocks * (lane + 1) / job->n_lanes;
  guint win = hunch_reply_for_win (job->rules);

  for (gsize block = first; block < end && hunch_code_monitor_check (job->monitor, NULL); block++)
    {
      HunchBlockSplit split;

      hunch_block_split (&split, job->rules, &job->blocks[block], job->probes, job->n_probes);
      for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
        {
          guint32 rating = 0;

          for (guint reply = 0; reply < win; reply++)
            rating += job->part_ratings[split.sizes[reply][i]];
          job->ratings[block * HUNCH_BLOCK_SIZE + i] = rating;
        }

      if (lane == 0)
        hunch_code_monitor_report (job->monitor, (block + 1.0) / end);
    }
}

static int
compare_rated (gconstpointer first, gconstpointer second)
{
  const Rated *a = first;
  const Rated *b = second;

  if (a->rating != b->rating)
    return a->rating < b->rating ? -1 : 1;

  return (int) a->guess - (int) b->guess;
}

/* Sorts only what beats the worst of the best so far, which is a small share of the guesses. */
static GArray *
select_best (const GArray *guesses, const guint32 *ratings, guint n_wanted)
{
  g_autofree Rated *kept = g_new (Rated, 2 * (gsize) n_wanted);
  GArray *best = hunch_code_array_new ();
  guint32 threshold = G_MAXUINT32;
  guint n_kept = 0;

  for (guint i = 0; i < guesses->len; i++)
    {
      if (ratings[i] >= threshold)
        continue;

      kept[n_kept++] = (Rated){ ratings[i], i };
      if (n_kept == 2 * n_wanted)
        {
          qsort (kept, n_kept, sizeof *kept, compare_rated);
          n_kept = n_wanted;
          threshold = kept[n_kept - 1].rating;
        }
    }

  qsort (kept, n_kept, sizeof *kept, compare_rated);
  for (guint i = 0; i < MIN (n_kept, n_wanted); i++)
    g_array_append_val (best, g_array_index (guesses, HunchCode, kept[i].guess));

  return best;
}

static GArray *
rank (const HunchCodeRules *rules,
      const GArray *guesses,
      const GArray *secrets,
      guint tries_left,
      guint n_wanted,
      const HunchCodeMonitor *monitor)
{
  guint n_blocks = hunch_count_blocks (guesses->len);
  g_autofree HunchGuessBlock *blocks = hunch_guess_blocks_new (rules, guesses);
  g_autofree HunchProbe *probes = hunch_probes_new (rules, secrets);
  g_autofree guint32 *part_ratings = rate_part_sizes (rules, secrets->len, tries_left);
  g_autofree guint32 *ratings = g_new0 (guint32, (gsize) n_blocks * HUNCH_BLOCK_SIZE);
  gboolean shared = (guint64) guesses->len * secrets->len >= PAIRS_WORTH_A_THREAD;
  Job job = { rules,  monitor,      blocks,       n_blocks,
              probes, secrets->len, part_ratings, shared ? HUNCH_N_LANES : 1,
              ratings };

  if (shared)
    hunch_run_lanes (rate_blocks, &job);
  else
    rate_blocks (0, &job);

  return hunch_code_monitor_check (monitor, NULL) ? select_best (guesses, ratings, n_wanted) : NULL;
}

/* One secret from each of n_wanted equal stretches. */
static GArray *
sample_secrets (const GArray *secrets, guint n_wanted)
{
  HunchRandom random = hunch_random_from_seed (SAMPLE_SEED);
  GArray *sample = hunch_code_array_new ();

  for (guint64 i = 0; i < n_wanted; i++)
    {
      guint64 index = (i * secrets->len + hunch_random_below (&random, secrets->len)) / n_wanted;

      g_array_append_val (sample, g_array_index (secrets, HunchCode, index));
    }

  return sample;
}

GArray *
hunch_code_rank_guesses (const HunchCodePosition *position,
                         guint tries_left,
                         guint n_wanted,
                         const HunchCodeMonitor *monitor)
{
  const GArray *secrets = position->secrets;
  g_autoptr (GArray) guesses = hunch_code_list_distinct_guesses (position);
  g_autoptr (GArray) sample = NULL;
  g_autoptr (GArray) shortlist = NULL;
  HunchCodeStage stage;

  if ((guint64) guesses->len * secrets->len <= MAX_PAIRS)
    return rank (&position->rules, guesses, secrets, tries_left, n_wanted, monitor);

  sample = sample_secrets (secrets, MAX_PAIRS / guesses->len);
  shortlist = rank (&position->rules, guesses, sample, tries_left,
                    MIN (MAX_PAIRS / 2 / secrets->len, guesses->len / 16),
                    hunch_code_stage_init (&stage, monitor, 0, 2.0 / 3));
  if (shortlist == NULL)
    return NULL;

  return rank (&position->rules, shortlist, secrets, tries_left, n_wanted,
               hunch_code_stage_init (&stage, monitor, 2.0 / 3, 1));
}
