/* The chance of a mine in every cell, all layouts that fit the position being equally likely. */

#pragma once

#include "minehunter/solver/hunch-layout-counter.h"
#include "minehunter/solver/hunch-mine-error.h"

G_BEGIN_DECLS

typedef struct
{
  /* FALSE if the position was past the bounds of exact counting. The chances are then estimates,
   * and some certain cells may be missed, but a chance of 0 or 1 is still a proof. */
  gboolean exact;
  /* Only if exact. */
  HunchTally n_layouts;
  /* For each cell; 0 for one that is uncovered. */
  double chances[];
} HunchOdds;

/* Fails with HUNCH_MINE_ERROR_CONTRADICTION, which no position from a game can cause, or when
 * cancelled. Blocks, for a bounded time. */
HunchOdds *
hunch_odds_new (const HunchPosition *position, GCancellable *cancellable, GError **error);
/* The same for a solver's notes, to which it adds what the quick rules find. */
HunchOdds *hunch_odds_new_for_grid (HunchClueGrid *grid, GCancellable *cancellable, GError **error);
/* Estimates from only the clues near @cell and the count of mines, at little cost on any field.
 * Some layout must fit @grid. */
HunchOdds *hunch_odds_new_near (const HunchClueGrid *grid, guint cell);
void hunch_odds_free (HunchOdds *self);

/* Applies the quick rules to @grid, then counts with all its clues and its mines. No estimate
 * stands in if that is too hard. */
HunchCountResult
hunch_odds_count_exactly (HunchLayoutCount *layouts, HunchClueGrid *grid, HunchEffort *effort);

/* Settles every cell of @grid whose chance is 0 or 1, and returns how many are newly safe. */
guint hunch_odds_settle_certain (const double *chances, HunchClueGrid *grid);

/* To a whole percentage. Only a certainty is 0 or 100. */
int hunch_chance_to_percent (double chance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchOdds, hunch_odds_free)

G_END_DECLS
