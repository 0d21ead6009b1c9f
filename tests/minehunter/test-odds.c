#include "mine-checks.h"

#include "minehunter/solver/hunch-estimate.h"
#include "minehunter/solver/hunch-odds.h"

#include <string.h>

#define MAX_SMALL_CELLS 30

static HunchField *
new_small_field (HunchRandom *random)
{
  HunchFieldSize size = { 1 + hunch_random_below (random, 6), 2 + hunch_random_below (random, 4) };

  size.n_mines = hunch_random_below (random, size.width * size.height / 2);
  return hunch_field_new_random (&size, HUNCH_NO_CELL, FALSE, random);
}

static void
assert_matches_brute_force (const HunchPosition *position)
{
  double chances[MAX_SMALL_CELLS];
  guint n_layouts = brute_force (position, chances);
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, &error);

  if (n_layouts == 0)
    {
      g_assert_error (error, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_CONTRADICTION);
      return;
    }

  g_assert_no_error (error);
  g_assert_true (odds->exact);
  g_assert_cmpfloat_with_epsilon (
      hunch_tally_divide (odds->n_layouts, hunch_tally_from (n_layouts)), 1, 1e-12);
  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    {
      g_assert_cmpfloat_with_epsilon (odds->chances[cell], chances[cell], 1e-12);
      g_assert_cmpint (hunch_chance_to_knowledge (odds->chances[cell]), ==,
                       hunch_chance_to_knowledge (chances[cell]));
    }
}

static void
test_brute_force (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < 1500; i++)
    {
      g_autoptr (HunchField) field = new_small_field (&random);
      g_autoptr (HunchPosition) position = position_at_random (field, 35 + i % 40, &random);
      guint cell = hunch_random_below (&random, hunch_field_size_count_cells (&position->size));

      assert_matches_brute_force (position);

      /* A slip of the pen, which may or may not leave a layout that fits. */
      if (i % 2 == 0)
        position->clues[cell] = (gint8) hunch_random_below (&random, 4);
      else
        position->size.n_mines++;
      assert_matches_brute_force (position);
    }
}

static void
test_no_overflow (void)
{
  g_autoptr (HunchPosition) position = hunch_position_new (&(HunchFieldSize){ 100, 100, 5000 });
  g_autoptr (HunchOdds) odds = NULL;

  /* 1,089 numbers that share no cell, with 70 layouts each, and 199 cells beside them. */
  for (guint row = 1; row < 99; row += 3)
    for (guint column = 1; column < 99; column += 3)
      position->clues[row * 100 + column] = 4;
  position->size.n_mines = 1089 * 4 + 100;

  odds = hunch_odds_new (position, NULL, NULL);
  g_assert_true (odds->exact);
  g_assert_cmpfloat_with_epsilon (odds->chances[0], 0.5, 1e-12);
  g_assert_cmpfloat_with_epsilon (odds->chances[9999], 100.0 / 199, 1e-12);
}

/* Any right answer has as many mines expected around a number as it shows, and in all. */
static void
assert_adds_up (const HunchPosition *position, const double *chances, double tolerance)
{
  double total = 0;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    {
      guint neighbors[HUNCH_MAX_NEIGHBORS];
      guint n_neighbors = hunch_field_size_list_neighbors (&position->size, cell, neighbors);
      double around = 0;

      total += chances[cell];
      for (guint i = 0; i < n_neighbors; i++)
        around += chances[neighbors[i]];
      if (position->clues[cell] != HUNCH_COVERED)
        g_assert_cmpfloat_with_epsilon (around, position->clues[cell], tolerance);
    }

  g_assert_cmpfloat_with_epsilon (total / position->size.n_mines, 1, tolerance / 10);
}

static void
assert_certainties_true (const HunchField *field, const double *chances)
{
  for (guint cell = 0; cell < hunch_field_size_count_cells (hunch_field_get_size (field)); cell++)
    g_assert_cmpfloat (chances[cell], !=, !hunch_field_has_mine (field, cell));
}

static void
test_large_field (void)
{
  HunchRandom random = hunch_random_from_seed (2);
  g_autoptr (HunchField) field =
      hunch_field_new_random (&(HunchFieldSize){ 100, 100, 2500 }, HUNCH_NO_CELL, FALSE, &random);
  g_autoptr (HunchPosition) position = position_at_random (field, 8, &random);
  g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, NULL);

  g_assert_true (odds->exact);
  assert_adds_up (position, odds->chances, 1e-9);
  assert_certainties_true (field, odds->chances);
}

static void
test_past_the_bounds (void)
{
  HunchRandom random = hunch_random_from_seed (3);
  g_autoptr (HunchField) field =
      hunch_field_new_random (&(HunchFieldSize){ 40, 40, 640 }, HUNCH_NO_CELL, FALSE, &random);
  g_autoptr (HunchPosition) position = position_tangled (field);
  g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, NULL);

  g_assert_false (odds->exact);
  assert_adds_up (position, odds->chances, 0.25);
  assert_certainties_true (field, odds->chances);
}

static void
test_estimates_are_close (void)
{
  HunchRandom random = hunch_random_from_seed (4);
  g_autoptr (HunchField) field =
      hunch_field_new_random (&(HunchFieldSize){ 30, 16, 130 }, HUNCH_NO_CELL, FALSE, &random);
  g_autoptr (HunchPosition) position = position_at_random (field, 20, &random);
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (position);
  g_autoptr (HunchOdds) odds = hunch_odds_new_for_grid (grid, NULL, NULL);
  double estimates[30 * 16];
  double total_error = 0;

  g_assert_true (odds->exact);
  hunch_estimate_chances (grid, estimates, NULL);
  for (guint cell = 0; cell < G_N_ELEMENTS (estimates); cell++)
    total_error += fabs (estimates[cell] - odds->chances[cell]);

  g_assert_cmpfloat (total_error / grid->n_unknown, <, 0.02);
}

static void
assert_contradiction (const char *text, const char *cause)
{
  g_autoptr (HunchPosition) position = position_from_text (text);
  g_autoptr (GError) error = NULL;

  g_assert_null (hunch_odds_new (position, NULL, &error));
  g_assert_error (error, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_CONTRADICTION);
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_contradictions_are_named (void)
{
  assert_contradiction ("3x2x4\nHHH\nHH4", "row 2, column 3");
  assert_contradiction ("6x2x2\nHHHHHH\nHHHH02", "row 2, column");
  assert_contradiction ("3x2x0\n1HH\nHHH", "number of mines");
  assert_contradiction ("3x2x4\n1HH\nHHH", "number of mines");
}

static void
test_cancelled (void)
{
  g_autoptr (HunchPosition) position = position_from_text ("3x2x2\n1HH\nHHH");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (hunch_odds_new (position, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/brute-force", test_brute_force);
  g_test_add_func ("/odds/no-overflow", test_no_overflow);
  g_test_add_func ("/odds/large-field", test_large_field);
  g_test_add_func ("/odds/past-the-bounds", test_past_the_bounds);
  g_test_add_func ("/odds/estimates-are-close", test_estimates_are_close);
  g_test_add_func ("/odds/contradictions-are-named", test_contradictions_are_named);
  g_test_add_func ("/odds/cancelled", test_cancelled);
  return g_test_run ();
}
