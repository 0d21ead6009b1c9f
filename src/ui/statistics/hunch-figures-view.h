/* The tiles and the chart of one setup. */

#pragma once

#include "records/statistics/hunch-statistics.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_FIGURES_VIEW (hunch_figures_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchFiguresView, hunch_figures_view, HUNCH, FIGURES_VIEW, GtkBox)

/* Shows the ranked games, or else the assisted ones and the retries. */
void hunch_figures_view_show (HunchFiguresView *self, HunchStatistics *statistics, gboolean ranked);

G_END_DECLS
