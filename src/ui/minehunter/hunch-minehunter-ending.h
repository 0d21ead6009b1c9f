/* What Minehunter adds to the ending: a Hunt's medal or a Sweep's figures. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_ENDING (hunch_minehunter_ending_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterEnding,
                      hunch_minehunter_ending,
                      HUNCH,
                      MINEHUNTER_ENDING,
                      HunchSessionView)

G_END_DECLS
