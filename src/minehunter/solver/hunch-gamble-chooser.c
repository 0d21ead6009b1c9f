/* The likely guesses go through heats, each of which looks one move further ahead and keeps only
 * those close to the best. Small endgames are searched to the end instead. */

#include "minehunter/solver/hunch-gamble-chooser.h"

#include "minehunter/solver/hunch-endgame.h"
#include "minehunter/solver/hunch-lookahead.h"
#include "minehunter/solver/hunch-toss-up.h"

#define MAX_WORK 10000000
#define MAX_TOSS_UP_WORK 2000000
/* Chances this close are equal but for rounding. */
#define ROUNDING 1e-9
#define ANY_RISK 1

/* A cell that promises this much less than one whose number would tell something is left out. */
#define MAX_SHORTFALL 0.15
#define MAX_UNTOUCHED_CANDIDATES 20
/* Each neighbour that touches no clue makes a cell's number tell less. */
#define COST_OF_UNTOUCHED_NEIGHBOR 0.004
/* Below 1, since some toss-ups would have been headed off by a later guess anyway. */
#define WORTH_OF_RELIEF 0.75

typedef struct
{
  guint max_candidates;
  /* The share by which a candidate may trail the best and still go on. */
  double margin;
} Heat;

/* The last has no margin, and so leaves one. */
static const Heat heats[] = { { 48, 0.035 }, { 8, 0.01 }, { 3, 0 } };

typedef struct
{
  guint cell;
  /* At first only a promise, from the cell's own odds. */
  double rating;
  /* Whether neither the cell nor a neighbour touches a clue. */
  gboolean remote;
} Candidate;

typedef struct
{
  const HunchClueGrid *grid;
  const HunchOdds *odds;
  GCancellable *cancellable;
  HunchLookahead lookahead;
  double *relief;
  /* Best first. */
  GArray *candidates;
  /* How far ahead their ratings look. */
  guint n_moves;
} Contest;

static void
contest_clear (Contest *self)
{
  g_free (self->relief);
  g_array_unref (self->candidates);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contest, contest_clear)

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  if (first->rating != second->rating)
    return first->rating > second->rating ? -1 : 1;
  return first->cell < second->cell ? -1 : 1;
}

static Candidate *
get_candidate (GArray *candidates, guint place)
{
  return &g_array_index (candidates, Candidate, place);
}

/* Adds the cell's relief, and rounds so that like cells tie. */
static double
adjust (const Contest *self, guint cell, double rating)
{
  double relief = self->relief != NULL ? MAX (self->relief[cell], -1) : 0;

  return round (rating * (1 + WORTH_OF_RELIEF * relief) / ROUNDING) * ROUNDING;
}

static Candidate
size_up (const Contest *self, guint cell)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_unknown (self->grid, cell, neighbors);
  guint n_untouched = 0;
  double promise;

  for (guint i = 0; i < n_neighbors; i++)
    n_untouched += !self->grid->cells[neighbors[i]].touches_clue;

  promise = (1 - self->odds->chances[cell]) * (1 - COST_OF_UNTOUCHED_NEIGHBOR * n_untouched);
  return (Candidate){ cell, adjust (self, cell, promise),
                      n_untouched == n_neighbors && !self->grid->cells[cell].touches_clue };
}

/* Enters the unknown cells within @extra_risk of the safest. */
static void
enter_candidates (Contest *self, double extra_risk)
{
  guint n_cells = hunch_field_size_count_cells (&self->grid->size);
  const double *chances = self->odds->chances;
  double least = 1;

  for (guint cell = 0; cell < n_cells; cell++)
    if (hunch_clue_grid_is_unknown (self->grid, cell))
      least = MIN (least, chances[cell]);

  for (guint cell = 0; cell < n_cells; cell++)
    if (hunch_clue_grid_is_unknown (self->grid, cell) && chances[cell] < 1 &&
        chances[cell] <= least + extra_risk)
      {
        Candidate candidate = size_up (self, cell);

        g_array_append_val (self->candidates, candidate);
      }

  g_array_sort (self->candidates, compare_candidates);
}

