/* The head of the panel in a level: its name, its point, how far the player is, and what the judge
 * of a lesson says. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_LEVEL_STRIP (hunch_level_strip_get_type ())
G_DECLARE_FINAL_TYPE (HunchLevelStrip, hunch_level_strip, HUNCH, LEVEL_STRIP, HunchSessionView)

G_END_DECLS
