/* A deduction in words, which speak of the marks that hunch-field-notes.h puts on the field. */

#pragma once

#include "minehunter/solver/hunch-pattern.h"

G_BEGIN_DECLS

/* Translated, and fit for a heading. */
const char *hunch_pattern_get_name (HunchPattern pattern);
/* The same, but a reduction says what it reduces to. Free with g_free(). */
char *hunch_deduction_dup_name (const HunchDeduction *deduction);

/* Adds a line to @text. */
void hunch_add_sentence (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds the sentences of one of the steps that hunch_deduction_count_steps() counts. Those of the
 * last say what to do. */
void hunch_deduction_tell (const HunchDeduction *deduction, guint step, GString *text);

G_END_DECLS
