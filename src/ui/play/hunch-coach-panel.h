/* The panel while the coach is open. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_COACH_PANEL (hunch_coach_panel_get_type ())
G_DECLARE_FINAL_TYPE (HunchCoachPanel, hunch_coach_panel, HUNCH, COACH_PANEL, HunchSessionView)

G_END_DECLS
