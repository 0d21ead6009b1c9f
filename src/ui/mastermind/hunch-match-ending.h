/* Below the ending of a round of a match: the scoreboard, and the way on. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MATCH_ENDING (hunch_match_ending_get_type ())
G_DECLARE_FINAL_TYPE (HunchMatchEnding, hunch_match_ending, HUNCH, MATCH_ENDING, HunchSessionView)

G_END_DECLS
