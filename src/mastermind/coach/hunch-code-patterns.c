#include "mastermind/coach/hunch-code-patterns.h"

#include "mastermind/coach/hunch-code-sums.h"

#define MAX_ROWS 3
/* More than this many differences between two rows are too many to keep in mind. */
#define MAX_DIFFERENCES 4

typedef struct
{
  const HunchCodeRules *rules;
  const HunchCodeClue *rows[MAX_ROWS];
  guint n_rows;
  HunchCodeFacts *facts;
} View;

static void
place (HunchCodeFacts *facts, guint places, HunchColor color)
{
  for (guint peg = 0; peg < HUNCH_MAX_PEGS; peg++)
    if (places & (1U << peg) && facts->colors[peg] != 1U << color)
      {
        facts->colors[peg] = 1U << color;
        facts->named |= 1U << peg;
      }
}

static void
rule_out (HunchCodeFacts *facts, guint places, HunchColor color)
{
  for (guint peg = 0; peg < HUNCH_MAX_PEGS; peg++)
    if (places & (1U << peg))
      facts->colors[peg] &= ~(1U << color);
}

static void
sum_pins (const View *view)
{
  hunch_code_sum_pins (view->rules, view->rows[0], view->rows[1], view->facts);
}

static void
sum_black (const View *view)
{
  hunch_code_sum_black (view->rules, view->rows[0], view->rows[1], view->facts);
}

static void
all_pins (const View *view)
{
  if (view->rules->pin_rule == HUNCH_PIN_RULE_ORIGINAL)
    sum_pins (view);
  else
    for (guint color = 0; color < view->rules->n_colors; color++)
      view->facts->counts[color] &= 1U << view->rows[0]->uses[color];
}

static void
only_color (const View *view)
{
  for (guint peg = 0; peg < view->rules->n_pegs; peg++)
    if (hunch_bits_count (view->facts->colors[peg]) == 1 && !(view->facts->named & (1U << peg)))
      {
        view->facts->named |= 1U << peg;
        return;
      }
}

static void
only_place (const View *view)
{
  for (guint color = 0; color < view->rules->n_colors; color++)
    {
      guint room = hunch_code_facts_get_room (view->facts, color);

      if (hunch_bits_count (room) == hunch_code_facts_get_fewest (view->facts, color) &&
          room != hunch_code_facts_get_placed (view->facts, color))
        {
          place (view->facts, room, color);
          return;
        }
    }
}

static void
used_up (const View *view)
{
  for (guint color = 0; color < view->rules->n_colors; color++)
    {
      guint placed = hunch_code_facts_get_placed (view->facts, color);

      if (hunch_bits_count (placed) == hunch_code_facts_get_most (view->facts, color) &&
          placed != hunch_code_facts_get_room (view->facts, color))
        {
          rule_out (view->facts, ~placed, color);
          return;
        }
    }
}

static HunchPinBounds
get_bounds (const View *view)
{
  return hunch_code_clue_get_bounds (view->rows[0], view->rules, view->facts);
}

static void
pins_needed (const View *view)
{
  if (get_bounds (view).most_pins == view->rows[0]->n_pins)
    sum_pins (view);
}

static void
pins_found (const View *view)
{
  if (get_bounds (view).fewest_pins == view->rows[0]->n_pins)
    sum_pins (view);
}

static void
blacks_needed (const View *view)
{
  if (get_bounds (view).most_black == view->rows[0]->n_black)
    sum_black (view);
}

static void
blacks_found (const View *view)
{
  if (get_bounds (view).fewest_black == view->rows[0]->n_black)
    sum_black (view);
}

/* A colour's pins beyond its pegs that can be in place are white. Once those are all the white
 * pins, every other pin is black. */
static void
no_white (const View *view)
{
  const HunchCodeClue *row = view->rows[0];
  HunchCodeFacts *facts = view->facts;
  guint holes[HUNCH_MAX_COLORS] = { 0 };
  guint can_be_black[HUNCH_MAX_COLORS];
  guint sure_pins[HUNCH_MAX_COLORS];
  guint n_white = 0;

  for (guint peg = 0; peg < view->rules->n_pegs; peg++)
    holes[row->guess.pegs[peg]] |= 1U << peg;

  for (guint color = 0; color < view->rules->n_colors; color++)
    {
      can_be_black[color] = holes[color] & hunch_code_facts_get_room (facts, color);
      sure_pins[color] = row->earns[color][hunch_code_facts_get_fewest (facts, color)];
      n_white += sure_pins[color] - MIN (sure_pins[color], hunch_bits_count (can_be_black[color]));
    }

  if (n_white != row->n_pins - row->n_black)
    return;

  for (guint color = 0; color < view->rules->n_colors; color++)
    {
      guint n_black = hunch_bits_count (can_be_black[color]);

      if (sure_pins[color] >= n_black)
        place (facts, can_be_black[color], color);

      for (guint n = 1; n <= view->rules->n_pegs; n++)
        if (row->earns[color][n] > MAX (n_black, sure_pins[color]))
          facts->counts[color] &= ~(1U << n);

      /* In another place it would earn a white pin, unless all its pegs here were black. */
      if (sure_pins[color] <= n_black && row->uses[color] > MIN (n_black, row->n_black) &&
          facts->counts[color] != 1)
        rule_out (facts, ~holes[color], color);
    }
}

