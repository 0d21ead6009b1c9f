/* A guess is rated by looking one move ahead: for each number that it might show, how safe would
 * the next move be? Small endgames are searched to the end instead. */

#include "minehunter/solver/hunch-gamble-chooser.h"

#include "minehunter/solver/hunch-endgame.h"

#define MAX_WORK 10000000
#define MAX_INTERIOR_CANDIDATES 8
/* Chances this close are equal but for rounding. */
#define ROUNDING 1e-9

/* A cell this much riskier than the safest is not worth looking at. */
#define MAX_EXTRA_RISK 0.1
/* What a certain next move adds to a position's rating, and how much the move after it counts. */
#define PROGRESS_BONUS 0.05
#define RUNNER_UP_WEIGHT 0.2

typedef struct
{
  guint cell;
  double safety;
  /* The fewer neighbours no clue bears on, the more the cell's number will tell. */
  guint n_interior_neighbors;
} Candidate;

typedef struct
{
  const HunchClueGrid *grid;
  const HunchOdds *odds;
  HunchEffort effort;
  HunchLayoutCount next;
} Lookahead;

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->safety != second->safety)
    return first->safety > second->safety ? -1 : 1;
  if (first->n_interior_neighbors != second->n_interior_neighbors)
    return first->n_interior_neighbors < second->n_interior_neighbors ? -1 : 1;
  return first->cell < second->cell ? -1 : 1;
}

/* Only an uncovered neighbour can be known and yet not a mine. */
static gboolean
is_interior (const HunchClueGrid *grid, guint cell)
{
  const HunchGridCell *notes = &grid->cells[cell];

  return notes->n_unknown_neighbors + notes->n_mine_neighbors ==
         __builtin_popcount (notes->neighbors);
}

/* The unknown cells within @extra_risk of the safest, safest first. */
static GArray *
list_candidates (const HunchClueGrid *grid, const HunchOdds *odds, double extra_risk)
{
  guint n_cells = hunch_field_size_count_cells (&grid->size);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  double least = 1;

  for (guint cell = 0; cell < n_cells; cell++)
    if (hunch_clue_grid_is_unknown (grid, cell))
      least = MIN (least, odds->chances[cell]);

  for (guint cell = 0; cell < n_cells; cell++)
    {
      double chance = odds->chances[cell];
      Candidate candidate = { cell, round ((1 - chance) / ROUNDING) * ROUNDING };
      guint neighbors[HUNCH_MAX_NEIGHBORS];
      guint n_neighbors;

      if (!hunch_clue_grid_is_unknown (grid, cell) || chance == 1 || chance > least + extra_risk)
        continue;

      n_neighbors = hunch_clue_grid_list_unknown (grid, cell, neighbors);
      for (guint i = 0; i < n_neighbors; i++)
        candidate.n_interior_neighbors += is_interior (grid, neighbors[i]);
      g_array_append_val (candidates, candidate);
    }

  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* How good it is to stand in the position just counted. 1 is to have safe moves. */
static double
rate_position (const HunchClueGrid *grid, const double *chances)
{
  double least = 1;
  double runner_up = 1;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&grid->size); cell++)
    if (grid->cells[cell].clue == HUNCH_COVERED && chances[cell] < runner_up)
      {
        runner_up = MAX (least, chances[cell]);
        least = MIN (least, chances[cell]);
      }

  if (least == 1)
    return 1 + PROGRESS_BONUS;
  if (runner_up == 1)
    runner_up = least;

  return 1 - (1 - RUNNER_UP_WEIGHT) * least - RUNNER_UP_WEIGHT * runner_up +
         (least == 0 ? PROGRESS_BONUS : 0);
}

/* Returns 0 for a guess that cannot beat @to_beat, or whose number is known beforehand. */
static double
rate_guess (Lookahead *self, const Candidate *candidate, double to_beat)
{
  const HunchGridCell *notes = &self->grid->cells[candidate->cell];
  double unexplored = candidate->safety;
  double rating = 0;
  guint n_outcomes = 0;

  for (guint extra = 0; extra <= notes->n_unknown_neighbors && unexplored > ROUNDING; extra++)
    {
      g_autoptr (HunchClueGrid) next = NULL;
      HunchCountResult result;
      double likelihood;

      if (rating + unexplored * (1 + PROGRESS_BONUS) <= to_beat)
        return 0;

      next = hunch_clue_grid_copy (self->grid);
      hunch_clue_grid_set_clue (next, candidate->cell, notes->n_mine_neighbors + extra);
      result = hunch_odds_count_exactly (&self->next, next, &self->effort);
      if (result == HUNCH_LAYOUTS_TOO_HARD)
        return 0;
      if (result == HUNCH_LAYOUTS_NONE_FIT)
        continue;

      likelihood = hunch_tally_divide (self->next.total, self->odds->n_layouts);
      rating += likelihood * rate_position (next, self->next.chances);
      unexplored -= likelihood;
      n_outcomes++;
    }

  return n_outcomes > 1 ? rating : 0;
}

