/* Deciding one cell by its exact odds always leaves a layout that fits, but takes a count of the
 * whole field for each cell. So cells are decided in batches, which grow while the next count
 * still finds a layout, and shrink when it does not. */

#include "minehunter/solver/hunch-layout-picker.h"

#include <glib/gi18n.h>

#define CHANCE_STEPS (1U << 30)
/* Only estimated odds can lead a single cell astray. */
#define MAX_SINGLE_FAILURES 8

/* Returns how many of the cells next to a clue it decided by chance: @limit, or all. */
static guint
decide_cells (HunchClueGrid *grid, const HunchOdds *odds, guint limit, HunchRandom *random)
{
  guint n_clues;
  g_autofree guint *clues = hunch_clue_grid_dup_open_clues (grid, &n_clues);
  guint n_decided = 0;

  while (n_clues > 0 && n_decided < limit)
    {
      guint index = hunch_random_below (random, n_clues);
      guint cells[HUNCH_MAX_NEIGHBORS];
      gboolean is_mine;

      if (hunch_clue_grid_list_unknown (grid, clues[index], cells) == 0)
        {
          clues[index] = clues[--n_clues];
          continue;
        }

      is_mine = hunch_random_below (random, CHANCE_STEPS) < odds->chances[cells[0]] * CHANCE_STEPS;
      hunch_clue_grid_settle (grid, cells[0], is_mine ? HUNCH_KNOWN_MINE : HUNCH_KNOWN_SAFE);
      hunch_clue_grid_propagate (grid);
      n_decided++;
    }

  return n_decided;
}

/* No clue touches the cells that are still unknown, so the mines left may lie on any of them. */
static guint8 *
scatter_the_rest (const HunchClueGrid *grid, HunchRandom *random)
{
  guint n_cells = hunch_field_size_count_cells (&grid->size);
  guint8 *mines = g_malloc (n_cells);
  guint n_unknown = grid->n_unknown;
  guint n_mines = (guint) grid->mines_left;

  for (guint cell = 0; cell < n_cells; cell++)
    if (hunch_clue_grid_is_unknown (grid, cell))
      {
        mines[cell] = hunch_random_below (random, n_unknown--) < n_mines;
        n_mines -= mines[cell];
      }
    else
      mines[cell] = grid->cells[cell].knowledge == HUNCH_KNOWN_MINE;

  return mines;
}

guint8 *
hunch_layout_pick (const HunchPosition *position,
                   HunchRandom *random,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (position);
  g_autoptr (HunchOdds) odds = hunch_odds_new (position, cancellable, error);
  guint n_single_failures = 0;
  guint batch = 1;

  if (odds == NULL)
    return NULL;

  while (n_single_failures < MAX_SINGLE_FAILURES)
    {
      g_autoptr (HunchClueGrid) trial = hunch_clue_grid_copy (grid);
      HunchOdds *trial_odds;
      guint n_decided;

      hunch_odds_settle_certain (odds->chances, trial);
      n_decided = decide_cells (trial, odds, batch, random);
      if (n_decided == 0 && odds->exact)
        return scatter_the_rest (trial, random);

      trial_odds = hunch_odds_new_for_grid (trial, cancellable, NULL);
      if (trial_odds != NULL)
        {
          hunch_odds_free (odds);
          odds = trial_odds;
          hunch_clue_grid_free (grid);
          grid = g_steal_pointer (&trial);
          batch = MAX (2 * n_decided, 1);
        }
      else if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      else
        {
          n_single_failures += batch == 1;
          batch = MAX (batch / 2, 1);
        }
    }

  g_set_error_literal (error, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_TOO_TANGLED,
                       _ ("This position is too tangled to find mines that fit it."));
  return NULL;
}
