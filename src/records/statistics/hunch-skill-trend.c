#include "records/statistics/hunch-skill-trend.h"

#include <math.h>

/* A weakness that has been overcome should stop being named. */
#define N_LATEST_GAMES 50

static void
fill_spans (HunchSkillTrend *self, GPtrArray *rated)
{
  guint span_size = (rated->len + HUNCH_MAX_SKILL_SPANS - 1) / HUNCH_MAX_SKILL_SPANS;

  for (guint start = 0; start < rated->len; start += span_size)
    self->n_spans++;

  for (guint i = 0; i < self->n_spans; i++)
    {
      const HunchResult **games = (const HunchResult **) rated->pdata + (gsize) i * span_size;
      guint n_games = MIN (span_size, rated->len - i * span_size);
      double total = 0;

      for (guint game = 0; game < n_games; game++)
        total += games[game]->rating.skill;

      self->spans[self->n_spans - 1 - i] =
          (HunchSkillSpan){ n_games, (guint) lround (total / n_games), games[0]->finished_at };
    }
}

/* Of kinds that were missed equally often, the easiest. */
static void
find_most_missed (HunchSkillTrend *self, GPtrArray *rated)
{
  for (guint kind = 0; kind < HUNCH_MAX_DEDUCTION_KINDS; kind++)
    {
      guint n_missed = 0;

      for (guint i = 0; i < MIN (rated->len, N_LATEST_GAMES); i++)
        n_missed += ((const HunchResult *) g_ptr_array_index (rated, i))->rating.n_missed[kind];

      if (n_missed > self->n_missed)
        {
          self->most_missed = kind;
          self->n_missed = n_missed;
        }
    }
}

HunchSkillTrend
hunch_skill_trend_for_history (HunchResultList *history)
{
  g_autoptr (GPtrArray) rated = g_ptr_array_new ();
  HunchSkillTrend self = { 0 };

  for (guint i = 0; i < hunch_result_list_get_length (history); i++)
    {
      const HunchResult *result = hunch_result_list_get (history, i);

      if (result->rating.state == HUNCH_RATING_STATE_RATED)
        g_ptr_array_add (rated, (gpointer) result);
    }

  fill_spans (&self, rated);
  find_most_missed (&self, rated);
  return self;
}
