/* The weights are a least-squares fit to games on 30×16 with 99 mines, in which several guesses
 * were each played out from the same position on the same field. */

#include "minehunter/solver/hunch-outlook.h"

/* What a guess gains over its safety if it is sure to find no mine among its untouched cells. */
#define OPENING_BONUS 0.1
/* How often a safe cell that finds none there leads to more. */
#define OPENING_SUCCESS 0.7
/* How often a safe neighbour ends the doubt about a cell. */
#define NEIGHBOR_SUCCESS 0.4

#define COST_OF_FEW_SAFE 0.115
#define COST_OF_NO_OPENING 0.055
#define COST_OF_BACKLOG 0.028
/* For each unit of risk in the best guesses: if one is due now, and if the safe cells lead nowhere.
 */
#define COST_OF_RISK_NOW 1.0
#define COST_OF_RISK_LATER 0.3
/* The fit is a straight line, and would go below 0 on a field that is nearly all mines. */
#define MIN_RATING 0.1

/* A cell that touches no clue, with this many unknown neighbours, is much like any other. */
#define MIN_REMOTE_NEIGHBORS 5

/* What a cell's doubtful neighbours hold, as if they had no bearing on each other. */
typedef struct
{
  guint n_doubtful;
  double all_clear;
  double all_mined;
  /* The chance of no mine in those that touch no clue. */
  double untouched_clear;
  /* The chance that none of them will come to settle the cell. */
  double no_help;
} Surroundings;

typedef struct
{
  guint cell;
  double promise;
} Move;

typedef struct
{
  guint n_safe;
  Move best_safe;
  /* The chances that no safe cell settles all its neighbours, and that none opens new ground. */
  double none_settles;
  double none_opens;

  /* The best so far, and room for one that is pushed out. */
  guint n_guesses;
  Move guesses[HUNCH_OUTLOOK_MAX_MOVES + 1];
  /* The safety of the safest cell in doubt. */
  double safest;
  double backlog;
} Survey;

static Surroundings
look_around (const HunchClueGrid *grid, const double *chances, guint cell)
{
  Surroundings around = { 0, 1, 1, 1, 1 };
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_unknown (grid, cell, neighbors);

  for (guint i = 0; i < n_neighbors; i++)
    {
      double chance = chances[neighbors[i]];

      if (chance == 0 || chance == 1)
        continue;

      around.n_doubtful++;
      around.all_clear *= 1 - chance;
      around.all_mined *= chance;
      around.no_help *= 1 - NEIGHBOR_SUCCESS * (1 - chance);
      if (!grid->cells[neighbors[i]].touches_clue)
        around.untouched_clear *= 1 - chance;
    }

  return around;
}

static void
add_safe_cell (Survey *self, guint cell, const Surroundings *around)
{
  Move move = { cell, around->all_clear + around->untouched_clear };

  if (self->n_safe++ == 0 || move.promise > self->best_safe.promise)
    self->best_safe = move;
  self->none_settles *= 1 - around->all_clear - around->all_mined;
  self->none_opens *= 1 - OPENING_SUCCESS * around->untouched_clear;
}

static void
add_guess (Survey *self, guint cell, double chance, const Surroundings *around)
{
  Move move = { cell, (1 - chance) * (1 + OPENING_BONUS * around->untouched_clear) };
  guint place = self->n_guesses;

  for (; place > 0 && self->guesses[place - 1].promise < move.promise; place--)
    self->guesses[place] = self->guesses[place - 1];
  self->guesses[place] = move;
  self->n_guesses = MIN (self->n_guesses + 1, HUNCH_OUTLOOK_MAX_MOVES);
}

static Survey
survey_cells (const HunchClueGrid *grid, const double *chances)
{
  guint n_cells = hunch_field_size_count_cells (&grid->size);
  Survey self = { .none_settles = 1, .none_opens = 1 };
  guint n_remote = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    {
      const HunchGridCell *notes = &grid->cells[cell];
      double chance = chances[cell];
      Surroundings around;

      if (notes->clue != HUNCH_COVERED || chance == 1 ||
          (!notes->touches_clue && notes->n_unknown_neighbors >= MIN_REMOTE_NEIGHBORS &&
           n_remote++ >= HUNCH_OUTLOOK_MAX_MOVES))
        continue;

      around = look_around (grid, chances, cell);
      if (notes->touches_clue)
        self.backlog += chance * (1 - chance) * around.no_help;
      if (chance > 0)
        self.safest = MAX (self.safest, 1 - chance);

      if (around.n_doubtful > 0 && chance == 0)
        add_safe_cell (&self, cell, &around);
      else if (around.n_doubtful > 0)
        add_guess (&self, cell, chance, &around);
    }

  return self;
}

/* More than the best guess counts, as the others may be needed after it. */
static double
average_risk (const Survey *self)
{
  double promise = self->safest;
  double sum = 0;

  for (guint i = 0; i < HUNCH_OUTLOOK_MAX_MOVES; i++)
    {
      if (i < self->n_guesses)
        promise = self->guesses[i].promise;
      sum += 1 - promise;
    }

  return sum / HUNCH_OUTLOOK_MAX_MOVES;
}

HunchOutlook
hunch_outlook_survey (const HunchClueGrid *grid, const double *chances)
{
  Survey survey = survey_cells (grid, chances);
  HunchOutlook self = { 1, COST_OF_BACKLOG * survey.backlog, survey.n_safe };

  /* With no cell in doubt the game is won. */
  if (survey.safest == 0)
    return self;

  self.rating -= COST_OF_FEW_SAFE / (1 + survey.n_safe);
  if (survey.n_safe > 0)
    {
      self.rating -= COST_OF_NO_OPENING * survey.none_opens +
                     COST_OF_RISK_LATER * survey.none_settles * average_risk (&survey);
      self.moves[self.n_moves++] = survey.best_safe.cell;
      return self;
    }

  self.rating -= COST_OF_RISK_NOW * average_risk (&survey);
  self.rating = MAX (self.rating, MIN_RATING);
  for (; self.n_moves < survey.n_guesses; self.n_moves++)
    self.moves[self.n_moves] = survey.guesses[self.n_moves].cell;
  return self;
}
