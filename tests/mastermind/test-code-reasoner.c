/* Checks the reasoner by brute force: every code is tried against what each step names. */

#include "code-play.h"
#include "mastermind/coach/hunch-code-reasoner.h"

#define NOTHING G_MAXUINT

/* Whether the step's facts hold for every code that fits what it names, but for one row or step. */
static gboolean
follows (const Play *play,
         const GArray *codes,
         const HunchCodeStep *steps,
         const HunchCodeStep *step,
         guint without_row,
         guint without_step)
{
  for (guint i = 0; i < codes->len; i++)
    {
      const HunchCode *code = &g_array_index (codes, HunchCode, i);
      gboolean fits = !hunch_code_facts_allow (&step->facts, &play->rules, code);

      for (guint j = 0; j < step->n_earlier && fits; j++)
        fits = j == without_step ||
               hunch_code_facts_allow (&steps[step->earlier[j]].facts, &play->rules, code);

      for (guint row = 0; row < play->n_turns && fits; row++)
        fits = row == without_row || !(step->rows & (1U << row)) ||
               hunch_pins_equal (hunch_code_score (&play->rules, code, &play->turns[row].guess),
                                 play->turns[row].pins);
      if (fits)
        return FALSE;
    }

  return TRUE;
}

static void
check_step (const Play *play, const GArray *codes, const HunchCodeStep *steps, guint index)
{
  const HunchCodeStep *step = &steps[index];

  g_assert_true (follows (play, codes, steps, step, NOTHING, NOTHING));

  for (guint row = 0; row < play->n_turns; row++)
    if (step->rows & (1U << row))
      g_assert_false (follows (play, codes, steps, step, row, NOTHING));

  for (guint i = 0; i < step->n_earlier; i++)
    {
      g_assert_cmpuint (step->earlier[i], <, index);
      g_assert_false (follows (play, codes, steps, step, NOTHING, i));
    }

  if (step->kind == HUNCH_CODE_STEP_SUPPOSE && step->supposition.broken_row >= 0)
    g_assert_true (step->rows & (1U << step->supposition.broken_row));
}

static void
assert_knows_every_place (const Play *play, HunchCodeFacts known)
{
  g_autoptr (GArray) secrets = play_list_secrets (play);

  g_assert_true (hunch_code_facts_tidy (&known, &play->rules));
  for (guint peg = 0; peg < play->rules.n_pegs; peg++)
    {
      guint possible = 0;

      for (guint i = 0; i < secrets->len; i++)
        possible |= 1U << g_array_index (secrets, HunchCode, i).pegs[peg];

      g_assert_cmphex (known.colors[peg], ==, possible);
      g_assert_cmpint ((known.named >> peg) & 1, ==, hunch_bits_count (possible) == 1);
    }
}

/* Returns a bit for each kind of step that was taken. */
static guint
check_position (const Play *play, const GArray *codes)
{
  g_autoptr (HunchCodeReasoner) reasoner =
      hunch_code_reasoner_new (&play->rules, play->turns, play->n_turns, NULL);
  g_autofree HunchCodeStep *steps = g_new (HunchCodeStep, HUNCH_MAX_CODE_STEPS);
  HunchCodeFacts known = hunch_code_facts_none (&play->rules);
  guint kinds = 0;

  for (guint i = 0; hunch_code_reasoner_next (reasoner, &steps[i]); i++)
    {
      check_step (play, codes, steps, i);
      hunch_code_facts_add (&known, &steps[i].facts);
      kinds |= 1U << steps[i].kind;
    }

  assert_knows_every_place (play, known);
  return kinds;
}

static guint
check_game (HunchCodeRules rules, HunchRandom *random)
{
  Play play = play_new (rules, random);
  g_autoptr (GArray) codes = play_list_secrets (&play);
  guint kinds = 0;

  while (!play_is_won (&play) && play.n_turns < 5)
    {
      if (hunch_random_below (random, 2) == 0)
        play_possible_guess (&play, random);
      else
        play_guess (&play, get_random_guess (&rules, random));
      kinds |= check_position (&play, codes);
    }

  return kinds;
}

static void
test_seeded_games (void)
{
  HunchRandom random = hunch_random_from_seed (14);
  guint kinds = 0;

  for (guint i = 0; i < (g_test_slow () ? 1200 : 120); i++)
    {
      kinds |= check_game (get_standard_rules (i), &random);
      kinds |= check_game (get_random_rules (&random, g_test_slow () ? 20000 : 1100), &random);
    }

  g_assert_cmphex (kinds, ==, hunch_bits_between (0, HUNCH_CODE_STEP_SUPPOSE));
}

static void
test_largest_games (void)
{
  HunchRandom random = hunch_random_from_seed (6);

  for (guint i = 0; i < 4; i++)
    {
      Play play = play_new ((HunchCodeRules){ i % 2, 6, 10, i < 2 }, &random);
      g_autoptr (HunchCodeReasoner) reasoner = NULL;
      HunchCodeFacts known = hunch_code_facts_none (&play.rules);
      HunchCodeStep step;

      while (play.n_turns < MAX_TURNS)
        play_guess (&play, get_random_guess (&play.rules, &random));

      reasoner = hunch_code_reasoner_new (&play.rules, play.turns, play.n_turns, NULL);
      while (hunch_code_reasoner_next (reasoner, &step))
        hunch_code_facts_add (&known, &step.facts);

      for (guint peg = 0; peg < play.rules.n_pegs; peg++)
        g_assert_cmphex (known.colors[peg], ==, 1U << play.secret.pegs[peg]);
    }
}

/* The coach keeps nothing between steps but the notes. */
static void
test_goes_on_from_notes (void)
{
  HunchRandom random = hunch_random_from_seed (3);

  for (guint i = 0; i < 24; i++)
    {
      Play play = play_new (get_standard_rules (i), &random);
      HunchCodeFacts known = hunch_code_facts_none (&play.rules);
      HunchCodeNotes notes = { 0 };

      while (play.n_turns < 4)
        play_guess (&play, get_random_guess (&play.rules, &random));

      for (guint n_steps = 0;; n_steps++)
        {
          g_autoptr (HunchCodeReasoner) reasoner =
              hunch_code_reasoner_new (&play.rules, play.turns, play.n_turns, &notes);
          HunchCodeStep step;

          if (!hunch_code_reasoner_next (reasoner, &step))
            break;

          g_assert_cmpuint (n_steps, <, HUNCH_MAX_CODE_STEPS);
          hunch_code_facts_add (&known, &step.facts);
          hunch_code_facts_write_notes (&step.facts, &play.rules, &notes);
          g_assert_true (hunch_code_notes_are_valid (&notes, &play.rules));
        }

      assert_knows_every_place (&play, known);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reasoner/seeded-games", test_seeded_games);
  g_test_add_func ("/reasoner/largest-games", test_largest_games);
  g_test_add_func ("/reasoner/goes-on-from-notes", test_goes_on_from_notes);
  return g_test_run ();
}
