/* Tells why clues settle a cell: suppose the opposite, and follow it to a dead end. */

#pragma once

#include "minehunter/solver/hunch-layout-counter.h"
#include "minehunter/solver/hunch-trial-step.h"

G_BEGIN_DECLS

typedef struct
{
  /* The first is the cell in question. */
  guint cells[HUNCH_MAX_TRIAL_SET];
  guint n_cells;
  guint n_steps;
  HunchTrialStep steps[];
} HunchTrial;

/* @evidence proves @knowledge of @cell. Returns NULL if that takes more clues, cells or steps than
 * anyone would follow. Free with g_free(). */
HunchTrial *hunch_trial_find (const HunchClueGrid *grid,
                              const HunchEvidence *evidence,
                              guint cell,
                              HunchKnowledge knowledge);

G_END_DECLS
