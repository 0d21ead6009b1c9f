/* One step of a trial: what is supposed, what follows from it, or the dead end. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Of cells, and of clues. A set of either is a bit for each place in its list. */
#define HUNCH_MAX_TRIAL_SET 64
#define HUNCH_TRIAL_BIT(place) (G_GUINT64_CONSTANT (1) << (place))

typedef enum
{
  /* The first step, and again wherever nothing more follows. */
  HUNCH_TRIAL_SUPPOSE,
  /* The latest supposition came to a dead end, so its cell is the other way. */
  HUNCH_TRIAL_OTHERWISE,
  HUNCH_TRIAL_REST_SAFE,
  HUNCH_TRIAL_REST_MINES,
  /* As hunch_clue_grid_try_pair(), the limit being the poor clue. */
  HUNCH_TRIAL_PAIR,

  /* The rest are dead ends. */
  HUNCH_TRIAL_TOO_MANY,
  HUNCH_TRIAL_TOO_FEW,
  /* The clue cannot get its mines without giving the limit too many. */
  HUNCH_TRIAL_CLASH,
  /* With what the clues need, which share no cell, the field holds too many mines or too few. */
  HUNCH_TRIAL_OUT_OF_MINES,
  HUNCH_TRIAL_OUT_OF_ROOM,
} HunchTrialOutcome;

typedef struct
{
  guint64 safe;
  guint64 mines;
} HunchTrialCells;

typedef struct
{
  HunchTrialOutcome outcome;
  /* How many suppositions stand besides the first. */
  guint depth;
  /* Sets of clues: those that the step is about, and the one that is set against them. */
  guint64 clues;
  guint64 limit;
  /* For a pair, what each still needs. For the count, the mines that there would be at the least
   * or at the most. */
  guint need;
  guint limit_need;
  /* What this step adds, and all that is supposed once it has. */
  HunchTrialCells news;
  HunchTrialCells supposed;
} HunchTrialStep;

G_END_DECLS
