/* Rates a guess by the positions that it can lead to. */

#pragma once

#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

typedef struct
{
  const HunchClueGrid *grid;
  /* Exact, and made for the grid. */
  const HunchOdds *odds;
  HunchEffort effort;
  double backlog;
} HunchLookahead;

void hunch_lookahead_init (HunchLookahead *self,
                           const HunchClueGrid *grid,
                           const HunchOdds *odds,
                           HunchEffort effort);

/* The chance to survive @cell, times the mean rating of the positions up to @n_moves moves on.
 * It is 0 for a cell whose number is known beforehand, and means nothing once the effort is spent.
 */
double hunch_lookahead_rate (HunchLookahead *self, guint cell, guint n_moves);

G_END_DECLS
