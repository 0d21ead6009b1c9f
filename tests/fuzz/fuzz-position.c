/* Position files. The reader gives a position within the limits, or a message fit to be shown. */

#include "fuzz.h"

#include "minehunter/solver/hunch-position-text.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchPosition) position = hunch_position_parse ((const char *) data, size, &error);

  if (position == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  g_assert_cmpuint (MAX (position->size.width, position->size.height), <=, HUNCH_MAX_SIDE);
  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    g_assert_true (position->clues[cell] == HUNCH_COVERED ||
                   (guint) position->clues[cell] <= HUNCH_MAX_NEIGHBORS);

  return 0;
}
