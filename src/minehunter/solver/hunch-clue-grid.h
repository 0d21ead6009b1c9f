/* A solver's notes on a position, and the quick rules: those that need one clue or two. */

#pragma once

#include "minehunter/rules/hunch-position.h"

G_BEGIN_DECLS

/* The cells within two steps of a clue: all that can share a neighbour with it. */
#define HUNCH_MAX_PARTNERS 24

typedef enum
{
  HUNCH_KNOWN_NOTHING,
  HUNCH_KNOWN_SAFE,
  HUNCH_KNOWN_MINE,
} HunchKnowledge;

typedef enum
{
  HUNCH_GRID_TO_TRY_ALONE,
  HUNCH_GRID_TO_TRY_IN_PAIRS,
  HUNCH_GRID_TO_UNCOVER,
  HUNCH_GRID_N_STACKS,
} HunchGridStack;

/* A set of neighbours is a byte with a bit for each, in reading order. */
typedef struct
{
  /* A HunchKnowledge. */
  guint8 knowledge;
  /* The number, HUNCH_COVERED or HUNCH_GAP. */
  gint8 clue;
  guint8 neighbors;
  guint8 unknown_neighbors;
  guint8 n_unknown_neighbors;
  guint8 n_mine_neighbors;
  /* Whether a neighbour shows a number. */
  guint8 touches_clue;
  /* The stacks of pending work are threaded through the cells, so a grid copies as one block. */
  guint16 below[HUNCH_GRID_N_STACKS];
} HunchGridCell;

/* Read freely, but change only through the functions. */
typedef struct
{
  HunchFieldSize size;
  guint n_unknown;
  /* The mines not yet placed. Only a contradiction makes it negative. */
  int mines_left;
  /* Whether a clue has ever been broken. If not, none need be looked for. */
  gboolean had_broken_clue;
  int neighbor_offsets[HUNCH_MAX_NEIGHBORS];
  guint16 tops[HUNCH_GRID_N_STACKS];
  HunchGridCell cells[];
} HunchClueGrid;

/* The cells that a quick rule settles. */
typedef struct
{
  guint n_safe;
  guint n_mines;
  guint safe[HUNCH_MAX_NEIGHBORS];
  guint mines[HUNCH_MAX_NEIGHBORS];
} HunchFinding;

/* Every cell starts covered and unknown. */
HunchClueGrid *hunch_clue_grid_new (const HunchFieldSize *size);
/* Knows the position's clues, and has deduced nothing yet. */
HunchClueGrid *hunch_clue_grid_new_for_position (const HunchPosition *position);
HunchClueGrid *hunch_clue_grid_copy (const HunchClueGrid *self);
void hunch_clue_grid_free (HunchClueGrid *self);

/* Does nothing to a cell that is known already. */
void hunch_clue_grid_settle (HunchClueGrid *self, guint cell, HunchKnowledge knowledge);
/* Uncovers a cell, or changes its number. */
void hunch_clue_grid_set_clue (HunchClueGrid *self, guint cell, guint number);

/* Applies the quick rules until a covered cell is known to be safe, and returns it, each cell
 * once. Returns HUNCH_NO_CELL when the rules have nothing more to give. */
guint hunch_clue_grid_next_safe (HunchClueGrid *self);
/* Applies the quick rules until they have nothing more to give. */
void hunch_clue_grid_propagate (HunchClueGrid *self);

/* Whether an open clue settles its unknown neighbours by itself. */
gboolean hunch_clue_grid_try_clue (const HunchClueGrid *self, guint clue, HunchFinding *finding);
/* Whether @rich needs so many more mines than @poor that those of its unknown neighbours which
 * @poor does not touch must all be mines. Those that only @poor touches are then safe. */
gboolean
hunch_clue_grid_try_pair (const HunchClueGrid *self, guint poor, guint rich, HunchFinding *finding);
void hunch_clue_grid_apply (HunchClueGrid *self, const HunchFinding *finding);

/* Lists the open clues that share an unknown neighbour with @clue. */
guint hunch_clue_grid_list_partners (const HunchClueGrid *self,
                                     guint clue,
                                     guint partners[HUNCH_MAX_PARTNERS]);

/* Returns all the open clues in reading order. Free with g_free(). */
guint *hunch_clue_grid_dup_open_clues (const HunchClueGrid *self, guint *n_clues);
/* Returns a clue with too many mines around it or too little room, or else HUNCH_NO_CELL. */
guint hunch_clue_grid_find_broken_clue (const HunchClueGrid *self);

/* Lists the cells of a set of @cell's neighbours, and returns how many there are. */
static inline guint
hunch_clue_grid_list (const HunchClueGrid *self, guint cell, guint set, guint *cells)
{
  guint count = 0;

  for (; set != 0; set &= set - 1)
    cells[count++] = (guint) ((int) cell + self->neighbor_offsets[__builtin_ctz (set)]);

  return count;
}

static inline guint
hunch_clue_grid_list_neighbors (const HunchClueGrid *self, guint cell, guint *cells)
{
  return hunch_clue_grid_list (self, cell, self->cells[cell].neighbors, cells);
}

static inline guint
hunch_clue_grid_list_unknown (const HunchClueGrid *self, guint cell, guint *cells)
{
  return hunch_clue_grid_list (self, cell, self->cells[cell].unknown_neighbors, cells);
}

static inline gboolean
hunch_clue_grid_is_unknown (const HunchClueGrid *self, guint cell)
{
  return self->cells[cell].knowledge == HUNCH_KNOWN_NOTHING;
}

/* An open clue is a number that still has unknown neighbours. */
static inline gboolean
hunch_clue_grid_is_open_clue (const HunchClueGrid *self, guint cell)
{
  return self->cells[cell].unknown_neighbors != 0 && self->cells[cell].clue >= 0;
}

/* How many of a clue's unknown neighbours are mines. */
static inline int
hunch_clue_grid_get_need (const HunchClueGrid *self, guint clue)
{
  return self->cells[clue].clue - self->cells[clue].n_mine_neighbors;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchClueGrid, hunch_clue_grid_free)

G_END_DECLS
