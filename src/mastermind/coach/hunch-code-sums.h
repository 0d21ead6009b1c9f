/* The arithmetic under the deductions: what follows from one row's pins, or from two rows'. */

#pragma once

#include "mastermind/coach/hunch-code-clues.h"

G_BEGIN_DECLS

/* Each keeps only what lets @row earn its pins. Given @less, which may be NULL, each keeps what
 * lets @row earn as many more than @less as it did; whatever the two share then cancels out.
 * If nothing does, the facts are left with no colour for some place or no count for some colour. */

/* By the black pins, the colours of each place. */
void hunch_code_sum_black (const HunchCodeRules *rules,
                           const HunchCodeClue *row,
                           const HunchCodeClue *less,
                           HunchCodeFacts *facts);
/* By all the pins, the counts of each colour. */
void hunch_code_sum_pins (const HunchCodeRules *rules,
                          const HunchCodeClue *row,
                          const HunchCodeClue *less,
                          HunchCodeFacts *facts);

/* Bit n is set if the row can earn its pins with n pegs in the code of the colours in @colors. */
guint hunch_code_sum_pegs (const HunchCodeRules *rules,
                           const HunchCodeClue *row,
                           guint colors,
                           const HunchCodeFacts *facts);

G_END_DECLS
