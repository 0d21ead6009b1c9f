#include "mastermind/coach/hunch-logic-puzzle.h"

#include "mastermind/coach/hunch-code-reasoner.h"

#define MIN_ROWS 3
/* The rows drawn at random, from which a puzzle keeps those that it needs. */
#define N_ROWS_DRAWN 12

/* A supposition's effort is this, plus one for each deduction made under it. */
#define EFFORT_OF_SUPPOSING 2
#define EFFORT_OF_EVERY_CASE 10
#define MIN_EFFORT_OF_GRADE_4 12
#define MIN_EFFORT_OF_GRADE_5 50

static const struct
{
  guint n_pegs;
  guint n_colors;
} sizes[HUNCH_N_LOGIC_GRADES] = { { 4, 5 }, { 4, 6 }, { 4, 6 }, { 5, 6 }, { 5, 8 } };

/* The rows needed to leave no code but @secret; none if all of them leave another too. */
static guint32
find_needed_rows (const HunchCodeClues *clues, const HunchCode *secret)
{
  HunchCodeFacts none = hunch_code_facts_none (&clues->rules);
  HunchCodeFacts solved = hunch_code_facts_from_code (&clues->rules, secret);

  if (!hunch_code_clues_prove (clues, clues->all_rows, &none, &solved, NULL))
    return 0;

  return hunch_code_clues_get_needed (clues, clues->all_rows, &none, &solved);
}

gboolean
hunch_logic_is_puzzle (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns)
{
  HunchCodeFacts none = hunch_code_facts_none (rules);
  HunchCodeClues clues;
  HunchCode secret;

  hunch_code_clues_init (&clues, rules, turns, n_turns);
  return n_turns > 0 && hunch_code_clues_allow (&clues, clues.all_rows, &none, &secret) &&
         find_needed_rows (&clues, &secret) == clues.all_rows;
}

guint
hunch_logic_get_grade (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns)
{
  g_autoptr (HunchCodeReasoner) reasoner = hunch_code_reasoner_new (rules, turns, n_turns, NULL);
  HunchCodeStepKind hardest = HUNCH_CODE_STEP_NO_PINS;
  HunchCodeStep step;
  guint effort = 0;

  while (hunch_code_reasoner_next (reasoner, &step))
    {
      hardest = MAX (hardest, step.kind);
      if (step.kind == HUNCH_CODE_STEP_SUPPOSE)
        effort += step.supposition.ending == HUNCH_CODE_BREAK_EVERY_CASE
                      ? EFFORT_OF_EVERY_CASE
                      : EFFORT_OF_SUPPOSING + step.supposition.n_links;
    }

  if (effort == 0)
    return hardest <= HUNCH_CODE_STEP_PIN_SUM ? 1 : 2;

  return effort < MIN_EFFORT_OF_GRADE_4 ? 3 : effort < MIN_EFFORT_OF_GRADE_5 ? 4 : 5;
}

/* Returns FALSE if the rows drawn make no puzzle of a good length. */
static gboolean
draw_puzzle (HunchLogicPuzzle *puzzle, HunchRandom *random)
{
  const HunchCodeRules *rules = &puzzle->rules;
  HunchTurn drawn[N_ROWS_DRAWN];
  HunchCodeClues clues;
  guint32 needed;

  puzzle->secret = hunch_code_random (rules, random);
  for (guint i = 0; i < N_ROWS_DRAWN; i++)
    {
      drawn[i].guess = hunch_code_random (rules, random);
      drawn[i].pins = hunch_code_score (rules, &puzzle->secret, &drawn[i].guess);
    }

  /* A row that is the secret is needed alone, so it never passes. */
  hunch_code_clues_init (&clues, rules, drawn, N_ROWS_DRAWN);
  needed = find_needed_rows (&clues, &puzzle->secret);
  if (hunch_bits_count (needed) < MIN_ROWS || hunch_bits_count (needed) > HUNCH_MAX_LOGIC_ROWS)
    return FALSE;

  for (puzzle->n_turns = 0; needed != 0; needed &= needed - 1)
    puzzle->turns[puzzle->n_turns++] = drawn[__builtin_ctz (needed)];

  return TRUE;
}

HunchLogicPuzzle
hunch_logic_puzzle_generate (HunchPinRule pin_rule, guint grade, guint64 seed)
{
  HunchRandom random = hunch_random_from_seed (seed);
  HunchLogicPuzzle puzzle = { 0 };

  g_return_val_if_fail (grade >= 1 && grade <= HUNCH_N_LOGIC_GRADES, puzzle);

  puzzle.rules =
      (HunchCodeRules){ pin_rule, sizes[grade - 1].n_pegs, sizes[grade - 1].n_colors, TRUE };
  while (!draw_puzzle (&puzzle, &random) ||
         hunch_logic_get_grade (&puzzle.rules, puzzle.turns, puzzle.n_turns) != grade)
    continue;

  return puzzle;
}