/* Shares the colours whose count is open out among the rows, and bounds the pegs of the whole
 * code with each of the others, which are returned, at its least and at its most. Returns none if
 * two rows have an open colour in common. */
static guint
count_pegs (const View *view, guint *fewest, guint *most)
{
  guint others = 0;
  guint taken = 0;

  *fewest = *most = 0;
  for (guint i = 0; i < view->n_rows; i++)
    {
      guint own = 0;
      guint pegs;

      for (guint color = 0; color < view->rules->n_colors; color++)
        if (view->rows[i]->uses[color] > 0 && hunch_bits_count (view->facts->counts[color]) > 1)
          own |= 1U << color;

      if (own == 0 || own & taken)
        return 0;

      pegs = hunch_code_sum_pegs (view->rules, view->rows[i], own, view->facts);
      if (pegs == 0)
        return 0;

      taken |= own;
      *fewest += __builtin_ctz (pegs);
      *most += g_bit_storage (pegs) - 1;
    }

  for (guint color = 0; color < view->rules->n_colors; color++)
    if (!(taken & (1U << color)))
      {
        others |= 1U << color;
        *fewest += hunch_code_facts_get_fewest (view->facts, color);
        *most += hunch_code_facts_get_most (view->facts, color);
      }

  return others;
}

static void
count_full (const View *view)
{
  guint fewest, most;
  guint others = count_pegs (view, &fewest, &most);

  for (guint color = 0; color < view->rules->n_colors; color++)
    if (others & (1U << color) && fewest >= view->rules->n_pegs)
      view->facts->counts[color] = 1U << hunch_code_facts_get_fewest (view->facts, color);
}

static void
count_short (const View *view)
{
  guint n_pegs = view->rules->n_pegs;
  guint fewest, most;
  guint others = count_pegs (view, &fewest, &most);

  for (guint color = 0; color < view->rules->n_colors; color++)
    if (others & (1U << color))
      {
        guint without = most - hunch_code_facts_get_most (view->facts, color);

        view->facts->counts[color] &= hunch_bits_between (n_pegs - MIN (without, n_pegs), n_pegs);
      }
}

/* An open place where the rows all differ gives them at most one black pin between them. */
static void
count_black (const View *view)
{
  guint offered[HUNCH_MAX_PEGS] = { 0 };
  guint n_earned = 0;
  guint n_possible = 0;

  for (guint i = 0; i < view->n_rows; i++)
    {
      n_earned += view->rows[i]->n_black;
      for (guint peg = 0; peg < view->rules->n_pegs; peg++)
        {
          guint bit = view->facts->colors[peg] & (1U << view->rows[i]->guess.pegs[peg]);
          gboolean is_known = bit == view->facts->colors[peg];

          if (!is_known && offered[peg] & bit)
            return;
          n_possible += is_known || (bit != 0 && offered[peg] == 0);
          offered[peg] |= bit;
        }
    }

  for (guint peg = 0; peg < view->rules->n_pegs; peg++)
    if (offered[peg] != 0 && n_earned == n_possible)
      view->facts->colors[peg] = offered[peg];
}

static void
compare_colors (const View *view)
{
  guint n_open = 0;

  for (guint color = 0; color < view->rules->n_colors; color++)
    n_open += view->rows[0]->uses[color] != view->rows[1]->uses[color] &&
              hunch_bits_count (view->facts->counts[color]) > 1;

  if (n_open <= MAX_DIFFERENCES)
    sum_pins (view);
}

