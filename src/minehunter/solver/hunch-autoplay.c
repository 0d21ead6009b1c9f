#include "minehunter/solver/hunch-autoplay.h"

#include "minehunter/solver/hunch-gamble-chooser.h"

/* Sees only the grid. Returns HUNCH_NO_CELL when every safe cell is uncovered. */
static guint
choose_cell (HunchClueGrid *grid)
{
  guint cell = hunch_clue_grid_next_safe (grid);
  g_autoptr (HunchOdds) odds = NULL;

  if (cell != HUNCH_NO_CELL || grid->n_unknown == 0)
    return cell;

  odds = hunch_odds_new_for_grid (grid, NULL, NULL);
  hunch_odds_settle_certain (odds->chances, grid);
  cell = hunch_clue_grid_next_safe (grid);
  if (cell != HUNCH_NO_CELL || grid->n_unknown == 0)
    return cell;
  return hunch_choose_best_gamble (grid, odds, NULL);
}

gboolean
hunch_autoplay (const HunchFieldSize *size, HunchRandom *random)
{
  g_autoptr (HunchField) field = hunch_field_new_random (size, 0, FALSE, random);
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new (size);

  for (guint cell = 0; cell != HUNCH_NO_CELL; cell = choose_cell (grid))
    {
      if (hunch_field_has_mine (field, cell))
        return FALSE;
      hunch_clue_grid_set_clue (grid, cell, hunch_field_get_number (field, cell));
    }

  return TRUE;
}
