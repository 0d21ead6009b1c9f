/* What rests in Minehunter's panel: the goal, what is left to do, and the controls. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_GUIDE (hunch_minehunter_guide_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterGuide,
                      hunch_minehunter_guide,
                      HUNCH,
                      MINEHUNTER_GUIDE,
                      HunchSessionView)

G_END_DECLS
