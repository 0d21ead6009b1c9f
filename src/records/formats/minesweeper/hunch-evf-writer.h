/* Writes a finished Sweep as an EVF replay, for other Minesweeper programs. */

#pragma once

#include "core/hunch-game.h"

G_BEGIN_DECLS

/* Whether @game is a finished Sweep whose moves have times, and is short enough for the format. */
gboolean hunch_evf_can_write (HunchGame *game);
GBytes *hunch_evf_write (HunchGame *game);

G_END_DECLS
