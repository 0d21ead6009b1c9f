/* What a few clues make of the cells that a trial has supposed so far, one step at a time. */

#pragma once

#include "minehunter/solver/hunch-layout-counter.h"
#include "minehunter/solver/hunch-trial-step.h"

G_BEGIN_DECLS

typedef struct
{
  guint64 cells;
  int need;
} HunchTrialClue;

typedef struct
{
  guint cells[HUNCH_MAX_TRIAL_SET];
  guint n_cells;
  HunchTrialClue clues[HUNCH_MAX_TRIAL_SET];
  guint n_clues;
  /* Only if the count is among the evidence: what the whole field's unknown cells hold. */
  gboolean counts_mines;
  int mines_left;
  int safe_left;
  HunchEffort effort;
} HunchTrialRules;

/* A step, of which the depth and what is supposed are yet to be filled in. Its news may include
 * cells that are supposed already. */
typedef struct
{
  HunchTrialStep step;
  /* The supposed cells that it rests on, and those that it is the first to settle. */
  guint64 premises;
  guint64 settled;
} HunchTrialLink;

/* Fails if there are too many clues or cells. @cell comes first. */
gboolean hunch_trial_rules_init (HunchTrialRules *self,
                                 const HunchClueGrid *grid,
                                 const HunchEvidence *evidence,
                                 guint cell);

/* The plainest dead end that @supposed has come to, if any. */
gboolean hunch_trial_rules_find_dead_end (HunchTrialRules *self,
                                          HunchTrialCells supposed,
                                          HunchTrialLink *link);
/* Whether one clue, or else any pair, settles more cells. There must be no dead end. */
gboolean hunch_trial_rules_try_clue (const HunchTrialRules *self,
                                     HunchTrialCells supposed,
                                     guint clue,
                                     HunchTrialLink *link);
gboolean hunch_trial_rules_find_pair (const HunchTrialRules *self,
                                      HunchTrialCells supposed,
                                      HunchTrialLink *link);

G_END_DECLS
