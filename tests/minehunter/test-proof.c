#include "mine-checks.h"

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

static void
test_complete (void)
{
  HunchRandom random = hunch_random_from_seed (1);
  guint n_by_reason[HUNCH_REASON_MINE_COUNT + 1] = { 0 };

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
          n_by_reason[((HunchDeduction *) proof->pdata[proof->len - 1])->reason]++;
        }
    }

  for (guint reason = 0; reason < G_N_ELEMENTS (n_by_reason); reason++)
    g_assert_cmpuint (n_by_reason[reason], >, 100);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/proof/complete", test_complete);
  g_test_add_func ("/proof/easiest-first", test_easiest_first);
  return g_test_run ();
}
