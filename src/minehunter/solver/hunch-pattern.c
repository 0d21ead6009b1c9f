#include "minehunter/solver/hunch-pattern.h"

#define LONGEST_LINE 4

HunchPattern
hunch_pattern_identify_reduced (const HunchDeduction *deduction)
{
  switch (deduction->reason)
    {
    case HUNCH_REASON_ONE_CLUE:
      return deduction->safe->len > 0 ? HUNCH_PATTERN_ALL_SAFE : HUNCH_PATTERN_ALL_MINES;
    case HUNCH_REASON_TWO_CLUES:
      if (hunch_deduction_get_clue (deduction, 0)->need > 2 ||
          hunch_deduction_get_clue (deduction, 1)->need > 1)
        return HUNCH_PATTERN_SHARED_CELLS;
      return deduction->mines->len == 0 ? HUNCH_PATTERN_1_1 : HUNCH_PATTERN_1_2;
    case HUNCH_REASON_LINE_OF_CLUES:
      return deduction->clues->len == LONGEST_LINE ? HUNCH_PATTERN_1_2_2_1 : HUNCH_PATTERN_1_2_1;
    case HUNCH_REASON_MINE_COUNT:
      return HUNCH_PATTERN_MINE_COUNT;
    default:
      return HUNCH_PATTERN_SUPPOSE;
    }
}

HunchPattern
hunch_pattern_identify (const HunchDeduction *deduction)
{
  HunchPattern pattern = hunch_pattern_identify_reduced (deduction);
  gboolean has_digits = pattern >= HUNCH_PATTERN_1_1 && pattern <= HUNCH_PATTERN_1_2_2_1;

  return has_digits && hunch_deduction_has_reduced_clue (deduction) ? HUNCH_PATTERN_REDUCTION
                                                                    : pattern;
}

const char *
hunch_pattern_get_id (HunchPattern pattern)
{
  static const char *const ids[HUNCH_N_PATTERNS] = {
    [HUNCH_PATTERN_ALL_SAFE] = "all-safe",
    [HUNCH_PATTERN_ALL_MINES] = "all-mines",
    [HUNCH_PATTERN_1_1] = "1-1",
    [HUNCH_PATTERN_1_2] = "1-2",
    [HUNCH_PATTERN_1_2_1] = "1-2-1",
    [HUNCH_PATTERN_1_2_2_1] = "1-2-2-1",
    [HUNCH_PATTERN_REDUCTION] = "reduction",
    [HUNCH_PATTERN_SHARED_CELLS] = "shared-cells",
    [HUNCH_PATTERN_MINE_COUNT] = "mine-counting",
    [HUNCH_PATTERN_SUPPOSE] = "suppose",
  };

  g_return_val_if_fail (pattern < HUNCH_N_PATTERNS, NULL);

  return ids[pattern];
}

/* What the clue after @before and @last in their line still needs, or 0 if there is none. */
static int
find_next (const HunchClueGrid *grid, guint before, guint last, guint *next)
{
  *next = last + (last - before);
  if (*next >= hunch_field_size_count_cells (&grid->size) ||
      hunch_field_size_measure_distance (&grid->size, last, *next) != 1 ||
      !hunch_clue_grid_is_open_clue (grid, *next))
    return 0;

  return hunch_clue_grid_get_need (grid, *next);
}

/* Whether the clues are a 1 and a 2 side by side, which leave the 2 only one cell further on. */
static gboolean
is_end_of_line (const HunchClueGrid *grid, guint one, guint two, guint *mine)
{
  guint apart = MAX (one, two) - MIN (one, two);
  HunchFinding finding;

  if ((apart != 1 && apart != grid->size.width) || hunch_clue_grid_get_need (grid, one) != 1 ||
      hunch_clue_grid_get_need (grid, two) != 2 ||
      !hunch_clue_grid_try_pair (grid, one, two, &finding))
    return FALSE;

  *mine = finding.mines[0];
  return TRUE;
}

/* Each end yields a mine, and the two give every clue of the line all that it needs. */
HunchDeduction *
hunch_pattern_find_line (const HunchClueGrid *grid, guint first, guint second)
{
  guint clues[LONGEST_LINE] = { first, second };
  guint length = LONGEST_LINE - 1;
  guint mines[2];
  HunchDeduction *line;
  int need;

  if (!is_end_of_line (grid, first, second, &mines[0]))
    return NULL;

  need = find_next (grid, first, second, &clues[2]);
  if (need == 2)
    need = find_next (grid, second, clues[2], &clues[length++]);
  if (need != 1 || !is_end_of_line (grid, clues[length - 1], clues[length - 2], &mines[1]))
    return NULL;

  line = hunch_deduction_new (HUNCH_REASON_LINE_OF_CLUES, grid, clues, length);
  for (guint i = 0; i < line->undecided->len; i++)
    {
      guint cell = g_array_index (line->undecided, guint, i);

      hunch_deduction_add_cell (
          line, cell, cell == mines[0] || cell == mines[1] ? HUNCH_KNOWN_MINE : HUNCH_KNOWN_SAFE);
    }

  return line;
}
