/* Perfect play where few layouts are left. */

#pragma once

#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

/* Returns the guess that wins on the most layouts, or HUNCH_NO_CELL if there are too many to
 * search. @odds were made for @grid, in which no covered cell is certainly safe. */
guint
hunch_endgame_solve (const HunchClueGrid *grid, const HunchOdds *odds, GCancellable *cancellable);

G_END_DECLS
