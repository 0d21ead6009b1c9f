#include "mastermind/coach/hunch-code-clues.h"

/* The search chooses how many pegs each colour has, which settles every row's number of pins,
 * and only then where they stand, which settles the black ones. */
typedef struct
{
  const HunchCodeRules *rules;
  HunchCodeFacts facts;
  const HunchCodeClue *rows[HUNCH_MAX_CLUES];
  guint n_rows;
  /* For each row, the bounds on what the colours or the places from n onwards can earn. */
  guint8 fewest_pins[HUNCH_MAX_COLORS + 1][HUNCH_MAX_CLUES];
  guint8 most_pins[HUNCH_MAX_COLORS + 1][HUNCH_MAX_CLUES];
  guint8 fewest_black[HUNCH_MAX_PEGS + 1][HUNCH_MAX_CLUES];
  guint8 most_black[HUNCH_MAX_PEGS + 1][HUNCH_MAX_CLUES];
  guint8 unplaced[HUNCH_MAX_COLORS];
  HunchCode code;
} Search;

void
hunch_code_clues_init (HunchCodeClues *self,
                       const HunchCodeRules *rules,
                       const HunchTurn *turns,
                       guint n_turns)
{
  g_return_if_fail (n_turns <= HUNCH_MAX_CLUES);

  self->rules = *rules;
  self->n_rows = n_turns;
  self->all_rows = (guint32) ((G_GUINT64_CONSTANT (1) << n_turns) - 1);

  for (guint i = 0; i < n_turns; i++)
    {
      HunchCodeClue *row = &self->rows[i];
      HunchPins pins = turns[i].pins;

      *row = (HunchCodeClue){ turns[i].guess, pins.black, pins.black + pins.white };
      for (guint peg = 0; peg < rules->n_pegs; peg++)
        row->uses[row->guess.pegs[peg]]++;

      for (guint color = 0; color < rules->n_colors; color++)
        for (guint n = 1; n <= rules->n_pegs; n++)
          row->earns[color][n] = rules->pin_rule == HUNCH_PIN_RULE_CLASSIC
                                     ? MIN (n, row->uses[color])
                                     : row->uses[color];
    }
}

HunchPinBounds
hunch_code_clue_get_bounds (const HunchCodeClue *self,
                            const HunchCodeRules *rules,
                            const HunchCodeFacts *facts)
{
  HunchPinBounds bounds = { 0 };

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    {
      bounds.fewest_black += facts->colors[peg] == 1U << self->guess.pegs[peg];
      bounds.most_black += (facts->colors[peg] >> self->guess.pegs[peg]) & 1U;
    }

  for (guint color = 0; color < rules->n_colors; color++)
    {
      bounds.fewest_pins += self->earns[color][hunch_code_facts_get_fewest (facts, color)];
      bounds.most_pins += self->earns[color][hunch_code_facts_get_most (facts, color)];
    }

  return bounds;
}

static void
add_row (Search *search, const HunchCodeClue *row)
{
  const HunchCodeFacts *facts = &search->facts;
  guint i = search->n_rows++;

  search->rows[i] = row;
  for (guint color = search->rules->n_colors; color-- > 0;)
    {
      search->fewest_pins[color][i] = search->fewest_pins[color + 1][i] +
                                      row->earns[color][hunch_code_facts_get_fewest (facts, color)];
      search->most_pins[color][i] = search->most_pins[color + 1][i] +
                                    row->earns[color][hunch_code_facts_get_most (facts, color)];
    }

  for (guint peg = search->rules->n_pegs; peg-- > 0;)
    {
      guint bit = 1U << row->guess.pegs[peg];

      search->fewest_black[peg][i] = search->fewest_black[peg + 1][i] + (facts->colors[peg] == bit);
      search->most_black[peg][i] = search->most_black[peg + 1][i] + !!(facts->colors[peg] & bit);
    }
}

static gboolean
can_earn_black (const Search *search, guint peg, const guint8 *earned)
{
  for (guint i = 0; i < search->n_rows; i++)
    if (earned[i] + search->fewest_black[peg][i] > (int) search->rows[i]->n_black ||
        earned[i] + search->most_black[peg][i] < (int) search->rows[i]->n_black)
      return FALSE;

  return TRUE;
}

