/* The figures by which Minesweeper players judge a finished Sweep. It hides after a Hunt. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_SWEEP_FIGURES (hunch_sweep_figures_get_type ())
G_DECLARE_FINAL_TYPE (HunchSweepFigures,
                      hunch_sweep_figures,
                      HUNCH,
                      SWEEP_FIGURES,
                      HunchSessionView)

G_END_DECLS
