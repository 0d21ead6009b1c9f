/* One step of reasoning about a minefield: what it looks at, and what it settles. */

#pragma once

#include "minehunter/solver/hunch-trial.h"

G_BEGIN_DECLS

/* Easiest first. */
typedef enum
{
  HUNCH_REASON_ONE_CLUE,
  /* The clues are the rich one and the poor one of hunch_clue_grid_try_pair(), in that order. */
  HUNCH_REASON_TWO_CLUES,
  /* A 1-2-1 or a 1-2-2-1, its clues in order along the line. */
  HUNCH_REASON_LINE_OF_CLUES,
  /* Settles one cell. */
  HUNCH_REASON_CLUE_GROUP,
  /* The mines that are left, with any number of clues. */
  HUNCH_REASON_MINE_COUNT,
} HunchReason;

typedef struct
{
  guint cell;
  guint number;
  /* The number, less the known mines around it. */
  guint need;
} HunchCitedClue;

/* Reference counted. Arrays of cells hold guints. */
typedef struct
{
  HunchReason reason;
  /* Of HunchCitedClue. */
  GArray *clues;

  /* Covered cells that it takes as settled already. */
  GArray *known_safe;
  GArray *known_mines;

  /* The cells around its clues that were not settled. */
  GArray *undecided;

  /* The cells that it settles. */
  GArray *safe;
  GArray *mines;

  /* What would follow were its cell the other way, for a group and for a count that is more than
   * a sum. NULL for all else, and past the bounds of hunch_trial_find(). */
  HunchTrial *trial;

  /* For the count: the mines not among the known ones, and whether the cells that it settles are
   * exactly the unknown ones that touch none of its clues. It is a plain sum if the clues share no
   * cell, and what they need leaves those cells no mine, or a mine each. */
  guint mines_left;
  gboolean settles_the_rest;
  gboolean is_plain_sum;
} HunchDeduction;

/* Cites @clues and what @grid knows that bears on them. It settles nothing yet. */
HunchDeduction *hunch_deduction_new (HunchReason reason,
                                     const HunchClueGrid *grid,
                                     const guint *clues,
                                     guint n_clues);
HunchDeduction *hunch_deduction_ref (HunchDeduction *self);
void hunch_deduction_unref (HunchDeduction *self);

void hunch_deduction_add_cell (HunchDeduction *self, guint cell, HunchKnowledge knowledge);
/* Settles in @grid what the deduction does. */
void hunch_deduction_apply (const HunchDeduction *self, HunchClueGrid *grid);
/* Whether any of its clues has some of its mines already. */
gboolean hunch_deduction_has_reduced_clue (const HunchDeduction *self);

/* It is told in steps: where to look, then why, which takes one for each step of a trial, and last
 * what it settles. */
#define HUNCH_FEWEST_STEPS 3
guint hunch_deduction_count_steps (const HunchDeduction *self);

static inline const HunchCitedClue *
hunch_deduction_get_clue (const HunchDeduction *self, guint place)
{
  return &g_array_index (self->clues, HunchCitedClue, place);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchDeduction, hunch_deduction_unref)

G_END_DECLS
