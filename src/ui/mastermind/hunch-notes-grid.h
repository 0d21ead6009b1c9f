/* The notes: a row for each colour, with a column for the whole code and one for each place. */

#pragma once

#include "mastermind/coach/hunch-code-remark.h"
#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_NOTES_GRID (hunch_notes_grid_get_type ())
G_DECLARE_FINAL_TYPE (HunchNotesGrid, hunch_notes_grid, HUNCH, NOTES_GRID, HunchContainer)

/* What @remark, which may be NULL, points at is shown over the notes. */
void hunch_notes_grid_show (HunchNotesGrid *self,
                            const HunchCodeRules *rules,
                            const HunchCodeNotes *notes,
                            const HunchCodeRemark *remark);

G_END_DECLS
