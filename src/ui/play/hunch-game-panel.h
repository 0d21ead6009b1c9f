/* What stands beside the board. It shows the part that the session's state calls for. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_GAME_PANEL (hunch_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (HunchGamePanel, hunch_game_panel, HUNCH, GAME_PANEL, HunchSessionView)

G_END_DECLS