/* Cells that touch no clue are many and alike, and would crowd out the rest. */
static void
thin_out (Contest *self)
{
  double last_remote = -1;
  guint n_untouched = 0;
  guint n_kept = 0;

  for (guint i = 0; i < self->candidates->len; i++)
    {
      Candidate candidate = *get_candidate (self->candidates, i);

      if ((candidate.remote && candidate.rating == last_remote) ||
          (!self->grid->cells[candidate.cell].touches_clue &&
           n_untouched++ >= MAX_UNTOUCHED_CANDIDATES))
        continue;

      if (candidate.remote)
        last_remote = candidate.rating;
      *get_candidate (self->candidates, n_kept++) = candidate;
    }

  g_array_set_size (self->candidates, n_kept);
}

static double
rate (Contest *self, guint cell, guint n_moves)
{
  return adjust (self, cell, hunch_lookahead_rate (&self->lookahead, cell, n_moves));
}

/* Of candidates that tie, and so are most likely mirror images, only one goes on. */
static void
keep_the_close (Contest *self, GArray *rated, double margin)
{
  g_array_sort (rated, compare_candidates);
  g_array_set_size (self->candidates, 0);

  for (guint i = 0; i < rated->len; i++)
    {
      const Candidate *candidate = get_candidate (rated, i);

      if (i == 0 || (candidate->rating >= get_candidate (rated, 0)->rating * (1 - margin) &&
                     candidate->rating != get_candidate (rated, i - 1)->rating))
        g_array_append_vals (self->candidates, candidate, 1);
    }
}

/* If the work runs out, the heat is among those rated by then. Returns FALSE if there is none, or
 * none whose number would tell anything. */
static gboolean
run_heat (Contest *self, const Heat *heat)
{
  g_autoptr (GArray) rated = g_array_new (FALSE, FALSE, sizeof (Candidate));
  double least = 0;

  for (guint i = 0; i < MIN (self->candidates->len, heat->max_candidates); i++)
    {
      Candidate candidate = *get_candidate (self->candidates, i);

      if (rated->len == 0)
        least = candidate.rating - MAX_SHORTFALL;
      if (candidate.rating < least)
        break;

      candidate.rating = rate (self, candidate.cell, self->n_moves + 1);
      if (!hunch_effort_spend (&self->lookahead.effort, 0))
        break;
      if (candidate.rating > 0)
        g_array_append_val (rated, candidate);
    }

  if (rated->len == 0)
    return FALSE;

  keep_the_close (self, rated, heat->margin);
  self->n_moves++;
  return TRUE;
}

/* Returns the winner. Estimated odds are not worth looking ahead from. */
static Candidate
hold_contest (Contest *self, double extra_risk)
{
  HunchEffort toss_up_effort = { MAX_TOSS_UP_WORK, self->cancellable };

  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  if (self->odds->exact)
    {
      self->relief = hunch_toss_up_weigh_relief (self->grid, self->odds, &toss_up_effort);
      hunch_lookahead_init (&self->lookahead, self->grid, self->odds,
                            (HunchEffort){ MAX_WORK, self->cancellable });
    }

  enter_candidates (self, extra_risk);
  g_return_val_if_fail (self->candidates->len > 0, (Candidate){ HUNCH_NO_CELL });

  thin_out (self);
  while (self->odds->exact && self->candidates->len > 1 && run_heat (self, &heats[self->n_moves]))
    continue;

  return *get_candidate (self->candidates, 0);
}

static guint
choose_by_contest (const HunchClueGrid *grid,
                   const HunchOdds *odds,
                   double extra_risk,
                   GCancellable *cancellable)
{
  g_auto (Contest) contest = { grid, odds, cancellable };

  return hold_contest (&contest, extra_risk).cell;
}

static gboolean
matches_winner (const HunchClueGrid *grid,
                const HunchOdds *odds,
                guint cell,
                GCancellable *cancellable)
{
  g_auto (Contest) contest = { grid, odds, cancellable };
  Candidate winner = hold_contest (&contest, ANY_RISK);

  if (winner.cell == cell || contest.n_moves == 0)
    return winner.cell == cell;

  contest.lookahead.effort.work_left = MAX_WORK;
  return rate (&contest, cell, contest.n_moves) >= winner.rating - ROUNDING;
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
    cell = choose_by_contest (grid, odds, ANY_RISK, cancellable);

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
  return hunch_gamble_is_unavoidable (grid, cell) || matches_winner (grid, odds, cell, cancellable);
}

guint
hunch_choose_safest_gamble (const HunchClueGrid *grid,
                            const HunchOdds *odds,
                            GCancellable *cancellable)
{
  return choose_by_contest (grid, odds, ROUNDING, cancellable);
}
