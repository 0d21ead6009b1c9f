/* One step of reasoning about a minefield: what it looks at, and what it settles. */

#pragma once

#include "minehunter/solver/hunch-clue-grid.h"

G_BEGIN_DECLS

/* Easiest first. */
typedef enum
{
  HUNCH_REASON_ONE_CLUE,
  /* The clues are the rich one and the poor one of hunch_clue_grid_try_pair(), in that order. */
  HUNCH_REASON_TWO_CLUES,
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

typedef enum
{
  HUNCH_TRIAL_REST_SAFE,
  HUNCH_TRIAL_REST_MINES,
  /* The rest are dead ends. */
  HUNCH_TRIAL_TOO_MANY,
  HUNCH_TRIAL_TOO_FEW,
  /* In these, the first clues cannot get enough mines without giving the last too many. */
  HUNCH_TRIAL_ONE_AGAINST_ONE,
  HUNCH_TRIAL_ONE_AGAINST_TWO,
  HUNCH_TRIAL_TWO_AGAINST_ONE,
} HunchTrialOutcome;

typedef struct
{
  HunchTrialOutcome outcome;
  /* Only the first, unless clues are set against each other. */
  HunchCitedClue clues[3];
} HunchTrialStep;

#define HUNCH_MAX_TRIAL_STEPS 5

/* Reference counted. Arrays of cells hold guints. */
typedef struct
{
  HunchReason reason;
  /* Of HunchCitedClue. */
  GArray *clues;

  /* Covered cells that it takes as settled already. */
  GArray *known_safe;
  GArray *known_mines;

  /* The cells that it settles. */
  GArray *safe;
  GArray *mines;

  /* For a group, if a short chain shows it: what would follow, clue by clue, were its cell the
   * other way. The last step is a dead end. */
  HunchTrialStep trial[HUNCH_MAX_TRIAL_STEPS];
  guint n_trial_steps;

  /* For the count: the mines not among the known ones, and whether the cells that it settles are
   * exactly the unknown ones that touch none of its clues. */
  guint mines_left;
  gboolean settles_the_rest;
} HunchDeduction;

/* Cites @clues and what @grid knows that bears on them. It settles nothing yet. */
HunchDeduction *hunch_deduction_new (HunchReason reason,
                                     const HunchClueGrid *grid,
                                     const guint *clues,
                                     guint n_clues);
HunchDeduction *hunch_deduction_ref (HunchDeduction *self);
void hunch_deduction_unref (HunchDeduction *self);

void hunch_deduction_add_cell (HunchDeduction *self, guint cell, HunchKnowledge knowledge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchDeduction, hunch_deduction_unref)

G_END_DECLS
