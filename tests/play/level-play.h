/* Plays the fields of the trail in tests. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

/* Walks the model walk, and asserts of each dig and flag that the numbers uncovered by then prove
 * it right. */
void win_by_logic (HunchMinehunterGame *game);
/* Walks to a cell that holds a mine, or to a covered one that does not. */
guint walk_to_covered_cell (HunchMinehunterGame *game, gboolean with_mine);

G_END_DECLS
