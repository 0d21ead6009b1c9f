/* The panel while the player waits for a job. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PROGRESS_PANEL (hunch_progress_panel_get_type ())
G_DECLARE_FINAL_TYPE (HunchProgressPanel,
                      hunch_progress_panel,
                      HUNCH,
                      PROGRESS_PANEL,
                      HunchSessionView)

G_END_DECLS
