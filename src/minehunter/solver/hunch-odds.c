#include "config.h"

#include "minehunter/solver/hunch-odds.h"

#include "minehunter/solver/hunch-estimate.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_WORK 30000000

/* When the whole is too hard, overlapping windows of clues are counted on their own. */
#define WINDOW_SIDE 6
#define WINDOW_STRIDE 3
#define MAX_WORK_PER_WINDOW 30000

/* How far from a cell the clues are near it. So few are always quick to count. */
#define NEARBY 2

HunchCountResult
hunch_odds_count_exactly (HunchLayoutCount *layouts, HunchClueGrid *grid, HunchEffort *effort)
{
  HunchEvidence evidence = { .counts_mines = TRUE };
  g_autofree guint *clues = NULL;

  hunch_clue_grid_propagate (grid);
  layouts->culprit = hunch_clue_grid_find_broken_clue (grid);
  if (layouts->culprit != HUNCH_NO_CELL || grid->mines_left < 0 ||
      grid->mines_left > (int) grid->n_unknown)
    return HUNCH_LAYOUTS_NONE_FIT;

  clues = hunch_clue_grid_dup_open_clues (grid, &evidence.n_clues);
  evidence.clues = clues;
  return hunch_count_layouts (layouts, grid, &evidence, effort);
}

guint
hunch_odds_settle_certain (const double *chances, HunchClueGrid *grid)
{
  guint n_safe = 0;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&grid->size); cell++)
    {
      HunchKnowledge knowledge = hunch_chance_to_knowledge (chances[cell]);

      if (knowledge != HUNCH_KNOWN_NOTHING && hunch_clue_grid_is_unknown (grid, cell))
        {
          hunch_clue_grid_settle (grid, cell, knowledge);
          n_safe += knowledge == HUNCH_KNOWN_SAFE;
        }
    }

  return n_safe;
}

static HunchCountResult
count_window (HunchLayoutCount *layouts,
              const HunchClueGrid *grid,
              guint left,
              guint top,
              GCancellable *cancellable)
{
  HunchEffort effort = { MAX_WORK_PER_WINDOW, cancellable };
  guint clues[WINDOW_SIDE * WINDOW_SIDE];
  HunchEvidence evidence = { clues };

  for (guint row = top; row < MIN (top + WINDOW_SIDE, grid->size.height); row++)
    for (guint column = left; column < MIN (left + WINDOW_SIDE, grid->size.width); column++)
      if (hunch_clue_grid_is_open_clue (grid, row * grid->size.width + column))
        clues[evidence.n_clues++] = row * grid->size.width + column;

  return hunch_count_layouts (layouts, grid, &evidence, &effort);
}

/* What is certain from some of the clues is certain, and may bring the whole within reach. */
static HunchCountResult
count_after_windows (HunchLayoutCount *layouts, HunchClueGrid *grid, GCancellable *cancellable)
{
  HunchEffort effort = { MAX_WORK, cancellable };
  guint n_unknown = grid->n_unknown;

  for (guint top = 0; top < grid->size.height; top += WINDOW_STRIDE)
    for (guint left = 0; left < grid->size.width; left += WINDOW_STRIDE)
      {
        HunchCountResult result = count_window (layouts, grid, left, top, cancellable);

        if (result == HUNCH_LAYOUTS_NONE_FIT)
          return result;
        if (result == HUNCH_LAYOUTS_COUNTED)
          hunch_odds_settle_certain (layouts->chances, grid);
      }

  if (grid->n_unknown == n_unknown)
    return HUNCH_LAYOUTS_TOO_HARD;
  return hunch_odds_count_exactly (layouts, grid, &effort);
}

static void
report_contradiction (const HunchFieldSize *size, guint culprit, GError **error)
{
  g_return_if_fail (size->width > 0);

  if (culprit == HUNCH_NO_CELL)
    g_set_error (error, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_CONTRADICTION,
                 /* Translators: %u is the number of mines that a file says its field has. */
                 _ ("The clues contradict the number of mines, which is given as %u"),
                 size->n_mines);
  else
    g_set_error (error, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_CONTRADICTION,
                 /* Translators: the placeholders are a row and a column of a minefield. */
                 _ ("No layout of mines fits the clues around row %u, column %u"),
                 culprit / size->width + 1, culprit % size->width + 1);
}

