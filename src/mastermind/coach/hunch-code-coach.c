#include "mastermind/coach/hunch-code-coach.h"

#include <string.h>

#include "mastermind/solver/hunch-code-planner.h"

typedef struct
{
  guint least;
  guint most;
} Range;

static HunchCodeCertainties
find_facts (const HunchCodePosition *position)
{
  const HunchCodeRules *rules = &position->rules;
  HunchCodeCertainties facts = { .placed = hunch_code_empty () };

  memset (facts.fewest, (int) rules->n_pegs, rules->n_colors);
  for (guint i = 0; i < position->secrets->len; i++)
    {
      const HunchCode *secret = &g_array_index (position->secrets, HunchCode, i);
      guint8 uses[HUNCH_MAX_COLORS] = { 0 };

      for (guint peg = 0; peg < rules->n_pegs; peg++)
        {
          facts.possible[peg] |= 1U << secret->pegs[peg];
          uses[secret->pegs[peg]]++;
        }

      for (guint color = 0; color < rules->n_colors; color++)
        {
          facts.fewest[color] = MIN (facts.fewest[color], uses[color]);
          facts.most[color] = MAX (facts.most[color], uses[color]);
        }
    }

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    if (__builtin_popcount (facts.possible[peg]) == 1)
      facts.placed.pegs[peg] = g_bit_nth_lsf (facts.possible[peg], -1);

  return facts;
}

static void
find_merits (const HunchCodePosition *position, HunchCodeCoaching *coaching)
{
  guint sizes[HUNCH_MAX_REPLIES];

  hunch_code_position_tally (position, &coaching->advice.best.guess, sizes);
  coaching->can_win = sizes[hunch_reply_for_win (&position->rules)] > 0;

  for (guint reply = 0; reply < HUNCH_MAX_REPLIES; reply++)
    {
      coaching->n_replies += sizes[reply] > 0;
      coaching->most_left = MAX (coaching->most_left, sizes[reply]);
    }
}

gboolean
hunch_code_coach (const HunchCodeRules *rules,
                  const HunchTurn *turns,
                  guint n_turns,
                  guint tries_left,
                  const HunchCodeMonitor *monitor,
                  HunchCodeCoaching *coaching,
                  GError **error)
{
  g_autoptr (HunchCodePosition) position = hunch_code_position_new (rules, turns, n_turns, error);
  HunchCodeOutlook best;

  if (position == NULL || !hunch_code_plan (position, tries_left, HUNCH_CODE_PLAN_ADVICE, monitor,
                                            &best, NULL, NULL, error))
    return FALSE;

  *coaching = (HunchCodeCoaching){
    .rules = *rules,
    .n_turns = n_turns,
    .tries_left = tries_left,
    .advice = { position->secrets->len, best },
    .facts = find_facts (position),
  };
  find_merits (position, coaching);
  return TRUE;
}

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
  g_autoptr (GArray) completions = hunch_code_array_new ();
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

  if (black.least > earned.black)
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
