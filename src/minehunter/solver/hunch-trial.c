#include "minehunter/solver/hunch-trial.h"

#define MAX_CLUES_AT_ODDS 3

/* A way for clues to come to a dead end. Each clue is either short of mines (+1) or a limit on
 * them (-1); 0 stands for no clue. */
typedef struct
{
  HunchTrialOutcome outcome;
  int signs[MAX_CLUES_AT_ODDS];
} DeadEnd;

/* Plainest first. */
static const DeadEnd dead_ends[] = {
  { HUNCH_TRIAL_TOO_MANY, { -1 } },
  { HUNCH_TRIAL_TOO_FEW, { +1 } },
  { HUNCH_TRIAL_ONE_AGAINST_ONE, { +1, -1 } },
  { HUNCH_TRIAL_ONE_AGAINST_TWO, { +1, -1, -1 } },
  { HUNCH_TRIAL_TWO_AGAINST_ONE, { +1, +1, -1 } },
};

/* Adds up the clues' needs with their signs, and sees whether the cells fall short of that sum
 * even with a mine wherever one would raise it. */
static gboolean
is_dead_end (const HunchClueGrid *grid, const HunchCitedClue *clues, const int *signs)
{
  int shortfall = 0;

  for (guint i = 0; i < MAX_CLUES_AT_ODDS && signs[i] != 0; i++)
    {
      guint cells[HUNCH_MAX_NEIGHBORS];
      guint n_cells = hunch_clue_grid_list_unknown (grid, clues[i].cell, cells);

      shortfall += signs[i] * hunch_clue_grid_get_need (grid, clues[i].cell);
      for (guint j = 0; j < n_cells && signs[i] > 0; j++)
        {
          /* Counted from this clue on, so that a cell shared by two is offset only once. */
          int weight = 0;

          for (guint k = i; k < MAX_CLUES_AT_ODDS && signs[k] != 0; k++)
            if (hunch_field_size_measure_distance (&grid->size, cells[j], clues[k].cell) == 1)
              weight += signs[k];
          shortfall -= weight > 0;
        }
    }

  return shortfall > 0;
}

/* Tries every choice of different clues for the places from @place on. */
static gboolean
choose_clues (const GArray *clues,
              const HunchClueGrid *grid,
              const DeadEnd *end,
              guint place,
              HunchCitedClue *chosen)
{
  if (place == MAX_CLUES_AT_ODDS || end->signs[place] == 0)
    return is_dead_end (grid, chosen, end->signs);

  for (guint i = 0; i < clues->len; i++)
    {
      gboolean is_new = TRUE;

      chosen[place] = g_array_index (clues, HunchCitedClue, i);
      for (guint earlier = 0; earlier < place; earlier++)
        is_new = is_new && chosen[earlier].cell != chosen[place].cell;

      if (is_new && choose_clues (clues, grid, end, place + 1, chosen))
        return TRUE;
    }

  return FALSE;
}

/* Looks for a chain of clues, each forced by those before, that comes to @end. */
static gboolean
follow (HunchDeduction *group, const HunchClueGrid *grid, const DeadEnd *end, guint step)
{
  group->trial[step].outcome = end->outcome;
  if (choose_clues (group->clues, grid, end, 0, group->trial[step].clues))
    {
      group->n_trial_steps = step + 1;
      return TRUE;
    }

  for (guint i = 0; i < group->clues->len && step + 1 < group->clues->len; i++)
    {
      HunchCitedClue clue = g_array_index (group->clues, HunchCitedClue, i);
      g_autoptr (HunchClueGrid) next = NULL;
      HunchFinding finding;

      if (!hunch_clue_grid_try_clue (grid, clue.cell, &finding))
        continue;

      next = hunch_clue_grid_copy (grid);
      hunch_clue_grid_apply (next, &finding);
      group->trial[step] = (HunchTrialStep){
        finding.n_safe > 0 ? HUNCH_TRIAL_REST_SAFE : HUNCH_TRIAL_REST_MINES,
        { clue },
      };
      if (follow (group, next, end, step + 1))
        return TRUE;
    }

  return FALSE;
}

void
hunch_trial_find (HunchDeduction *group, const HunchClueGrid *grid)
{
  g_autoptr (HunchClueGrid) supposed = NULL;

  /* No clue of a group can be spared, so a trial takes in every one. */
  if (group->clues->len > HUNCH_MAX_TRIAL_STEPS)
    return;

  supposed = hunch_clue_grid_copy (grid);
  if (group->safe->len > 0)
    hunch_clue_grid_settle (supposed, g_array_index (group->safe, guint, 0), HUNCH_KNOWN_MINE);
  else
    hunch_clue_grid_settle (supposed, g_array_index (group->mines, guint, 0), HUNCH_KNOWN_SAFE);

  for (guint i = 0; i < G_N_ELEMENTS (dead_ends); i++)
    if (follow (group, supposed, &dead_ends[i], 0))
      return;
}