static HunchOdds *
new_blank (const HunchFieldSize *size)
{
  return g_malloc0 (sizeof (HunchOdds) + hunch_field_size_count_cells (size) * sizeof (double));
}

HunchOdds *
hunch_odds_new_for_grid (HunchClueGrid *grid, GCancellable *cancellable, GError **error)
{
  g_autoptr (HunchOdds) self = new_blank (&grid->size);
  HunchEffort effort = { MAX_WORK, cancellable };
  HunchLayoutCount layouts = { self->chances };
  HunchCountResult result = hunch_odds_count_exactly (&layouts, grid, &effort);

  if (result == HUNCH_LAYOUTS_TOO_HARD)
    result = count_after_windows (&layouts, grid, cancellable);
  if (result == HUNCH_LAYOUTS_TOO_HARD)
    hunch_estimate_chances (grid, self->chances, cancellable);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (result == HUNCH_LAYOUTS_NONE_FIT)
    {
      report_contradiction (&grid->size, layouts.culprit, error);
      return NULL;
    }

  self->exact = result == HUNCH_LAYOUTS_COUNTED;
  self->n_layouts = layouts.total;
  return g_steal_pointer (&self);
}

/* The quick rules trust the count of mines, so a wrong count can show up as a broken clue. */
static void
name_the_cause (const HunchPosition *position, GCancellable *cancellable, GError **error)
{
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (position);
  g_autofree double *chances = g_new (double, hunch_field_size_count_cells (&grid->size));
  HunchLayoutCount layouts = { chances, .culprit = hunch_clue_grid_find_broken_clue (grid) };
  HunchEffort effort = { MAX_WORK, cancellable };
  HunchEvidence evidence = { 0 };
  g_autofree guint *clues = hunch_clue_grid_dup_open_clues (grid, &evidence.n_clues);

  evidence.clues = clues;
  if (layouts.culprit == HUNCH_NO_CELL &&
      hunch_count_layouts (&layouts, grid, &evidence, &effort) == HUNCH_LAYOUTS_TOO_HARD)
    return;

  g_clear_error (error);
  report_contradiction (&position->size, layouts.culprit, error);
}

HunchOdds *
hunch_odds_new (const HunchPosition *position, GCancellable *cancellable, GError **error)
{
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (position);
  GError *failure = NULL;
  HunchOdds *self = hunch_odds_new_for_grid (grid, cancellable, &failure);

  if (g_error_matches (failure, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_CONTRADICTION))
    name_the_cause (position, cancellable, &failure);
  if (self == NULL)
    g_propagate_error (error, failure);

  return self;
}

HunchOdds *
hunch_odds_new_near (const HunchClueGrid *grid, guint cell)
{
  int width = (int) grid->size.width;
  int column = (int) cell % width;
  int row = (int) cell / width;
  HunchOdds *self = new_blank (&grid->size);
  HunchEffort effort = { MAX_WORK };
  HunchLayoutCount layouts = { self->chances };
  guint clues[(2 * NEARBY + 1) * (2 * NEARBY + 1)];
  HunchEvidence evidence = { clues, .counts_mines = TRUE };

  for (int y = MAX (row - NEARBY, 0); y <= MIN (row + NEARBY, (int) grid->size.height - 1); y++)
    for (int x = MAX (column - NEARBY, 0); x <= MIN (column + NEARBY, width - 1); x++)
      if (hunch_clue_grid_is_open_clue (grid, (guint) (y * width + x)))
        clues[evidence.n_clues++] = (guint) (y * width + x);

  if (hunch_count_layouts (&layouts, grid, &evidence, &effort) != HUNCH_LAYOUTS_COUNTED)
    hunch_estimate_chances (grid, self->chances, NULL);
  return self;
}

int
hunch_chance_to_percent (double chance)
{
  int percent = (int) round (100 * chance);

  return hunch_chance_to_knowledge (chance) == HUNCH_KNOWN_NOTHING ? CLAMP (percent, 1, 99)
                                                                   : percent;
}

void
hunch_odds_free (HunchOdds *self)
{
  g_free (self);
}
