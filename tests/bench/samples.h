/* Figures that were measured again and again, and the rows of a table that report them. */

#pragma once

#include <glib.h>

typedef GArray Samples;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Samples, g_array_unref)

Samples *samples_new (void);
void samples_add (Samples *self, double value);
/* The smallest sample that @percent of them do not exceed. */
double samples_get_percentile (Samples *self, guint percent);
double samples_get_median (Samples *self);

double milliseconds_since (gint64 monotonic_time);

/* Returns what is to follow a figure in its row. A miss fails the benchmark at its end. */
const char *judge (gboolean target_is_met);
int get_verdict (void);
