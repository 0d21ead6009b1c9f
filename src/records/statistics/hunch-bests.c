#include "records/statistics/hunch-bests.h"

gboolean
hunch_result_can_be_best (const HunchResult *result)
{
  if (hunch_setup_is_hiding (&result->setup))
    return FALSE;

  return result->outcome == HUNCH_OUTCOME_WON && result->attempt == HUNCH_ATTEMPT_UNAIDED &&
         !result->probed;
}

gboolean
hunch_result_beats (const HunchResult *result, const HunchResult *other)
{
  if (result->score != other->score && result->setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    return result->score < other->score;
  if (result->score != other->score && hunch_setup_keeps_score (&result->setup))
    return result->score > other->score;

  return result->elapsed_ms < other->elapsed_ms;
}

static void
consider (HunchBests *self, const HunchResult *result)
{
  if (!self->has_any || hunch_result_beats (result, &self->best))
    self->best = *result;
  if (!self->has_any || result->elapsed_ms < self->fastest.elapsed_ms)
    self->fastest = *result;

  self->has_any = TRUE;
}

HunchBests
hunch_bests_find (GArray *results, const HunchSetup *setup)
{
  guint key = hunch_setup_get_key (setup);
  HunchBests self = { 0 };

  for (guint i = 0; i < results->len; i++)
    {
      const HunchResult *result = &g_array_index (results, HunchResult, i);

      if (hunch_result_can_be_best (result) && hunch_setup_get_key (&result->setup) == key)
        consider (&self, result);
    }

  return self;
}

static HunchBests *
look_up (GHashTable *by_setup, const HunchSetup *setup)
{
  gpointer key = GUINT_TO_POINTER (hunch_setup_get_key (setup));

  if (!g_hash_table_contains (by_setup, key))
    g_hash_table_insert (by_setup, key, g_new0 (HunchBests, 1));

  return g_hash_table_lookup (by_setup, key);
}

GArray *
hunch_bests_select (GArray *results)
{
  g_autoptr (GHashTable) by_setup = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GArray *selected = g_array_new (FALSE, FALSE, sizeof (HunchResult));

  for (guint i = 0; i < results->len; i++)
    {
      const HunchResult *result = &g_array_index (results, HunchResult, i);

      if (hunch_result_can_be_best (result))
        consider (look_up (by_setup, &result->setup), result);
    }

  for (guint i = 0; i < results->len; i++)
    {
      const HunchResult *result = &g_array_index (results, HunchResult, i);
      const HunchBests *bests = look_up (by_setup, &result->setup);

      if (g_str_equal (result->id, bests->best.id) || g_str_equal (result->id, bests->fastest.id))
        g_array_append_vals (selected, result, 1);
    }

  return selected;
}
