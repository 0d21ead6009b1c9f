/* Chooses the cell to uncover when none is certainly safe. */

#pragma once

#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

/* Whether @cell is one of two that hold a mine at most, and that no number can ever tell apart.
 * They are either both safe or a toss-up that must be faced, so to face it now costs nothing. */
gboolean hunch_gamble_is_unavoidable (const HunchClueGrid *grid, guint cell);

/* In the rest, @odds were made for @grid, which has an unknown cell that may be safe and no
 * covered cell that is certainly safe. The work is bounded, and cut short by cancelling. */

/* The guess that is likeliest to lead to a win, as far as a short search can tell. */
guint hunch_choose_best_gamble (const HunchClueGrid *grid,
                                const HunchOdds *odds,
                                GCancellable *cancellable);

/* Whether the same search finds no better guess than @cell. */
gboolean hunch_gamble_is_best (const HunchClueGrid *grid,
                               const HunchOdds *odds,
                               guint cell,
                               GCancellable *cancellable);

/* The most promising of the cells with the least chance of a mine. */
guint hunch_choose_safest_gamble (const HunchClueGrid *grid,
                                  const HunchOdds *odds,
                                  GCancellable *cancellable);

G_END_DECLS
