/* Finds few clues that settle a cell, where one clue or two will not do. */

#pragma once

#include "minehunter/solver/hunch-deduction.h"

#include <gio/gio.h>

G_BEGIN_DECLS

/* @targets are unknown cells of @grid, the most wanted first, that are certain by @chances.
 * Returns the easiest group found for any of them, or else a deduction from the count of mines.
 * The search is bounded; past the bound, or if cancelled, the group is merely larger. */
HunchDeduction *hunch_clue_group_find (const HunchClueGrid *grid,
                                       const double *chances,
                                       const guint *targets,
                                       guint n_targets,
                                       GCancellable *cancellable);

G_END_DECLS
