#include "minehunter/solver/hunch-deduction.h"

static gboolean
contains (const GArray *cells, guint cell)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, guint, i) == cell)
      return TRUE;

  return FALSE;
}

static GArray *
get_premises (HunchDeduction *self, const HunchClueGrid *grid, guint cell)
{
  if (grid->cells[cell].clue != HUNCH_COVERED || hunch_clue_grid_is_unknown (grid, cell))
    return NULL;
  return grid->cells[cell].knowledge == HUNCH_KNOWN_MINE ? self->known_mines : self->known_safe;
}

static void
cite_neighbors (HunchDeduction *self, const HunchClueGrid *grid, guint clue)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_neighbors (grid, clue, neighbors);

  for (guint i = 0; i < n_neighbors; i++)
    {
      GArray *cells = NULL;

      if (hunch_clue_grid_is_unknown (grid, neighbors[i]))
        cells = self->undecided;
      else if (self->reason != HUNCH_REASON_MINE_COUNT)
        cells = get_premises (self, grid, neighbors[i]);

      if (cells != NULL && !contains (cells, neighbors[i]))
        g_array_append_val (cells, neighbors[i]);
    }
}

static void
cite_whole_field (HunchDeduction *self, const HunchClueGrid *grid)
{
  self->mines_left = (guint) grid->mines_left;
  for (guint cell = 0; cell < hunch_field_size_count_cells (&grid->size); cell++)
    {
      GArray *premises = get_premises (self, grid, cell);

      if (premises != NULL)
        g_array_append_val (premises, cell);
    }
}

HunchDeduction *
hunch_deduction_new (HunchReason reason,
                     const HunchClueGrid *grid,
                     const guint *clues,
                     guint n_clues)
{
  HunchDeduction *self = g_atomic_rc_box_new0 (HunchDeduction);

  self->reason = reason;
  self->clues = g_array_new (FALSE, FALSE, sizeof (HunchCitedClue));
  self->known_safe = g_array_new (FALSE, FALSE, sizeof (guint));
  self->known_mines = g_array_new (FALSE, FALSE, sizeof (guint));
  self->undecided = g_array_new (FALSE, FALSE, sizeof (guint));
  self->safe = g_array_new (FALSE, FALSE, sizeof (guint));
  self->mines = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_clues; i++)
    {
      HunchCitedClue clue = { clues[i], (guint) grid->cells[clues[i]].clue,
                              (guint) hunch_clue_grid_get_need (grid, clues[i]) };

      g_array_append_val (self->clues, clue);
      cite_neighbors (self, grid, clues[i]);
    }

  if (reason == HUNCH_REASON_MINE_COUNT)
    cite_whole_field (self, grid);

  return self;
}

HunchDeduction *
hunch_deduction_ref (HunchDeduction *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  HunchDeduction *self = data;

  g_array_unref (self->clues);
  g_array_unref (self->known_safe);
  g_array_unref (self->known_mines);
  g_array_unref (self->undecided);
  g_array_unref (self->safe);
  g_array_unref (self->mines);
  g_free (self->trial);
}

void
hunch_deduction_unref (HunchDeduction *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
hunch_deduction_add_cell (HunchDeduction *self, guint cell, HunchKnowledge knowledge)
{
  g_array_append_val (knowledge == HUNCH_KNOWN_MINE ? self->mines : self->safe, cell);
}

void
hunch_deduction_apply (const HunchDeduction *self, HunchClueGrid *grid)
{
  for (guint i = 0; i < self->safe->len; i++)
    hunch_clue_grid_settle (grid, g_array_index (self->safe, guint, i), HUNCH_KNOWN_SAFE);
  for (guint i = 0; i < self->mines->len; i++)
    hunch_clue_grid_settle (grid, g_array_index (self->mines, guint, i), HUNCH_KNOWN_MINE);
}

gboolean
hunch_deduction_has_reduced_clue (const HunchDeduction *self)
{
  for (guint i = 0; i < self->clues->len; i++)
    if (hunch_deduction_get_clue (self, i)->need != hunch_deduction_get_clue (self, i)->number)
      return TRUE;

  return FALSE;
}

guint
hunch_deduction_count_steps (const HunchDeduction *self)
{
  return HUNCH_FEWEST_STEPS + (self->trial != NULL ? self->trial->n_steps - 1 : 0);
}
