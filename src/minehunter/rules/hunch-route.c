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

typedef guint (*ListSteps) (const HunchField *field, guint cell, guint steps[HUNCH_N_DIRECTIONS]);

/* Breadth first, until @to is reached. Returns for each cell 1 + the one before it, or 0. */
static guint *
explore (const HunchField *field, ListSteps list_steps, guint from, guint to)
{
  guint n_cells = hunch_field_size_count_cells (hunch_field_get_size (field));
  g_autofree guint *queue = g_new (guint, n_cells);
  guint *came_from = g_new0 (guint, n_cells);
  guint n_queued = 0;

  queue[n_queued++] = from;
  came_from[from] = from + 1;
  for (guint head = 0; head < n_queued && queue[head] != to; head++)
    {
      guint steps[HUNCH_N_DIRECTIONS];
      guint n_steps = list_steps (field, queue[head], steps);

      for (guint i = 0; i < n_steps; i++)
        if (came_from[steps[i]] == 0)
          {
            came_from[steps[i]] = queue[head] + 1;
            queue[n_queued++] = steps[i];
          }
    }

  return came_from;
}

guint
hunch_route_find_cut_off_cell (const HunchField *field)
{
  g_autofree guint *came_from = NULL;

  for (guint cell = 0; cell < hunch_field_size_count_cells (hunch_field_get_size (field)); cell++)
    {
      if (hunch_field_get_ground (field, cell) == HUNCH_GROUND_GAP)
        continue;

      if (came_from == NULL)
        came_from = explore (field, hunch_route_list_level_steps, cell, HUNCH_NO_CELL);
      if (came_from[cell] == 0)
        return cell;
    }

  return HUNCH_NO_CELL;
}

GArray *
hunch_route_find (const HunchField *field, guint from, guint to)
{
  g_autofree guint *came_from = explore (field, hunch_route_list_steps, from, to);
  GArray *route = g_array_new (FALSE, FALSE, sizeof (guint));

  g_return_val_if_fail (came_from[to] != 0, route);

  for (guint cell = to; cell != from; cell = came_from[cell] - 1)
    g_array_prepend_val (route, cell);

  return route;
}
