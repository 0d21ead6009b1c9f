#include "records/statistics/hunch-statistics.h"

struct _HunchStatistics
{
  GObject parent_instance;

  /* The results of every setup, and the indices in it of ours, the oldest first. */
  GArray *results;
  GArray *indices;
  HunchFigures ranked;
  HunchFigures assisted;
};

static GType
get_item_type (GListModel *list)
{
  return HUNCH_TYPE_HISTORY_ENTRY;
}

static guint
get_n_items (GListModel *list)
{
  return HUNCH_STATISTICS (list)->indices->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  if (position >= get_n_items (list))
    return NULL;

  return hunch_history_entry_new (hunch_statistics_get_result (HUNCH_STATISTICS (list), position));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HunchStatistics,
                               hunch_statistics,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
hunch_statistics_finalize (GObject *object)
{
  HunchStatistics *self = HUNCH_STATISTICS (object);

  g_array_unref (self->results);
  g_array_unref (self->indices);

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
  self->indices = g_array_new (FALSE, FALSE, sizeof (guint));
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
  const HunchResult *last_of_a = hunch_statistics_get_result ((HunchStatistics *) a, 0);
  const HunchResult *last_of_b = hunch_statistics_get_result ((HunchStatistics *) b, 0);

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
          self = g_object_new (HUNCH_TYPE_STATISTICS, NULL);
          self->results = g_array_ref (results);
          g_hash_table_insert (by_setup, key, self);
          g_list_store_append (list, self);
        }

      g_array_append_val (self->indices, i);
      count_result (result->attempt == HUNCH_ATTEMPT_UNAIDED ? &self->ranked : &self->assisted,
                    result);
      if (result->attempt == HUNCH_ATTEMPT_HELPED)
        count_helped (&self->ranked);
    }

  g_list_store_sort (list, compare_last_played, NULL);
  return G_LIST_MODEL (list);
}

const HunchSetup *
hunch_statistics_get_setup (HunchStatistics *self)
{
  return &hunch_statistics_get_result (self, 0)->setup;
}

const HunchFigures *
hunch_statistics_get_figures (HunchStatistics *self, gboolean ranked)
{
  return ranked ? &self->ranked : &self->assisted;
}

const HunchResult *
hunch_statistics_get_result (HunchStatistics *self, guint position)
{
  guint index;

  g_assert (position < self->indices->len);

  index = g_array_index (self->indices, guint, self->indices->len - 1 - position);
  return &g_array_index (self->results, HunchResult, index);
}
