/* The reasoner's steps in words. Pictures show the pegs, so a sentence only says "these". */

#pragma once

#include "mastermind/coach/hunch-code-step.h"

G_BEGIN_DECLS

const char *hunch_code_technique_get_title (HunchCodeTechnique technique);

/* "Look at guess 2.", for a bit for each row; with none, it points to the notes. */
char *hunch_code_rows_describe (guint32 rows);
/* Why a step of that kind, which is not a supposition, follows from those rows. */
char *hunch_code_reason_describe (HunchCodeStepKind kind, guint32 rows);
/* "Suppose that peg 2 is this colour: red." */
char *hunch_code_claim_describe (HunchCodeClaim claim);
/* "Then guess 3 would earn too many pins." */
char *hunch_code_break_describe (HunchCodeBreak ending, int broken_row);

/* What a picture of the facts shows, for a screen reader. */
char *hunch_code_facts_describe (const HunchCodeFacts *facts, const HunchCodeRules *rules);
/* "Peg 2, red: ruled out". @peg may be HUNCH_ANY_PEG. */
char *hunch_code_note_describe (const HunchCodeRules *rules,
                                const HunchCodeNotes *notes,
                                guint peg,
                                HunchColor color);

/* "2", "1+", "≤1" or "1–2", for the counts that have a bit in @counts. It is empty if that is any
 * count or only 0, which a cross shows. */
char *hunch_counts_to_text (const HunchCodeRules *rules, guint counts);

G_END_DECLS
