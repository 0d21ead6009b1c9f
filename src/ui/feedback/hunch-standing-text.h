/* Words for how a game stands among the player's others. */

#pragma once

#include "play/hunch-standing.h"

G_BEGIN_DECLS

/* Up to two lines: a daily puzzle's date with the streak, and the best to beat. */
char *hunch_standing_describe (const HunchStanding *standing, HunchGame *game);
/* Such as "New best!", or NULL. */
const char *hunch_record_announce (HunchRecord record);

G_END_DECLS
