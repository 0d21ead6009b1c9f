/* The games of one setup, each of which can be reviewed: the latest, or the ten best. */

#pragma once

#include "records/statistics/hunch-statistics.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Its rows activate "statistics.review" with the id of their game. */
#define HUNCH_TYPE_HISTORY_VIEW (hunch_history_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchHistoryView, hunch_history_view, HUNCH, HISTORY_VIEW, GtkBox)

void hunch_history_view_show (HunchHistoryView *self, HunchStatistics *statistics, gboolean ranked);
/* For the same games, which may have been rated since. The rows and the focus stay. */
void hunch_history_view_show_again (HunchHistoryView *self,
                                    HunchStatistics *statistics,
                                    gboolean ranked);

G_END_DECLS
