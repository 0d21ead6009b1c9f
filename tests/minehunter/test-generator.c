#include "mine-checks.h"

#include "minehunter/solver/hunch-generator.h"

static void
assert_generates (HunchFieldSize size, guint first_cell, HunchRandom *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchField) field = hunch_generate_no_guess (&size, first_cell, random, NULL, &error);
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_field_size_list_neighbors (&size, first_cell, neighbors);

  g_assert_no_error (error);
  g_assert_cmpmem (hunch_field_get_size (field), sizeof size, &size, sizeof size);
  g_assert_true (clears_without_guessing (field, first_cell));
  if (size.n_mines + n_neighbors < hunch_field_size_count_cells (&size))
    g_assert_cmpuint (hunch_field_get_number (field, first_cell), ==, 0);
}

static void
test_every_first_cell (void)
{
  const HunchFieldSize sizes[] = { { 4, 4, 1 }, { 4, 4, 7 },  { 4, 4, 15 },
                                   { 8, 8, 8 }, { 9, 9, 35 }, { 5, 12, 14 } };
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (guint cell = 0; cell < hunch_field_size_count_cells (&sizes[i]); cell++)
      assert_generates (sizes[i], cell, &random);
}

static void
test_large_and_dense (void)
{
  const HunchFieldSize sizes[] = {
    { 16, 16, 40 }, { 30, 16, 99 }, { 30, 16, 170 }, { 100, 4, 100 }
  };
  HunchRandom random = hunch_random_from_seed (2);

  for (guint i = 0; i < 15 * G_N_ELEMENTS (sizes); i++)
    {
      HunchFieldSize size = sizes[i % G_N_ELEMENTS (sizes)];

      assert_generates (size, hunch_random_below (&random, size.width * size.height), &random);
    }

  assert_generates ((HunchFieldSize){ 100, 100, 2000 }, 0, &random);
}

static void
test_checker_sees_a_guess (void)
{
  /* The last two cells of the left column are a toss-up. */
  const guint8 mines[] = { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0 };
  g_autoptr (HunchField) field = hunch_field_new (4, 6, mines);

  g_assert_false (clears_without_guessing (field, 3));
}

static void
test_same_on_every_machine (void)
{
  HunchFieldSize size = { 30, 16, 170 };
  HunchRandom random = hunch_random_from_seed (3);
  g_autoptr (HunchField) field = hunch_generate_no_guess (&size, 200, &random, NULL, NULL);
  guint32 digest = 0;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&size); cell++)
    digest = digest * 31 + (guint) hunch_field_has_mine (field, cell);

  g_assert_cmpuint (digest, ==, 892900764);
}

static void
test_gives_up (void)
{
  HunchRandom random = hunch_random_from_seed (4);
  g_autoptr (GError) error = NULL;

  /* With two safe cells, one number never singles out the other. */
  g_assert_null (hunch_generate_no_guess (&(HunchFieldSize){ 4, 4, 14 }, 0, &random, NULL, &error));
  g_assert_error (error, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_TOO_DENSE);
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  HunchRandom random = hunch_random_from_seed (5);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      hunch_generate_no_guess (&(HunchFieldSize){ 8, 8, 8 }, 0, &random, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generator/every-first-cell", test_every_first_cell);
  g_test_add_func ("/generator/large-and-dense", test_large_and_dense);
  g_test_add_func ("/generator/checker-sees-a-guess", test_checker_sees_a_guess);
  g_test_add_func ("/generator/same-on-every-machine", test_same_on_every_machine);
  g_test_add_func ("/generator/gives-up", test_gives_up);
  g_test_add_func ("/generator/cancelled", test_cancelled);
  return g_test_run ();
}
