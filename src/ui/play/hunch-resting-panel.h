/* The panel between times: what the game keeps there, and what help would cost. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_RESTING_PANEL (hunch_resting_panel_get_type ())
G_DECLARE_FINAL_TYPE (HunchRestingPanel,
                      hunch_resting_panel,
                      HUNCH,
                      RESTING_PANEL,
                      HunchSessionView)

G_END_DECLS
