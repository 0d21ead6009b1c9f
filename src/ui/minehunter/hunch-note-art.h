/* Paints the notes of the coach and the review on a cell. */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"
#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

/* The three layers, from the bottom: on the ground, in place of what the cell holds, and over
 * that. */
void hunch_note_draw_ground (const HunchCellNote *note,
                             const HunchBrush *brush,
                             gboolean is_dug,
                             int x,
                             int y);
void hunch_note_draw_contents (const HunchCellNote *note, const HunchBrush *brush, int x, int y);
void hunch_note_draw_labels (const HunchCellNote *note,
                             const HunchBrush *brush,
                             gboolean has_low_odds,
                             int x,
                             int y);

/* Whether the note says what the cell holds. */
static inline gboolean
hunch_note_has_contents (const HunchCellNote *note)
{
  return note->emphasis >= HUNCH_EMPHASIS_KNOWN_SAFE;
}

G_END_DECLS
