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

void
hunch_position_free (HunchPosition *self)
{
  g_free (self);
}
