/* The unknown cells next to a set of clues, grouped and put in an order that is cheap to count. */

#pragma once

#include "minehunter/solver/hunch-clue-grid.h"

G_BEGIN_DECLS

/* The box of the unknown cells that touch none of the clues. */
#define HUNCH_INTERIOR_BOX 0

/* Unknown cells that touch the same clues, and so are interchangeable. */
typedef struct
{
  guint n_cells;
  guint n_clues;
  /* Places in the list of clues that the frontier was made from. */
  guint16 clues[HUNCH_MAX_NEIGHBORS];
} HunchBox;

typedef struct
{
  HunchBox *boxes;
  guint n_boxes;
  /* For each unknown cell of the field. */
  guint *box_of_cell;
  /* The boxes that have cells, the interior apart. Those linked by clues come in one run, in
   * which few clues are begun and unfinished at any point. */
  guint *order;
  guint n_ordered;
} HunchFrontier;

/* @clues are open clues of @grid. */
void hunch_frontier_init (HunchFrontier *self,
                          const HunchClueGrid *grid,
                          const guint *clues,
                          guint n_clues);
void hunch_frontier_clear (HunchFrontier *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HunchFrontier, hunch_frontier_clear)

G_END_DECLS
