/* Perfect play where few layouts are left. */

#pragma once

#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

/* Returns the guess that wins on the most layouts, or HUNCH_NO_CELL if there are too many to
 * search. That is @favorite, which may be HUNCH_NO_CELL, unless another does better. @odds were
 * made for @grid, in which no covered cell is certainly safe. */
guint hunch_endgame_solve (const HunchClueGrid *grid,
                           const HunchOdds *odds,
                           guint favorite,
                           GCancellable *cancellable);

G_END_DECLS