static const struct
{
  void (*apply) (const View *view);
  guint min_rows;
  guint max_rows;
} kinds[HUNCH_CODE_STEP_SUPPOSE] = {
  [HUNCH_CODE_STEP_NO_PINS] = { sum_pins, 1, 1 },
  [HUNCH_CODE_STEP_ALL_PINS] = { all_pins, 1, 1 },
  [HUNCH_CODE_STEP_NO_BLACK] = { sum_black, 1, 1 },
  [HUNCH_CODE_STEP_ONLY_COLOR] = { only_color, 0, 0 },
  [HUNCH_CODE_STEP_ONLY_PLACE] = { only_place, 0, 0 },
  [HUNCH_CODE_STEP_USED_UP] = { used_up, 0, 0 },
  [HUNCH_CODE_STEP_CODE_FULL] = { count_full, 0, 0 },
  [HUNCH_CODE_STEP_LAST_COLORS] = { count_short, 0, 0 },
  [HUNCH_CODE_STEP_PINS_NEEDED] = { pins_needed, 1, 1 },
  [HUNCH_CODE_STEP_PINS_FOUND] = { pins_found, 1, 1 },
  [HUNCH_CODE_STEP_BLACKS_NEEDED] = { blacks_needed, 1, 1 },
  [HUNCH_CODE_STEP_BLACKS_FOUND] = { blacks_found, 1, 1 },
  [HUNCH_CODE_STEP_PIN_SUM] = { sum_pins, 1, 1 },
  [HUNCH_CODE_STEP_ONE_PEG] = { sum_black, 2, 2 },
  [HUNCH_CODE_STEP_ONE_COLOR] = { sum_pins, 2, 2 },
  [HUNCH_CODE_STEP_NO_WHITE] = { no_white, 1, 1 },
  [HUNCH_CODE_STEP_COUNT_FULL] = { count_full, 1, MAX_ROWS },
  [HUNCH_CODE_STEP_COUNT_SHORT] = { count_short, 1, MAX_ROWS },
  [HUNCH_CODE_STEP_COUNT_BLACK] = { count_black, 2, MAX_ROWS },
  [HUNCH_CODE_STEP_COMPARE_COLORS] = { compare_colors, 2, 2 },
  [HUNCH_CODE_STEP_COMPARE_PLACES] = { sum_black, 2, 2 },
};

static View
get_view (const HunchCodeClues *clues, guint32 rows, HunchCodeFacts *facts)
{
  View view = { &clues->rules, .facts = facts };

  for (; rows != 0; rows &= rows - 1)
    view.rows[view.n_rows++] = &clues->rows[__builtin_ctz (rows)];

  return view;
}

/* Whether the rows have the look of the kind, whatever is known. */
static gboolean
suits (HunchCodeStepKind kind, const View *view)
{
  const HunchCodeClue *const *rows = view->rows;
  guint n_moved = 0;
  guint n_swapped = 0;

  for (guint peg = 0; peg < view->rules->n_pegs && view->n_rows == 2; peg++)
    n_moved += rows[0]->guess.pegs[peg] != rows[1]->guess.pegs[peg];
  for (guint color = 0; color < view->rules->n_colors && view->n_rows == 2; color++)
    n_swapped += MAX (rows[0]->uses[color] - rows[1]->uses[color], 0);

  for (guint i = 0; i < view->n_rows; i++)
    if ((kind == HUNCH_CODE_STEP_NO_PINS && rows[i]->n_pins > 0) ||
        (kind == HUNCH_CODE_STEP_ALL_PINS && rows[i]->n_pins < view->rules->n_pegs) ||
        (kind == HUNCH_CODE_STEP_NO_BLACK && rows[i]->n_black > 0) ||
        (kind == HUNCH_CODE_STEP_COUNT_BLACK && rows[i]->n_black == 0))
      return FALSE;

  return (kind != HUNCH_CODE_STEP_ONE_PEG || n_moved == 1) &&
         (kind != HUNCH_CODE_STEP_ONE_COLOR || n_swapped == 1);
}

static void
add_patterns (GArray *patterns,
              const HunchCodeClues *clues,
              HunchCodePattern pattern,
              guint first_row,
              guint n_more)
{
  if (n_more == 0)
    {
      View view = get_view (clues, pattern.rows, NULL);

      if (suits (pattern.kind, &view))
        g_array_append_val (patterns, pattern);
      return;
    }

  for (guint row = first_row; row < clues->n_rows; row++)
    add_patterns (patterns, clues, (HunchCodePattern){ pattern.kind, pattern.rows | 1U << row },
                  row + 1, n_more - 1);
}

GArray *
hunch_code_list_patterns (const HunchCodeClues *clues)
{
  GArray *patterns = g_array_new (FALSE, FALSE, sizeof (HunchCodePattern));

  for (HunchCodeStepKind kind = 0; kind < HUNCH_CODE_STEP_SUPPOSE; kind++)
    for (guint n_rows = kinds[kind].min_rows; n_rows <= kinds[kind].max_rows; n_rows++)
      add_patterns (patterns, clues, (HunchCodePattern){ kind }, 0, n_rows);

  return patterns;
}

gboolean
hunch_code_pattern_apply (HunchCodePattern pattern,
                          const HunchCodeClues *clues,
                          HunchCodeFacts *facts)
{
  HunchCodeFacts before = *facts;
  View view = get_view (clues, pattern.rows, facts);

  kinds[pattern.kind].apply (&view);
  return !hunch_code_facts_equal (&before, facts);
}
