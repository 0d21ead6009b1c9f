/* What rests beside Mastermind's board: what the pins mean, and how the game or the match stands.
 */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MASTERMIND_RESTING (hunch_mastermind_resting_get_type ())
G_DECLARE_FINAL_TYPE (HunchMastermindResting,
                      hunch_mastermind_resting,
                      HUNCH,
                      MASTERMIND_RESTING,
                      HunchSessionView)

G_END_DECLS