static gboolean
choose_places (Search *search, guint peg, const guint8 *earned)
{
  guint8 next[HUNCH_MAX_CLUES];

  if (!can_earn_black (search, peg, earned))
    return FALSE;
  if (peg == search->rules->n_pegs)
    return TRUE;

  g_assert (peg < HUNCH_MAX_PEGS);
  for (guint left = search->facts.colors[peg]; left != 0; left &= left - 1)
    {
      guint color = __builtin_ctz (left);

      if (search->unplaced[color] == 0)
        continue;

      for (guint i = 0; i < search->n_rows; i++)
        next[i] = earned[i] + (search->rows[i]->guess.pegs[peg] == color);

      search->code.pegs[peg] = color;
      search->unplaced[color]--;
      if (choose_places (search, peg + 1, next))
        return TRUE;
      search->unplaced[color]++;
    }

  return FALSE;
}

static gboolean
choose_counts (Search *search, guint color, guint pegs_left, const guint8 *earned)
{
  guint8 next[HUNCH_MAX_CLUES] = { 0 };

  for (guint i = 0; i < search->n_rows; i++)
    if (earned[i] + search->fewest_pins[color][i] > (int) search->rows[i]->n_pins ||
        earned[i] + search->most_pins[color][i] < (int) search->rows[i]->n_pins)
      return FALSE;

  if (color == search->rules->n_colors)
    return pegs_left == 0 && choose_places (search, 0, next);

  for (guint n = hunch_code_facts_get_fewest (&search->facts, color);
       n <= MIN (pegs_left, hunch_code_facts_get_most (&search->facts, color)); n++)
    {
      for (guint i = 0; i < search->n_rows; i++)
        next[i] = earned[i] + search->rows[i]->earns[color][n];

      search->unplaced[color] = n;
      if (choose_counts (search, color + 1, pegs_left - n, next))
        return TRUE;
    }

  return FALSE;
}

gboolean
hunch_code_clues_allow (const HunchCodeClues *self,
                        guint32 rows,
                        const HunchCodeFacts *facts,
                        HunchCode *example)
{
  static const guint8 nothing[HUNCH_MAX_CLUES];
  Search search = { &self->rules, *facts, .code = hunch_code_empty () };

  if (!hunch_code_facts_tidy (&search.facts, &self->rules))
    return FALSE;

  for (guint i = 0; i < self->n_rows; i++)
    if (rows & (1U << i))
      add_row (&search, &self->rows[i]);

  if (!can_earn_black (&search, 0, nothing) ||
      !choose_counts (&search, 0, self->rules.n_pegs, nothing))
    return FALSE;

  if (example != NULL)
    *example = search.code;
  return TRUE;
}

gboolean
hunch_code_clues_prove (const HunchCodeClues *self,
                        guint32 rows,
                        const HunchCodeFacts *given,
                        const HunchCodeFacts *facts,
                        HunchCode *exception)
{
  for (guint peg = 0; peg < self->rules.n_pegs; peg++)
    {
      HunchCodeFacts other = *given;

      other.colors[peg] &= ~facts->colors[peg];
      if (other.colors[peg] != 0 && hunch_code_clues_allow (self, rows, &other, exception))
        return FALSE;
    }

  for (guint color = 0; color < self->rules.n_colors; color++)
    for (guint left = given->counts[color] & ~facts->counts[color]; left != 0; left &= left - 1)
      {
        HunchCodeFacts other = *given;

        other.counts[color] = left & -left;
        if (hunch_code_clues_allow (self, rows, &other, exception))
          return FALSE;
      }

  return TRUE;
}

guint32
hunch_code_clues_get_needed (const HunchCodeClues *self,
                             guint32 rows,
                             const HunchCodeFacts *given,
                             const HunchCodeFacts *facts)
{
  for (guint i = self->n_rows; i-- > 0;)
    if (rows & (1U << i) && hunch_code_clues_prove (self, rows & ~(1U << i), given, facts, NULL))
      rows &= ~(1U << i);

  return rows;
}
