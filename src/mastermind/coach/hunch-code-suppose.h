/* Supposing one thing, and following it with the named deductions until a row breaks. */

#pragma once

#include "mastermind/coach/hunch-code-patterns.h"

G_BEGIN_DECLS

/* Whether some row cannot earn its pins with those tidy facts. If so, says which and how. */
gboolean hunch_code_find_break (const HunchCodeClues *clues,
                                const HunchCodeFacts *facts,
                                int *row,
                                HunchCodeBreak *how);

/* Follows @claim from what is @known, with those HunchCodePatterns that use at most @max_rows.
 * If it breaks, fills @supposition in with no deduction to spare, and @rows with all it uses. */
gboolean hunch_code_suppose (const HunchCodeClues *clues,
                             const GArray *patterns,
                             guint max_rows,
                             const HunchCodeFacts *known,
                             HunchCodeClaim claim,
                             HunchCodeSupposition *supposition,
                             guint32 *rows);

G_END_DECLS
