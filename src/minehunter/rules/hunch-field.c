#include "minehunter/rules/hunch-field.h"

typedef struct
{
  guint8 has_mine;
  guint8 number;
  /* A HunchGround. */
  guint8 ground;
} Cell;

struct HunchField
{
  HunchFieldSize size;
  gboolean is_designed;
  HunchTerrain terrain;
  Cell cells[];
};

gboolean
hunch_field_size_is_playable (const HunchFieldSize *size)
{
  return size->width >= HUNCH_MIN_SIDE && size->width <= HUNCH_MAX_SIDE &&
         size->height >= HUNCH_MIN_SIDE && size->height <= HUNCH_MAX_SIDE && size->n_mines >= 1 &&
         size->n_mines < hunch_field_size_count_cells (size);
}

guint
hunch_field_size_list_neighbors (const HunchFieldSize *size,
                                 guint cell,
                                 guint neighbors[HUNCH_MAX_NEIGHBORS])
{
  guint column = cell % size->width;
  guint row = cell / size->width;
  guint count = 0;

  for (guint y = row > 0 ? row - 1 : 0; y <= row + 1 && y < size->height; y++)
    for (guint x = column > 0 ? column - 1 : 0; x <= column + 1 && x < size->width; x++)
      if (x != column || y != row)
        neighbors[count++] = y * size->width + x;

  return count;
}

HunchField *
hunch_field_new (guint width, guint height, const guint8 *mines)
{
  guint n_cells = width * height;
  HunchField *self;

  g_return_val_if_fail (width >= 1 && width <= HUNCH_MAX_SIDE, NULL);
  g_return_val_if_fail (height >= 1 && height <= HUNCH_MAX_SIDE, NULL);

  self = g_atomic_rc_box_alloc0 (sizeof (HunchField) + n_cells * sizeof (Cell));
  self->size = (HunchFieldSize){ .width = width, .height = height };

  for (guint cell = 0; cell < n_cells; cell++)
    {
      guint neighbors[HUNCH_MAX_NEIGHBORS];
      guint n_neighbors;

      if (!mines[cell])
        continue;

      self->cells[cell].has_mine = TRUE;
      self->size.n_mines++;
      n_neighbors = hunch_field_size_list_neighbors (&self->size, cell, neighbors);
      for (guint i = 0; i < n_neighbors; i++)
        self->cells[neighbors[i]].number++;
    }

  return self;
}

HunchField *
hunch_field_new_designed (guint width,
                          guint height,
                          const guint8 *mines,
                          const guint8 *grounds,
                          HunchTerrain terrain)
{
  HunchField *self = hunch_field_new (width, height, mines);

  self->is_designed = TRUE;
  self->terrain = terrain;
  for (guint cell = 0; cell < width * height; cell++)
    self->cells[cell].ground = grounds[cell];

  return self;
}

HunchField *
hunch_field_new_random (const HunchFieldSize *size,
                        guint safe_cell,
                        gboolean opening,
                        HunchRandom *random)
{
  guint n_cells = hunch_field_size_count_cells (size);
  g_autofree guint8 *spared = g_new0 (guint8, n_cells);
  g_autofree guint8 *mines = g_new0 (guint8, n_cells);
  g_autofree guint *candidates = g_new0 (guint, n_cells);
  guint n_candidates = 0;

  g_return_val_if_fail (size->n_mines < n_cells, NULL);

  if (safe_cell != HUNCH_NO_CELL)
    {
      guint neighbors[HUNCH_MAX_NEIGHBORS];
      guint n_neighbors = hunch_field_size_list_neighbors (size, safe_cell, neighbors);

      spared[safe_cell] = TRUE;
      if (opening && size->n_mines + n_neighbors < n_cells)
        for (guint i = 0; i < n_neighbors; i++)
          spared[neighbors[i]] = TRUE;
    }

  for (guint cell = 0; cell < n_cells; cell++)
    if (!spared[cell])
      candidates[n_candidates++] = cell;

  for (guint i = 0; i < size->n_mines; i++)
    {
      guint pick = hunch_random_below (random, n_candidates);

      mines[candidates[pick]] = TRUE;
      candidates[pick] = candidates[--n_candidates];
    }

  return hunch_field_new (size->width, size->height, mines);
}

HunchField *
hunch_field_ref (HunchField *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
hunch_field_unref (HunchField *self)
{
  g_atomic_rc_box_release (self);
}

const HunchFieldSize *
hunch_field_get_size (const HunchField *self)
{
  return &self->size;
}

gboolean
hunch_field_has_mine (const HunchField *self, guint cell)
{
  return self->cells[cell].has_mine;
}

guint
hunch_field_get_number (const HunchField *self, guint cell)
{
  return self->cells[cell].number;
}

const HunchTerrain *
hunch_field_get_terrain (const HunchField *self)
{
  return self != NULL && self->is_designed ? &self->terrain : NULL;
}

HunchGround
hunch_field_get_ground (const HunchField *self, guint cell)
{
  return self != NULL ? self->cells[cell].ground : HUNCH_GROUND_PLAIN;
}
