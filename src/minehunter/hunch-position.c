#include "minehunter/hunch-position.h"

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
hunch_position_copy (const HunchPosition *self)
{
  return g_memdup2 (self, sizeof (HunchPosition) + hunch_field_size_count_cells (&self->size));
}

void
hunch_position_free (HunchPosition *self)
{
  g_free (self);
}
