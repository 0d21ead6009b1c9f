#include "mastermind/coach/hunch-code-conflict.h"

#include "mastermind/rules/hunch-secret-finder.h"

typedef struct
{
  guint least;
  guint most;
} Range;

static gboolean
can_complete (const HunchCodeRules *rules,
              const HunchTurn *turns,
              guint n_turns,
              const HunchCode *draft)
{
  return hunch_code_find_secrets (rules, turns, n_turns, draft, 1, NULL) > 0;
}

static void
widen (Range *range, guint value)
{
  range->least = MIN (range->least, value);
  range->most = MAX (range->most, value);
}

/* Compares a row's pins with all that it could have earned, were the draft the secret. */
static HunchCodeConflict
explain_row (const HunchCodeRules *rules, const HunchTurn *turns, int row, const HunchCode *draft)
{
  g_autoptr (GArray) completions = g_array_new (FALSE, FALSE, sizeof (HunchCode));
  HunchPins earned = turns[row].pins;
  guint n_earned = earned.black + earned.white;
  Range black = { G_MAXUINT, 0 };
  Range all = { G_MAXUINT, 0 };

  hunch_code_find_secrets (rules, NULL, 0, draft, G_MAXUINT, completions);
  for (guint i = 0; i < completions->len; i++)
    {
      HunchPins pins =
          hunch_code_score (rules, &g_array_index (completions, HunchCode, i), &turns[row].guess);

      widen (&black, pins.black);
      widen (&all, pins.black + pins.white);
    }

  /* A row without pins rules its colours out everywhere, which says more than their places. */
  if (n_earned > 0 && black.least > earned.black)
    return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_MORE_BLACK, row, earned, black.least };
  if (all.least > n_earned)
    return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_MORE_PINS, row, earned, all.least };
  if (black.most < earned.black)
    return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_FEWER_BLACK, row, earned, black.most };
  if (all.most < n_earned)
    return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_FEWER_PINS, row, earned, all.most };

  return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_OTHER_PINS, row, earned };
}

HunchCodeConflict
hunch_code_find_conflict (const HunchCodeRules *rules,
                          const HunchTurn *turns,
                          guint n_turns,
                          const HunchCode *draft)
{
  HunchCode empty = hunch_code_empty ();

  if (hunch_code_equal (rules, draft, &empty) || can_complete (rules, turns, n_turns, draft))
    return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_NONE, -1 };

  if (!can_complete (rules, NULL, 0, draft))
    return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_REPEAT, -1 };

  for (guint row = 0; row < n_turns; row++)
    if (!can_complete (rules, &turns[row], 1, draft))
      return explain_row (rules, turns, (int) row, draft);

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    {
      HunchCode alone = empty;

      alone.pegs[peg] = draft->pegs[peg];
      if (alone.pegs[peg] != HUNCH_COLOR_NONE && !can_complete (rules, turns, n_turns, &alone))
        return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_RULED_OUT, -1, .peg = peg,
                                    .color = alone.pegs[peg] };
    }

  return (HunchCodeConflict){ HUNCH_CODE_CONFLICT_SEVERAL_ROWS, -1 };
}
