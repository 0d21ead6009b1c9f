#include "samples.h"

#include <stdlib.h>

static int verdict = EXIT_SUCCESS;

Samples *
samples_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

void
samples_add (Samples *self, double value)
{
  g_array_append_val (self, value);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
samples_get_percentile (Samples *self, guint percent)
{
  g_assert_cmpuint (self->len, >, 0);

  g_array_sort (self, compare);
  return g_array_index (self, double, (self->len * percent - 1) / 100);
}

double
samples_get_median (Samples *self)
{
  return samples_get_percentile (self, 50);
}

double
milliseconds_since (gint64 monotonic_time)
{
  return (double) (g_get_monotonic_time () - monotonic_time) / G_TIME_SPAN_MILLISECOND;
}

const char *
judge (gboolean target_is_met)
{
  if (target_is_met)
    return "";

  verdict = EXIT_FAILURE;
  return " MISSED";
}

int
get_verdict (void)
{
  return verdict;
}
