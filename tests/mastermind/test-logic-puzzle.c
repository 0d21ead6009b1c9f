#include "code-play.h"
#include "mastermind/coach/hunch-code-reasoner.h"
#include "mastermind/coach/hunch-logic-puzzle.h"
#include "mastermind/solver/hunch-code-solver.h"

static guint
count_suppositions (const HunchLogicPuzzle *puzzle)
{
  g_autoptr (HunchCodeReasoner) reasoner =
      hunch_code_reasoner_new (&puzzle->rules, puzzle->turns, puzzle->n_turns, NULL);
  HunchCodeStep step;
  guint count = 0;

  while (hunch_code_reasoner_next (reasoner, &step))
    count += step.kind == HUNCH_CODE_STEP_SUPPOSE;

  return count;
}

/* Counts with the solver, which shares no code with the generator's search. */
static void
assert_every_row_is_needed (const HunchLogicPuzzle *puzzle)
{
  g_assert_cmpuint (hunch_code_count_remaining (&puzzle->rules, puzzle->turns, puzzle->n_turns), ==,
                    1);

  for (guint row = 0; row < puzzle->n_turns; row++)
    {
      HunchLogicPuzzle less = *puzzle;

      g_assert_true (
          hunch_pins_equal (less.turns[row].pins,
                            hunch_code_score (&less.rules, &less.secret, &less.turns[row].guess)));
      less.turns[row] = less.turns[--less.n_turns];
      g_assert_cmpuint (hunch_code_count_remaining (&less.rules, less.turns, less.n_turns), >, 1);
    }
}

static void
test_generated (void)
{
  static const guint fewest_suppositions[] = { 0, 0, 1, 2, 5 };

  for (guint grade = 1; grade <= HUNCH_N_LOGIC_GRADES; grade++)
    for (guint seed = 0; seed < (grade < HUNCH_N_LOGIC_GRADES ? 6 : 2); seed++)
      {
        HunchLogicPuzzle puzzle = hunch_logic_puzzle_generate (seed % 2, grade, seed);
        guint n_suppositions = count_suppositions (&puzzle);

        g_assert_cmpint (puzzle.rules.pin_rule, ==, seed % 2);
        assert_every_row_is_needed (&puzzle);
        g_assert_true (hunch_logic_is_puzzle (&puzzle.rules, puzzle.turns, puzzle.n_turns));
        g_assert_cmpint (n_suppositions > 0, ==, grade > 2);
        g_assert_cmpuint (n_suppositions, >=, fewest_suppositions[grade - 1]);
      }
}

static void
test_not_puzzles (void)
{
  HunchCodeRules rules = { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE };
  Play play = play_from_text (rules, "3632", "1122 1344 3526 1462 1122");

  g_assert_true (hunch_logic_is_puzzle (&rules, play.turns, 4));
  g_assert_false (hunch_logic_is_puzzle (&rules, play.turns, 3));
  g_assert_false (hunch_logic_is_puzzle (&rules, play.turns, 5));

  play.turns[0].pins.black = 4;
  g_assert_false (hunch_logic_is_puzzle (&rules, play.turns, 4));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/logic/generated", test_generated);
  g_test_add_func ("/logic/not-puzzles", test_not_puzzles);
  return g_test_run ();
}
