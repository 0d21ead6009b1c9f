/* Where the marks of the coach and the review are, for those who cannot see them. */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"

G_BEGIN_DECLS

/* Returns @text, which speaks of the marks, and then a line for each kind of mark that gives its
 * rows and columns. @notes may be NULL. Free with g_free(). */
char *hunch_field_notes_speak (const HunchFieldNotes *notes, const char *text);

G_END_DECLS
