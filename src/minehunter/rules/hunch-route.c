#include "minehunter/rules/hunch-route.h"

guint
hunch_route_list_steps (const HunchField *field, guint cell, guint steps[HUNCH_N_DIRECTIONS])
{
  const HunchFieldSize *size = hunch_field_get_size (field);
  guint column = cell % size->width;
  guint row = cell / size->width;
  gboolean can_climb =
      row > 0 && hunch_field_get_ground (field, cell - size->width) != HUNCH_GROUND_CLIFF;
  const guint ways[HUNCH_N_DIRECTIONS] = {
    column > 0 ? cell - 1 : HUNCH_NO_CELL,
    column + 1 < size->width ? cell + 1 : HUNCH_NO_CELL,
    can_climb ? cell - size->width : HUNCH_NO_CELL,
    row + 1 < size->height ? cell + size->width : HUNCH_NO_CELL,
  };
  guint count = 0;

  for (guint i = 0; i < HUNCH_N_DIRECTIONS; i++)
    if (ways[i] != HUNCH_NO_CELL && hunch_field_get_ground (field, ways[i]) != HUNCH_GROUND_GAP)
      steps[count++] = ways[i];

  return count;
}

guint
hunch_route_list_level_steps (const HunchField *field, guint cell, guint steps[HUNCH_N_DIRECTIONS])
{
  guint count = hunch_route_list_steps (field, cell, steps);
  /* A step down comes last in the list. */
  gboolean hops = hunch_field_get_ground (field, cell) == HUNCH_GROUND_CLIFF && count > 0 &&
                  steps[count - 1] == cell + hunch_field_get_size (field)->width;

  return count - hops;
}

GArray *
hunch_route_find (const HunchField *field, guint from, guint to)
{
  guint n_cells = hunch_field_size_count_cells (hunch_field_get_size (field));
  g_autofree guint *queue = g_new (guint, n_cells);
  g_autofree guint *came_from = g_new (guint, n_cells);
  g_autofree guint8 *reached = g_new0 (guint8, n_cells);
  guint n_queued = 0;
  GArray *route;

  queue[n_queued++] = from;
  reached[from] = TRUE;
  for (guint head = 0; head < n_queued && !reached[to]; head++)
    {
      guint steps[HUNCH_N_DIRECTIONS];
      guint n_steps = hunch_route_list_steps (field, queue[head], steps);

      for (guint i = 0; i < n_steps; i++)
        if (!reached[steps[i]])
          {
            reached[steps[i]] = TRUE;
            came_from[steps[i]] = queue[head];
            queue[n_queued++] = steps[i];
          }
    }

  if (!reached[to])
    return NULL;

  route = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint cell = to; cell != from; cell = came_from[cell])
    g_array_prepend_val (route, cell);
  return route;
}
