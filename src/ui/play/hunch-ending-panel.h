/* The panel once the game is over. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_ENDING_PANEL (hunch_ending_panel_get_type ())
G_DECLARE_FINAL_TYPE (HunchEndingPanel, hunch_ending_panel, HUNCH, ENDING_PANEL, HunchSessionView)

G_END_DECLS
