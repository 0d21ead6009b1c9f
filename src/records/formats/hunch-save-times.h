/* The time that follows a move in a save: "@" and milliseconds, or nothing if it has none. */

#pragma once

#include "core/hunch-game.h"
#include "records/formats/hunch-scanner.h"

G_BEGIN_DECLS

void hunch_save_write_move_time (HunchGame *game, guint move, GString *text);
/* For the game's last move. Fails if the clock would have run backwards. */
gboolean hunch_save_read_move_time (HunchGame *game, HunchScanner *scanner);

G_END_DECLS
