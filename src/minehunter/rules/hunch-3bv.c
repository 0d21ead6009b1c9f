#include "minehunter/rules/hunch-3bv.h"

static gboolean
is_zero (const HunchField *field, guint cell)
{
  return !hunch_field_has_mine (field, cell) && hunch_field_get_number (field, cell) == 0;
}

static gboolean
is_uncovered (const HunchPosition *position, guint cell)
{
  return position == NULL || position->clues[cell] != HUNCH_COVERED;
}

/* Marks the region of zeros at @start with its rim, and returns whether all of it is uncovered. */
static gboolean
flood (const HunchField *field,
       const HunchPosition *position,
       guint start,
       guint8 *flooded,
       guint *zeros)
{
  gboolean uncovered = is_uncovered (position, start);
  guint n_zeros = 0;

  flooded[start] = TRUE;
  zeros[n_zeros++] = start;
  while (n_zeros > 0)
    {
      guint cells[HUNCH_MAX_NEIGHBORS];
      guint n_cells =
          hunch_field_size_list_neighbors (hunch_field_get_size (field), zeros[--n_zeros], cells);

      for (guint i = 0; i < n_cells; i++)
        {
          if (!flooded[cells[i]] && is_zero (field, cells[i]))
            zeros[n_zeros++] = cells[i];
          flooded[cells[i]] = TRUE;
          uncovered = uncovered && is_uncovered (position, cells[i]);
        }
    }

  return uncovered;
}

guint
hunch_3bv_count (const HunchField *field, const HunchPosition *position)
{
  guint n_cells = hunch_field_size_count_cells (hunch_field_get_size (field));
  g_autofree guint8 *flooded = g_new0 (guint8, n_cells);
  g_autofree guint *zeros = g_new (guint, n_cells);
  guint clicks = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    if (!flooded[cell] && is_zero (field, cell))
      clicks += flood (field, position, cell, flooded, zeros);

  for (guint cell = 0; cell < n_cells; cell++)
    clicks +=
        !flooded[cell] && !hunch_field_has_mine (field, cell) && is_uncovered (position, cell);

  return clicks;
}
