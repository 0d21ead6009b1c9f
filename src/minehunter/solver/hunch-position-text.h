/* Reads sizes and positions as text, in the dialects that other programs write. */

#pragma once

#include "minehunter/rules/hunch-position.h"
#include "minehunter/solver/hunch-mine-error.h"

G_BEGIN_DECLS

/* Far more than the largest position takes. */
#define HUNCH_MAX_POSITION_BYTES ((gsize) 1024 * 1024)

/* Reads WIDTHxHEIGHTxMINES: sides from @min_side to HUNCH_MAX_SIDE, at most a mine to a cell. */
gboolean
hunch_field_size_parse (const char *text, guint min_side, HunchFieldSize *size, GError **error);

/* Reads a size, then a line for each row: 0 to 8 or a space (0) for an uncovered cell, and any of
 * "HhFfMm?." for a covered one. Whether the clues agree with each other is not checked. Lines above
 * the size and below the rows, such as a program's name, are passed over. */
HunchPosition *hunch_position_parse (const char *text, gsize length, GError **error);
/* Also reads "*" for a mine and "S" for the first cell, as covered cells. @field is set to NULL if
 * no mine is written, and @first_cell to HUNCH_NO_CELL if none is. */
HunchPosition *hunch_position_parse_with_mines (const char *text,
                                                gsize length,
                                                HunchField **field,
                                                guint *first_cell,
                                                GError **error);

G_END_DECLS
