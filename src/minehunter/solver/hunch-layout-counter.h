/* Counts the layouts of mines that fit a set of clues, and how many put a mine in each cell. */

#pragma once

#include "minehunter/solver/hunch-clue-grid.h"
#include "minehunter/solver/hunch-effort.h"
#include "minehunter/solver/hunch-tally.h"

G_BEGIN_DECLS

typedef struct
{
  /* Open clues of the grid. The others are ignored. */
  const guint *clues;
  guint n_clues;
  /* Whether a layout must also use exactly the mines that are left. */
  gboolean counts_mines;
} HunchEvidence;

typedef enum
{
  HUNCH_LAYOUTS_COUNTED,
  HUNCH_LAYOUTS_NONE_FIT,
  /* Past the effort allowed or the bound on memory, or cancelled. */
  HUNCH_LAYOUTS_TOO_HARD,
} HunchCountResult;

typedef struct
{
  /* To be pointed at room for every cell. A chance is 0 or 1 only if that is certain. */
  double *chances;
  HunchTally total;
  /* If no layout fits: a clue that could not be met, or HUNCH_NO_CELL for the count of mines. */
  guint culprit;
} HunchLayoutCount;

HunchCountResult hunch_count_layouts (HunchLayoutCount *self,
                                      const HunchClueGrid *grid,
                                      const HunchEvidence *evidence,
                                      HunchEffort *effort);

static inline HunchKnowledge
hunch_chance_to_knowledge (double chance)
{
  if (chance == 0)
    return HUNCH_KNOWN_SAFE;
  return chance == 1 ? HUNCH_KNOWN_MINE : HUNCH_KNOWN_NOTHING;
}

G_END_DECLS
