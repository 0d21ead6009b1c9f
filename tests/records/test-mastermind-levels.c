/* The built-in lessons and logic puzzles keep the promises of docs/levels.md. */

#include "mastermind/coach/hunch-code-reasoner.h"
#include "mastermind/coach/hunch-logic-puzzle.h"
#include "records/formats/hunch-courses.h"

static void
test_logic_puzzles (void)
{
  const HunchCourse *course = hunch_course_get (HUNCH_COURSE_LOGIC);
  guint n_puzzles[HUNCH_N_LOGIC_GRADES][HUNCH_PIN_RULE_CLASSIC + 1] = { 0 };
  const HunchCourseLevel *level;

  g_assert_cmpuint (course->chapters->len, ==, HUNCH_N_LOGIC_GRADES);
  for (guint i = 0; (level = hunch_course_get_level (course, i)) != NULL; i++)
    {
      const HunchGivenRows *rows = &hunch_course_level_get_position (level, 0)->rows;
      guint grade = hunch_logic_get_grade (&rows->rules, rows->turns, rows->n_turns);

      if (!hunch_logic_is_puzzle (&rows->rules, rows->turns, rows->n_turns))
        g_test_fail_printf ("%s has several codes, or a row to spare", level->id);
      if (grade != level->chapter + 1)
        g_test_fail_printf ("%s belongs in grade %u", level->id, grade);
      if (rows->n_turns + 1 < HUNCH_MIN_TRIES)
        g_test_fail_printf ("%s has too few rows to fill a board", level->id);
      n_puzzles[level->chapter][rows->rules.pin_rule]++;
    }

  for (guint grade = 0; grade < HUNCH_N_LOGIC_GRADES; grade++)
    for (HunchPinRule rule = HUNCH_PIN_RULE_ORIGINAL; rule <= HUNCH_PIN_RULE_CLASSIC; rule++)
      g_assert_cmpuint (n_puzzles[grade][rule], >=, 6);
}

/* Whether the reasoner comes to the technique by way of no other than those in @known. */
static gboolean
leads_to (const HunchGivenRows *rows, HunchCodeTechnique technique, guint known)
{
  g_autoptr (HunchCodeReasoner) reasoner =
      hunch_code_reasoner_new (&rows->rules, rows->turns, rows->n_turns, NULL);
  HunchCodeStep step;

  while (hunch_code_reasoner_next (reasoner, &step))
    if (!(known & 1U << hunch_code_step_kind_get_technique (step.kind)))
      return hunch_code_step_kind_get_technique (step.kind) == technique;

  return FALSE;
}

static void
test_lessons (void)
{
  const HunchCourse *course = hunch_course_get (HUNCH_COURSE_MASTERMIND_LESSONS);
  const HunchCourseLevel *level;
  guint known = 0;

  for (guint i = 0; (level = hunch_course_get_level (course, i)) != NULL; i++)
    {
      HunchCodeTechnique technique;

      g_assert_true (hunch_code_technique_from_name (level->topic, &technique));
      for (guint j = 0; j < level->positions->len; j++)
        if (!leads_to (&hunch_course_level_get_position (level, j)->rows, technique, known))
          g_test_fail_printf ("Position %u of %s is not about its topic", j + 1, level->id);
      known |= 1U << technique;
    }

  g_assert_cmphex (known, ==, (1U << HUNCH_N_CODE_TECHNIQUES) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/logic-puzzles", test_logic_puzzles);
  g_test_add_func ("/levels/mastermind-lessons", test_lessons);
  return g_test_run ();
}
