/* Estimates the chances of mines where there are too many layouts to count. */

#pragma once

#include "minehunter/solver/hunch-clue-grid.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* Fills in a chance for every cell. Only those that @grid knows get 0 or 1. */
void hunch_estimate_chances (const HunchClueGrid *grid, double *chances, GCancellable *cancellable);

G_END_DECLS
