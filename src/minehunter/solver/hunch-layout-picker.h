/* Picks a layout of mines that fits a position. */

#pragma once

#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

/* Returns a byte for each cell, 1 where a mine lies. Likelier layouts are picked more often. Fails
 * as hunch_odds_new() does, or if the position is too tangled to find one. Blocks. */
guint8 *hunch_layout_pick (const HunchPosition *position,
                           HunchRandom *random,
                           GCancellable *cancellable,
                           GError **error);

G_END_DECLS
