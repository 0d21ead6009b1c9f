/* Supposing one thing, and following it with the named deductions until a row breaks. */

#pragma once

#include "mastermind/coach/hunch-code-patterns.h"

G_BEGIN_DECLS

/* Follows the supposition's claim from what is @known, with those HunchCodePatterns that use at
 * most @max_rows. If it breaks, fills the rest in with no link to spare, and sets @rows to all that
 * it uses. */
gboolean hunch_code_suppose (const HunchCodeClues *clues,
                             const GArray *patterns,
                             guint max_rows,
                             const HunchCodeFacts *known,
                             HunchCodeSupposition *supposition,
                             guint32 *rows);

G_END_DECLS
