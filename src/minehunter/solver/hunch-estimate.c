/* Belief propagation. Each clue tells each of its cells how much likelier a mine there makes the
 * clue, given what the other clues have told its other cells. All of it is in log odds. */

#include "minehunter/solver/hunch-estimate.h"

#include <math.h>

#define N_ROUNDS 30
#define DAMPING 0.5
#define MIN_CHANCE 0.001
/* Keeps a logarithm finite. */
#define TINY 1e-12

typedef struct
{
  double to_neighbor[HUNCH_MAX_NEIGHBORS];
} Messages;

static double
to_chance (double log_odds)
{
  double chance = 1 / (1 + exp (-log_odds));

  return CLAMP (chance, MIN_CHANCE, 1 - MIN_CHANCE);
}

/* What a clue that needs @need mines says of cell @own, from the chances of its other cells. */
static double
weigh (const double *chances, guint n_cells, guint own, int need)
{
  /* The chance that the others hold n - 1 mines, so that there is an entry for -1. */
  double holding[HUNCH_MAX_NEIGHBORS + 2] = { 0, 1 };

  for (guint i = 0; i < n_cells; i++)
    for (int n = need + 1; n > 0 && i != own; n--)
      holding[n] = holding[n] * (1 - chances[i]) + holding[n - 1] * chances[i];

  return log ((holding[need] + TINY) / (holding[need + 1] + TINY));
}

static void
update_clue (const HunchClueGrid *grid, guint clue, double prior, Messages *sent, double *received)
{
  guint cells[HUNCH_MAX_NEIGHBORS];
  guint n_cells = hunch_clue_grid_list_unknown (grid, clue, cells);
  double chances[HUNCH_MAX_NEIGHBORS];

  for (guint i = 0; i < n_cells; i++)
    chances[i] = to_chance (prior + received[cells[i]] - sent->to_neighbor[i]);

  for (guint i = 0; i < n_cells; i++)
    {
      double message = weigh (chances, n_cells, i, hunch_clue_grid_get_need (grid, clue));
      double change = DAMPING * (message - sent->to_neighbor[i]);

      sent->to_neighbor[i] += change;
      received[cells[i]] += change;
    }
}

/* Returns the mines expected in the unknown cells. */
static double
write_chances (const HunchClueGrid *grid, double prior, const double *received, double *chances)
{
  double expected = 0;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&grid->size); cell++)
    if (hunch_clue_grid_is_unknown (grid, cell))
      {
        chances[cell] = to_chance (prior + received[cell]);
        expected += chances[cell];
      }
    else
      chances[cell] = grid->cells[cell].knowledge == HUNCH_KNOWN_MINE;

  return expected;
}

void
hunch_estimate_chances (const HunchClueGrid *grid, double *chances, GCancellable *cancellable)
{
  guint n_clues;
  g_autofree guint *clues = hunch_clue_grid_dup_open_clues (grid, &n_clues);
  g_autofree Messages *sent = g_new0 (Messages, n_clues);
  g_autofree double *received = g_new0 (double, hunch_field_size_count_cells (&grid->size));
  double n_unknown = grid->n_unknown;
  double wanted = log ((grid->mines_left + TINY) / (n_unknown - grid->mines_left + TINY));
  double prior = wanted;

  for (guint round = 0; round < N_ROUNDS && !g_cancellable_is_cancelled (cancellable); round++)
    {
      double expected;

      for (guint i = 0; i < n_clues; i++)
        update_clue (grid, clues[i], prior, &sent[i], received);

      /* The count of mines steers the prior, until as many are expected as are left. */
      expected = write_chances (grid, prior, received, chances);
      prior += wanted - log ((expected + TINY) / (n_unknown - expected + TINY));
    }
}
