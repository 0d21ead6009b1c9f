#include "minehunter/solver/hunch-logic-reach.h"

static void
uncover_from (HunchLogicReach *self, HunchClueGrid *grid, const HunchField *field, guint cell)
{
  for (; cell != HUNCH_NO_CELL; cell = hunch_clue_grid_next_safe (grid))
    {
      self->position->clues[cell] = (gint8) hunch_field_get_number (field, cell);
      self->n_unreached--;
      hunch_clue_grid_set_clue (grid, cell, hunch_field_get_number (field, cell));
    }
}

HunchLogicReach *
hunch_logic_reach_new (const HunchField *field,
                       guint first_cell,
                       GCancellable *cancellable,
                       GError **error)
{
  const HunchFieldSize *size = hunch_field_get_size (field);
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new (size);
  g_autoptr (HunchLogicReach) self = g_new (HunchLogicReach, 1);

  *self = (HunchLogicReach){ hunch_position_new (size),
                             hunch_field_size_count_cells (size) - size->n_mines, TRUE };

  /* The quick rules go as far as they can, and counting gets them going again. */
  for (guint cell = first_cell; cell != HUNCH_NO_CELL; cell = hunch_clue_grid_next_safe (grid))
    {
      g_autoptr (HunchOdds) odds = NULL;

      uncover_from (self, grid, field, cell);
      if (self->n_unreached == 0)
        break;

      odds = hunch_odds_new_for_grid (grid, cancellable, error);
      if (odds == NULL)
        return NULL;

      self->exact = odds->exact;
      hunch_odds_settle_certain (odds->chances, grid);
    }

  return g_steal_pointer (&self);
}

void
hunch_logic_reach_free (HunchLogicReach *self)
{
  hunch_position_free (self->position);
  g_free (self);
}
