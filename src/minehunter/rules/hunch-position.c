#include "minehunter/rules/hunch-position.h"

#include <string.h>

HunchPosition *
hunch_position_new (const HunchFieldSize *size)
{
  guint n_cells = hunch_field_size_count_cells (size);
  HunchPosition *self = g_malloc (sizeof (HunchPosition) + n_cells);

  self->size = *size;
  memset (self->clues, HUNCH_COVERED, n_cells);
  return self;
}

HunchPosition *
hunch_position_new_on_field (const HunchFieldSize *size, const HunchField *field)
{
  HunchPosition *self = hunch_position_new (size);

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    if (hunch_field_get_ground (field, cell) == HUNCH_GROUND_GAP)
      self->clues[cell] = HUNCH_GAP;

  return self;
}

void
hunch_position_free (HunchPosition *self)
{
  g_free (self);
}

guint
hunch_position_list_clues_around (const HunchPosition *self,
                                  guint cell,
                                  guint clues[HUNCH_MAX_NEIGHBORS])
{
  guint n_neighbors = hunch_field_size_list_neighbors (&self->size, cell, clues);
  guint n_clues = 0;

  for (guint i = 0; i < n_neighbors; i++)
    if (self->clues[clues[i]] >= 0)
      clues[n_clues++] = clues[i];

  return n_clues;
}
