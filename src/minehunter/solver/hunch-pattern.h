/* The kinds of deduction, as players know them. */

#pragma once

#include "minehunter/solver/hunch-deduction.h"

G_BEGIN_DECLS

/* Easiest first. Clues go by what they still need, so a 2 beside a known mine is a 1. */
typedef enum
{
  HUNCH_PATTERN_ALL_SAFE,
  HUNCH_PATTERN_ALL_MINES,
  HUNCH_PATTERN_1_1,
  HUNCH_PATTERN_1_2,
  HUNCH_PATTERN_1_2_1,
  HUNCH_PATTERN_1_2_2_1,
  /* One of those four, which shows only once the known mines are taken off its numbers. */
  HUNCH_PATTERN_REDUCTION,
  /* Any other two clues. */
  HUNCH_PATTERN_SHARED_CELLS,
  HUNCH_PATTERN_MINE_COUNT,
  HUNCH_PATTERN_SUPPOSE,
  HUNCH_N_PATTERNS,
} HunchPattern;

HunchPattern hunch_pattern_identify (const HunchDeduction *deduction);
/* The same, but for a reduction what it reduces to. */
HunchPattern hunch_pattern_identify_reduced (const HunchDeduction *deduction);

/* The word that records store and lessons go by. It never changes. */
const char *hunch_pattern_get_id (HunchPattern pattern);

/* Returns the 1-2-1 or 1-2-2-1 that begins with the open clues @first and @second, or NULL. */
HunchDeduction *hunch_pattern_find_line (const HunchClueGrid *grid, guint first, guint second);

G_END_DECLS
