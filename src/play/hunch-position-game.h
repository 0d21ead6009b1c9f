/* A game that stands at a position from a file, so that the coach can be asked about it. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

/* A position does not say where the mines are, so they lie in one way that fits it. The coach never
 * sees them, and the game is practice. Blocks, and may be called in any thread. */
HunchGame *hunch_position_game_new (const HunchPosition *position,
                                    HunchRandom *random,
                                    GCancellable *cancellable,
                                    GError **error);

G_END_DECLS
