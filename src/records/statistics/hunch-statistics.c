#include "records/statistics/hunch-statistics.h"

#include "records/statistics/hunch-bests.h"

#include <math.h>

#define N_TOP_RESULTS 10

/* The ranked games, or the assisted ones. */
typedef struct
{
  HunchFigures figures;
  /* Into the results, the oldest first. */
  GPtrArray *games;
  HunchResultList *history;
} Division;

struct _HunchStatistics
{
  GObject parent_instance;

  GArray *results;
  const HunchResult *last;
  Division ranked;
  Division assisted;
  /* Into the results, the best last. */
  GPtrArray *best_games;
  HunchResultList *top_ten;
};

G_DEFINE_FINAL_TYPE (HunchStatistics, hunch_statistics, G_TYPE_OBJECT)

static void
hunch_statistics_finalize (GObject *object)
{
  HunchStatistics *self = HUNCH_STATISTICS (object);

  g_array_unref (self->results);
  g_ptr_array_unref (self->ranked.games);
  g_ptr_array_unref (self->assisted.games);
  g_ptr_array_unref (self->best_games);
  g_object_unref (self->ranked.history);
  g_object_unref (self->assisted.history);
  g_object_unref (self->top_ten);

  G_OBJECT_CLASS (hunch_statistics_parent_class)->finalize (object);
}

static void
hunch_statistics_class_init (HunchStatisticsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_statistics_finalize;
}

static void
hunch_statistics_init (HunchStatistics *self)
{
  self->ranked.games = g_ptr_array_new ();
  self->assisted.games = g_ptr_array_new ();
  self->best_games = g_ptr_array_new ();
}

static HunchStatistics *
statistics_new (GArray *results)
{
  HunchStatistics *self = g_object_new (HUNCH_TYPE_STATISTICS, NULL);

  self->results = g_array_ref (results);
  self->ranked.history = hunch_result_list_new (results, self->ranked.games);
  self->assisted.history = hunch_result_list_new (results, self->assisted.games);
  self->top_ten = hunch_result_list_new (results, self->best_games);
  return self;
}

static void
count_result (HunchFigures *figures, const HunchResult *result)
{
  figures->n_played++;
  if (result->setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    figures->cracked_in[result->score]++;

  if (result->outcome != HUNCH_OUTCOME_WON)
    {
      figures->streak = 0;
      return;
    }

  if (figures->n_won == 0 || result->elapsed_ms < figures->best_ms)
    figures->best_ms = result->elapsed_ms;
  if (result->setup.kind == HUNCH_GAME_KIND_MINEHUNTER)
    figures->best_score = MAX (figures->best_score, result->score);

  figures->total_ms += result->elapsed_ms;
  figures->n_won++;
  figures->streak++;
  figures->best_streak = MAX (figures->best_streak, figures->streak);
}

/* Otherwise a player could keep a perfect record by asking for help before each loss. */
static void
count_helped (HunchFigures *figures)
{
  figures->n_played++;
  figures->n_helped++;
  figures->streak = 0;
}

static void
consider_for_top_ten (GPtrArray *best_games, const HunchResult *result)
{
  guint n_beaten = 0;

  while (n_beaten < best_games->len &&
         hunch_result_beats (result, g_ptr_array_index (best_games, n_beaten)))
    n_beaten++;

  g_ptr_array_insert (best_games, (int) n_beaten, (gpointer) result);
  if (best_games->len > N_TOP_RESULTS)
    g_ptr_array_remove_index (best_games, 0);
}

static void
add_result (HunchStatistics *self, const HunchResult *result)
{
  Division *division = result->attempt == HUNCH_ATTEMPT_UNAIDED ? &self->ranked : &self->assisted;

  self->last = result;
  g_ptr_array_add (division->games, (gpointer) result);
  count_result (&division->figures, result);
  if (result->attempt == HUNCH_ATTEMPT_HELPED)
    count_helped (&self->ranked.figures);
  if (hunch_result_can_be_best (result))
    consider_for_top_ten (self->best_games, result);
}

guint
hunch_figures_get_percent_won (const HunchFigures *self)
{
  return (guint) lround (100.0 * self->n_won / MAX (self->n_played, 1));
}

double
hunch_figures_get_mean_guesses (const HunchFigures *self)
{
  double n_games = 0;
  double n_guesses = 0;

  for (guint guesses = 1; guesses <= HUNCH_MAX_TRIES; guesses++)
    {
      n_games += self->cracked_in[guesses];
      n_guesses += (double) guesses * self->cracked_in[guesses];
    }

  return n_games > 0 ? n_guesses / n_games : 0;
}

static int
compare_last_played (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const HunchResult *last_of_a = ((const HunchStatistics *) a)->last;
  const HunchResult *last_of_b = ((const HunchStatistics *) b)->last;

  /* Both lie in one array, the later game further on. */
  return (last_of_a < last_of_b) - (last_of_a > last_of_b);
}

GListModel *
hunch_statistics_list_new (GArray *results)
{
  g_autoptr (GHashTable) by_setup = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  GListStore *list = g_list_store_new (HUNCH_TYPE_STATISTICS);

  for (guint i = 0; i < results->len; i++)
    {
      const HunchResult *result = &g_array_index (results, HunchResult, i);
      gpointer key = GUINT_TO_POINTER (hunch_setup_get_key (&result->setup));
      HunchStatistics *self = g_hash_table_lookup (by_setup, key);

      if (self == NULL)
        {
          self = statistics_new (results);
          g_hash_table_insert (by_setup, key, self);
          g_list_store_append (list, self);
        }

      add_result (self, result);
    }

  g_list_store_sort (list, compare_last_played, NULL);
  return G_LIST_MODEL (list);
}

const HunchSetup *
hunch_statistics_get_setup (HunchStatistics *self)
{
  return &self->last->setup;
}

const HunchResult *
hunch_statistics_get_last_result (HunchStatistics *self)
{
  return self->last;
}

const HunchFigures *
hunch_statistics_get_figures (HunchStatistics *self, gboolean ranked)
{
  return ranked ? &self->ranked.figures : &self->assisted.figures;
}

HunchResultList *
hunch_statistics_get_history (HunchStatistics *self, gboolean ranked)
{
  return ranked ? self->ranked.history : self->assisted.history;
}

HunchResultList *
hunch_statistics_get_top_ten (HunchStatistics *self)
{
  return self->top_ten;
}

GArray *
hunch_statistics_get_all_results (HunchStatistics *self)
{
  return self->results;
}
