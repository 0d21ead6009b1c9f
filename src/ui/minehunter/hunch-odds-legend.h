/* While the odds are shown: the one figure for all the cells that touch no number. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_ODDS_LEGEND (hunch_odds_legend_get_type ())
G_DECLARE_FINAL_TYPE (HunchOddsLegend, hunch_odds_legend, HUNCH, ODDS_LEGEND, HunchSessionView)

G_END_DECLS
