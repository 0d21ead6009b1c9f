#include "mine-checks.h"

#include "minehunter/solver/hunch-pattern.h"
#include "minehunter/solver/hunch-proof.h"

static GPtrArray *
prove_cell (const HunchPosition *position, const HunchOdds *odds, guint cell)
{
  g_autofree guint8 *wanted = g_new0 (guint8, hunch_field_size_count_cells (&position->size));
  HunchProofRequest request = { position, odds, NULL, wanted, cell };
  GPtrArray *proof;

  wanted[cell] = TRUE;
  proof = hunch_proof_find (&request, NULL);
  if (proof != NULL)
    g_assert_cmpuint (hunch_proof_get_cell (proof, &request), ==, cell);

  return proof;
}

/* Whatever takes more than a pattern or a sum must have a trial. */
static void
tally (const HunchDeduction *deduction, guint *n_by_reason, guint *n_by_outcome)
{
  g_assert_cmpint (deduction->trial != NULL, ==,
                   deduction->reason >= HUNCH_REASON_CLUE_GROUP && !deduction->is_plain_sum);

  n_by_reason[deduction->reason]++;
  for (guint i = 0; deduction->trial != NULL && i < deduction->trial->n_steps; i++)
    n_by_outcome[deduction->trial->steps[i].outcome]++;
}

static void
test_complete (void)
{
  HunchRandom random = hunch_random_from_seed (1);
  guint n_by_reason[HUNCH_REASON_MINE_COUNT + 1] = { 0 };
  guint n_by_outcome[HUNCH_TRIAL_OUT_OF_ROOM + 1] = { 0 };

  for (guint i = 0; i < 400; i++)
    {
      HunchFieldSize size = { 6, 5, 4 + i % 8 };
      g_autoptr (HunchField) field = hunch_field_new_random (&size, HUNCH_NO_CELL, FALSE, &random);
      g_autoptr (HunchPosition) position = position_at_random (field, 50, &random);
      g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, NULL);
      double chances[6 * 5];

      brute_force (position, chances);
      for (guint cell = 0; cell < G_N_ELEMENTS (chances); cell++)
        {
          g_autoptr (GPtrArray) proof = prove_cell (position, odds, cell);
          gboolean certain = chances[cell] == 0 || chances[cell] == 1;

          g_assert_cmpint (proof != NULL, ==, certain && position->clues[cell] == HUNCH_COVERED);
          if (proof == NULL)
            continue;

          assert_proof_holds (proof, position, field, NULL);
          tally (proof->pdata[proof->len - 1], n_by_reason, n_by_outcome);
        }
    }

  for (guint reason = 0; reason < G_N_ELEMENTS (n_by_reason); reason++)
    g_assert_cmpuint (n_by_reason[reason], >, reason == HUNCH_REASON_LINE_OF_CLUES ? 10 : 100);
  for (guint outcome = 0; outcome < G_N_ELEMENTS (n_by_outcome); outcome++)
    g_assert_cmpuint (n_by_outcome[outcome], >, 0);
}

static void
assert_proof (const char *text, guint cell, guint length, HunchReason reason, guint n_clues)
{
  g_autoptr (HunchPosition) position = position_from_text (text);
  g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, NULL);
  g_autoptr (GPtrArray) proof = prove_cell (position, odds, cell);
  const HunchDeduction *last = proof->pdata[proof->len - 1];

  g_assert_cmpuint (proof->len, ==, length);
  g_assert_cmpint (last->reason, ==, reason);
  g_assert_cmpuint (last->clues->len, ==, n_clues);
}

static void
test_easiest_first (void)
{
  assert_proof ("6x1x2\n1H1HHH", 1, 1, HUNCH_REASON_ONE_CLUE, 1);
  assert_proof ("6x1x2\n1H1HHH", 3, 2, HUNCH_REASON_ONE_CLUE, 1);
  assert_proof ("5x3x4\n11HHH\nHHHHH\nHHHHH", 7, 1, HUNCH_REASON_TWO_CLUES, 2);
  /* Each 4 has room for only three mines beyond the 2, so nothing is left for the middle. */
  assert_proof ("7x4x10\nH4H2H4H\nHHHHHHH\nHHHHHHH\nHHHHHHH", 10, 1, HUNCH_REASON_CLUE_GROUP, 3);
  assert_proof ("5x2x1\n1HHHH\nHHHHH", 9, 1, HUNCH_REASON_MINE_COUNT, 1);
}

static void
assert_pattern (const char *text, guint cell, HunchPattern pattern, HunchPattern reduced)
{
  g_autoptr (HunchPosition) position = position_from_text (text);
  g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, NULL);
  g_autoptr (GPtrArray) proof = prove_cell (position, odds, cell);
  const HunchDeduction *last = proof->pdata[proof->len - 1];

  assert_deduction_follows (last, position);
  g_assert_cmpint (hunch_pattern_identify (last), ==, pattern);
  g_assert_cmpint (hunch_pattern_identify_reduced (last), ==, reduced);
}

static void
test_patterns (void)
{
  static const struct
  {
    const char *position;
    guint cell;
    HunchPattern pattern;
  } cases[] = {
    { "6x1x2\n1H1HHH", 3, HUNCH_PATTERN_ALL_SAFE },
    { "6x1x2\n1H1HHH", 1, HUNCH_PATTERN_ALL_MINES },
    { "5x3x4\n11HHH\nHHHHH\nHHHHH", 7, HUNCH_PATTERN_1_1 },
    { "5x4x4\nH000H\nH121H\nHHHHH\nHHHHH", 13, HUNCH_PATTERN_1_2_1 },
    { "4x6x4\n0HHH\n01HH\n02HH\n02HH\n01HH\n0HHH", 10, HUNCH_PATTERN_1_2_2_1 },
    { "5x3x4\nH00HH\nH12HH\nHHHHH", 13, HUNCH_PATTERN_1_2 },
    { "6x3x6\nH13HHH\nHHHHHH\nHHHHHH", 3, HUNCH_PATTERN_SHARED_CELLS },
    { "5x2x1\n1HHHH\nHHHHH", 9, HUNCH_PATTERN_MINE_COUNT },
    { "7x4x10\nH4H2H4H\nHHHHHHH\nHHHHHHH\nHHHHHHH", 10, HUNCH_PATTERN_SUPPOSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_pattern (cases[i].position, cases[i].cell, cases[i].pattern, cases[i].pattern);

  assert_pattern ("5x3x4\n1HHHH\n22HHH\nHHHHH", 12, HUNCH_PATTERN_REDUCTION, HUNCH_PATTERN_1_1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proof/complete", test_complete);
  g_test_add_func ("/proof/easiest-first", test_easiest_first);
  g_test_add_func ("/proof/patterns", test_patterns);
  return g_test_run ();
}
