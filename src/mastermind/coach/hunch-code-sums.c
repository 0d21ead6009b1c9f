#include "mastermind/coach/hunch-code-sums.h"

#include <string.h>

/* A set of sums has a bit for each. They can be negative, so this is the bit for 0. */
#define ZERO 16

/* What each choice, a colour for a place or a count for a colour, adds to the sum. */
typedef gint8 Weights[HUNCH_MAX_COLORS];

static guint32
add_to_each (guint32 sums, int amount)
{
  return amount >= 0 ? sums << amount : sums >> -amount;
}

/* Keeps, of each term's choices, those with which the other terms can still make the total. */
static void
keep_what_adds_up (guint16 *choices, Weights *weights, guint n_terms, int total)
{
  guint32 reached[HUNCH_MAX_COLORS + 1] = { 1U << ZERO };
  guint32 wanted = 1U << (ZERO + total);

  for (guint i = 0; i < n_terms; i++)
    for (guint left = choices[i]; left != 0; left &= left - 1)
      reached[i + 1] |= add_to_each (reached[i], weights[i][__builtin_ctz (left)]);

  for (guint i = n_terms; i-- > 0;)
    {
      guint32 wanted_before = 0;

      for (guint left = choices[i]; left != 0; left &= left - 1)
        {
          guint32 sums = add_to_each (wanted, -weights[i][__builtin_ctz (left)]) & reached[i];

          wanted_before |= sums;
          if (sums == 0)
            choices[i] &= ~(left & -left);
        }
      wanted = wanted_before;
    }
}

void
hunch_code_sum_black (const HunchCodeRules *rules,
                      const HunchCodeClue *row,
                      const HunchCodeClue *less,
                      HunchCodeFacts *facts)
{
  Weights weights[HUNCH_MAX_PEGS] = { 0 };
  HunchCodeFacts before = *facts;

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    {
      weights[peg][row->guess.pegs[peg]]++;
      if (less != NULL)
        weights[peg][less->guess.pegs[peg]]--;
    }

  keep_what_adds_up (facts->colors, weights, rules->n_pegs,
                     (int) row->n_black - (less != NULL ? (int) less->n_black : 0));

  /* A peg that must have earned a black pin is thereby named. */
  for (guint peg = 0; peg < rules->n_pegs; peg++)
    if (facts->colors[peg] != before.colors[peg] && hunch_bits_count (facts->colors[peg]) == 1 &&
        weights[peg][__builtin_ctz (facts->colors[peg])] != 0)
      facts->named |= 1U << peg;
}

void
hunch_code_sum_pins (const HunchCodeRules *rules,
                     const HunchCodeClue *row,
                     const HunchCodeClue *less,
                     HunchCodeFacts *facts)
{
  Weights weights[HUNCH_MAX_COLORS] = { 0 };

  for (guint color = 0; color < rules->n_colors; color++)
    for (guint n = 0; n <= rules->n_pegs; n++)
      weights[color][n] =
          (gint8) (row->earns[color][n] - (less != NULL ? less->earns[color][n] : 0));

  keep_what_adds_up (facts->counts, weights, rules->n_colors,
                     (int) row->n_pins - (less != NULL ? (int) less->n_pins : 0));

  for (guint color = 0; color < rules->n_colors; color++)
    if (facts->counts[color] != 0)
      facts->counts[color] = hunch_bits_between (hunch_code_facts_get_fewest (facts, color),
                                                 hunch_code_facts_get_most (facts, color));
}

guint
hunch_code_sum_pegs (const HunchCodeRules *rules,
                     const HunchCodeClue *row,
                     guint colors,
                     const HunchCodeFacts *facts)
{
  /* By the pins earned so far, the set of numbers of pegs that can have earned them. */
  guint pegs[HUNCH_MAX_PEGS + 1] = { 1 };

  for (guint color = 0; color < rules->n_colors; color++)
    {
      guint next[HUNCH_MAX_PEGS + 1] = { 0 };

      if (row->uses[color] == 0)
        continue;

      for (guint left = facts->counts[color]; left != 0; left &= left - 1)
        {
          guint n = __builtin_ctz (left);

          for (guint pins = row->earns[color][n]; pins <= row->n_pins; pins++)
            next[pins] |= pegs[pins - row->earns[color][n]] << (colors & (1U << color) ? n : 0);
        }
      memcpy (pegs, next, sizeof pegs);
    }

  return pegs[row->n_pins] & hunch_bits_between (0, rules->n_pegs);
}
