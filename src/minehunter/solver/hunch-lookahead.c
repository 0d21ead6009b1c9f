/* Each number that a cell might show is tried, and the layouts are counted anew. Where that leaves
 * few safe cells or none, the most promising moves are followed in the same way. */

#include "minehunter/solver/hunch-lookahead.h"

#include "minehunter/solver/hunch-outlook.h"

/* A position is followed further only if it is this likely, and has this few safe cells. */
#define MIN_REACH_TO_FOLLOW 0.03
#define MAX_SAFE_TO_FOLLOW 3
/* Numbers that are this unlikely all together are rated like the one before them. */
#define NEGLIGIBLE_REACH 0.004
#define ROUNDING 1e-9

typedef struct
{
  const HunchClueGrid *grid;
  const double *chances;
  HunchTally n_layouts;
  /* The chance to come here, by the moves that are being followed. */
  double reach;
  guint n_moves_left;
} Node;

typedef struct
{
  double rating;
  guint n_numbers;
} Result;

static Result try_move (HunchLookahead *self, const Node *node, guint cell);

static double
rate_node (HunchLookahead *self, const Node *node)
{
  HunchOutlook outlook = hunch_outlook_survey (node->grid, node->chances);
  double best = 0;

  if (node->n_moves_left == 0 || node->reach < MIN_REACH_TO_FOLLOW ||
      outlook.n_safe > MAX_SAFE_TO_FOLLOW || outlook.n_moves == 0)
    return outlook.rating + self->backlog - outlook.backlog;

  for (guint i = 0; i < outlook.n_moves; i++)
    if (1 - node->chances[outlook.moves[i]] > best)
      {
        Result result = try_move (self, node, outlook.moves[i]);

        best = MAX (best, result.rating);
      }

  return best;
}

static Result
try_move (HunchLookahead *self, const Node *node, guint cell)
{
  const HunchGridCell *notes = &node->grid->cells[cell];
  g_autofree double *chances = g_new (double, hunch_field_size_count_cells (&node->grid->size));
  double unexplored = 1 - node->chances[cell];
  Result result = { 0 };

  for (guint extra = 0; extra <= notes->n_unknown_neighbors && unexplored > ROUNDING; extra++)
    {
      g_autoptr (HunchClueGrid) grid = hunch_clue_grid_copy (node->grid);
      HunchLayoutCount count = { chances };
      HunchCountResult counted;
      double likelihood;
      Node next;

      hunch_clue_grid_set_clue (grid, cell, notes->n_mine_neighbors + extra);
      counted = hunch_odds_count_exactly (&count, grid, &self->effort);
      if (counted == HUNCH_LAYOUTS_TOO_HARD)
        return (Result){ 0 };
      if (counted == HUNCH_LAYOUTS_NONE_FIT)
        continue;

      likelihood = hunch_tally_divide (count.total, node->n_layouts);
      next = (Node){ grid, chances, count.total, node->reach * likelihood, node->n_moves_left - 1 };
      if (result.n_numbers++ > 0 && node->reach * (unexplored - likelihood) < NEGLIGIBLE_REACH)
        likelihood = unexplored;

      result.rating += likelihood * rate_node (self, &next);
      unexplored -= likelihood;
    }

  return result;
}

void
hunch_lookahead_init (HunchLookahead *self,
                      const HunchClueGrid *grid,
                      const HunchOdds *odds,
                      HunchEffort effort)
{
  *self =
      (HunchLookahead){ grid, odds, effort, hunch_outlook_survey (grid, odds->chances).backlog };
}

double
hunch_lookahead_rate (HunchLookahead *self, guint cell, guint n_moves)
{
  Node root = { self->grid, self->odds->chances, self->odds->n_layouts, 1, n_moves };
  Result result = try_move (self, &root, cell);

  return result.n_numbers > 1 ? result.rating : 0;
}