/* Returns @favorite, which may be HUNCH_NO_CELL, if it is among the best. */
static guint
look_ahead (const HunchClueGrid *grid,
            const HunchOdds *odds,
            double extra_risk,
            guint favorite,
            GCancellable *cancellable)
{
  g_autoptr (GArray) candidates = list_candidates (grid, odds, extra_risk);
  g_autofree double *chances = g_new (double, hunch_field_size_count_cells (&grid->size));
  Lookahead self = { grid, odds, { MAX_WORK, cancellable }, { chances } };
  guint n_interior = 0;
  double best_rating = 0;
  guint best;

  g_return_val_if_fail (candidates->len > 0, HUNCH_NO_CELL);

  best = g_array_index (candidates, Candidate, 0).cell;
  for (guint i = 0; i < candidates->len && odds->exact && hunch_effort_spend (&self.effort, 0); i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);
      double to_beat, rating;

      if (is_interior (grid, candidate->cell) && n_interior++ >= MAX_INTERIOR_CANDIDATES &&
          candidate->cell != favorite)
        continue;

      to_beat = best_rating + (candidate->cell == favorite ? -ROUNDING : ROUNDING);
      rating = rate_guess (&self, candidate, to_beat);
      if (rating > MAX (to_beat, 0))
        {
          best_rating = rating;
          best = candidate->cell;
        }
    }

  return best;
}

/* Whether every cell that could show a number for @cell would count @twin too. */
static gboolean
is_seen_only_with (const HunchClueGrid *grid, guint cell, guint twin)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_neighbors (grid, cell, neighbors);

  for (guint i = 0; i < n_neighbors; i++)
    if (grid->cells[neighbors[i]].knowledge != HUNCH_KNOWN_MINE &&
        hunch_field_size_measure_distance (&grid->size, neighbors[i], twin) > 1)
      return FALSE;

  return TRUE;
}

gboolean
hunch_gamble_is_unavoidable (const HunchClueGrid *grid, guint cell)
{
  guint clues[HUNCH_MAX_NEIGHBORS];
  guint n_clues = hunch_clue_grid_list_neighbors (grid, cell, clues);

  for (guint i = 0; i < n_clues; i++)
    {
      guint twins[HUNCH_MAX_NEIGHBORS];
      guint n_twins;

      if (!hunch_clue_grid_is_open_clue (grid, clues[i]) ||
          hunch_clue_grid_get_need (grid, clues[i]) != 1)
        continue;

      n_twins = hunch_clue_grid_list_unknown (grid, clues[i], twins);
      for (guint j = 0; j < n_twins; j++)
        if (twins[j] != cell && is_seen_only_with (grid, cell, twins[j]) &&
            is_seen_only_with (grid, twins[j], cell))
          return TRUE;
    }

  return FALSE;
}

/* Its number may help elsewhere, so it is best faced at once. */
static guint
find_unavoidable_guess (const HunchClueGrid *grid)
{
  for (guint cell = 0; cell < hunch_field_size_count_cells (&grid->size); cell++)
    if (hunch_clue_grid_is_unknown (grid, cell) && hunch_gamble_is_unavoidable (grid, cell))
      return cell;

  return HUNCH_NO_CELL;
}

guint
hunch_choose_best_gamble (const HunchClueGrid *grid,
                          const HunchOdds *odds,
                          GCancellable *cancellable)
{
  guint cell = hunch_endgame_solve (grid, odds, HUNCH_NO_CELL, cancellable);

  if (cell == HUNCH_NO_CELL)
    cell = find_unavoidable_guess (grid);
  if (cell == HUNCH_NO_CELL)
    cell = look_ahead (grid, odds, MAX_EXTRA_RISK, HUNCH_NO_CELL, cancellable);

  return cell;
}

gboolean
hunch_gamble_is_best (const HunchClueGrid *grid,
                      const HunchOdds *odds,
                      guint cell,
                      GCancellable *cancellable)
{
  guint best = hunch_endgame_solve (grid, odds, cell, cancellable);

  if (best != HUNCH_NO_CELL)
    return best == cell;
  return hunch_gamble_is_unavoidable (grid, cell) ||
         look_ahead (grid, odds, MAX_EXTRA_RISK, cell, cancellable) == cell;
}

guint
hunch_choose_safest_gamble (const HunchClueGrid *grid,
                            const HunchOdds *odds,
                            GCancellable *cancellable)
{
  return look_ahead (grid, odds, ROUNDING, HUNCH_NO_CELL, cancellable);
}
