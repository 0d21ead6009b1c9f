/* The named deductions, each as a person would make it from a few rows and what is known. */

#pragma once

#include "mastermind/coach/hunch-code-clues.h"
#include "mastermind/coach/hunch-code-step.h"

G_BEGIN_DECLS

/* A kind of step, other than supposing, and the rows to try it on. */
typedef struct
{
  HunchCodeStepKind kind;
  guint32 rows;
} HunchCodePattern;

/* Every pattern that is worth trying on those rows, easiest first. */
GArray *hunch_code_list_patterns (const HunchCodeClues *clues);

/* Adds what the pattern shows to @facts, which must be tidy, and returns whether that is anything.
 * Facts that no code fits may be left with a place or a colour that has no choice. */
gboolean hunch_code_pattern_apply (HunchCodePattern pattern,
                                   const HunchCodeClues *clues,
                                   HunchCodeFacts *facts);

G_END_DECLS
