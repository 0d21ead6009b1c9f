#include "mastermind/solver/hunch-code-book.h"

#define N_LEVELS (HUNCH_BOOK_MAX_COLORS - HUNCH_BOOK_MIN_COLORS + 1)

static const char *const openings[HUNCH_BOOK_N_OPENINGS] = { "1111", "1112", "1122", "1123",
                                                             "1234" };

/* By pin rule, level and opening. The test "book" in the suite "slow" searches for each figure
 * anew, prints this table and compares it. */
static const guint16 totals[][N_LEVELS][HUNCH_BOOK_N_OPENINGS] = {
[HUNCH_PIN_RULE_ORIGINAL] = {
{ 2776, 2521, 2566, 2447, 2510 },
{ 6231, 5652, 5799, 5480, 5615 },
{ 12341, 11296, 11550, 10921, 11106 },
},
[HUNCH_PIN_RULE_CLASSIC] = {
{ 2806, 2539, 2486, 2463, 2521 },
{ 6318, 5791, 5702, 5625, 5673 },
{ 12603, 11590, 11425, 11228, 11269 },
},
};

gboolean
hunch_code_book_covers (const HunchCodeRules *rules)
{
  return rules->repeats && rules->n_pegs == HUNCH_BOOK_PEGS &&
         rules->n_colors >= HUNCH_BOOK_MIN_COLORS && rules->n_colors <= HUNCH_BOOK_MAX_COLORS;
}

HunchCode
hunch_code_book_get_opening (guint index)
{
  HunchCode opening = hunch_code_empty ();

  g_return_val_if_fail (index < HUNCH_BOOK_N_OPENINGS, opening);

  for (guint peg = 0; peg < HUNCH_BOOK_PEGS; peg++)
    opening.pegs[peg] = openings[index][peg] - '1';

  return opening;
}

/* This differs for each opening: 6, 3, 2, 1 and 0. */
static guint
count_equal_pairs (const HunchCode *guess)
{
  guint count = 0;

  for (guint i = 0; i < HUNCH_BOOK_PEGS; i++)
    for (guint j = 0; j < i; j++)
      count += guess->pegs[i] == guess->pegs[j];

  return count;
}

guint
hunch_code_book_get_total (const HunchCodeRules *rules, const HunchCode *guess)
{
  g_return_val_if_fail (hunch_code_book_covers (rules), 0);

  for (guint i = 0; i < HUNCH_BOOK_N_OPENINGS; i++)
    {
      HunchCode opening = hunch_code_book_get_opening (i);

      if (count_equal_pairs (&opening) == count_equal_pairs (guess))
        return totals[rules->pin_rule][rules->n_colors - HUNCH_BOOK_MIN_COLORS][i];
    }

  g_return_val_if_reached (0);
}

HunchCode
hunch_code_book_get_best (const HunchCodeRules *rules)
{
  HunchCode best = hunch_code_book_get_opening (0);

  for (guint i = 1; i < HUNCH_BOOK_N_OPENINGS; i++)
    {
      HunchCode opening = hunch_code_book_get_opening (i);

      if (hunch_code_book_get_total (rules, &opening) < hunch_code_book_get_total (rules, &best))
        best = opening;
    }

  return best;
}
