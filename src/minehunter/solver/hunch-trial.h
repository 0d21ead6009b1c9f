/* Tells why a group of clues settles a cell, by supposing the opposite and following it through. */

#pragma once

#include "minehunter/solver/hunch-deduction.h"

G_BEGIN_DECLS

/* Fills in the trial of a group that was found in @grid, if a short one leads to a dead end. */
void hunch_trial_find (HunchDeduction *group, const HunchClueGrid *grid);

G_END_DECLS
