#include "minehunter/rules/hunch-minehunter-settings.h"

static guint
count_mines_around (const HunchField *field, int column, int row)
{
  const HunchFieldSize *size = hunch_field_get_size (field);
  guint count = 0;

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      int across = (int) (cell % size->width) - column;
      int down = (int) (cell / size->width) - row;
      int distance_squared = across * across + down * down;

      count +=
          hunch_field_has_mine (field, cell) && (distance_squared == 1 || distance_squared == 2);
    }

  return count;
}

static void
test_numbers (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint n_mines = 1; n_mines < 7 * 5; n_mines++)
    {
      g_autoptr (HunchField) field = hunch_field_new_random (&(HunchFieldSize){ 7, 5, n_mines },
                                                             HUNCH_NO_CELL, FALSE, &random);

      g_assert_cmpuint (hunch_field_get_size (field)->n_mines, ==, n_mines);
      for (int cell = 0; cell < 7 * 5; cell++)
        g_assert_cmpuint (hunch_field_get_number (field, cell), ==,
                          count_mines_around (field, cell % 7, cell / 7));
    }
}

static void
test_neighbors (void)
{
  static const guint of_a_corner[] = { 3, 8, 9 };
  static const guint of_the_middle[] = { 0, 1, 2, 5, 7, 10, 11, 12 };
  const HunchFieldSize size = { 5, 4, 1 };
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint count;

  count = hunch_field_size_list_neighbors (&size, 4, neighbors);
  g_assert_cmpmem (neighbors, count * sizeof (guint), of_a_corner, sizeof of_a_corner);
  count = hunch_field_size_list_neighbors (&size, 6, neighbors);
  g_assert_cmpmem (neighbors, count * sizeof (guint), of_the_middle, sizeof of_the_middle);

  g_assert_cmpuint (hunch_field_size_measure_distance (&size, 6, 12), ==, 1);
  g_assert_cmpuint (hunch_field_size_measure_distance (&size, 4, 5), ==, 4);
}

static void
test_mines_are_scattered_evenly (void)
{
  const HunchFieldSize size = { 8, 8, 8 };
  const guint safe_cell = 27;
  HunchRandom random = hunch_random_from_seed (1);
  guint counts[64] = { 0 };

  for (guint i = 0; i < 6300; i++)
    {
      g_autoptr (HunchField) field = hunch_field_new_random (&size, safe_cell, FALSE, &random);

      for (guint cell = 0; cell < G_N_ELEMENTS (counts); cell++)
        counts[cell] += hunch_field_has_mine (field, cell);
    }

  /* To within four standard deviations. */
  g_assert_cmpuint (counts[safe_cell], ==, 0);
  for (guint cell = 0; cell < G_N_ELEMENTS (counts); cell++)
    if (cell != safe_cell)
      g_assert_cmpfloat_with_epsilon (counts[cell], 800, 106);
}

static void
test_an_opening_is_left_where_there_is_room (void)
{
  const guint first_cell = 5;
  HunchRandom random = hunch_random_from_seed (1);

  for (guint n_mines = 1; n_mines < 4 * 4; n_mines++)
    {
      g_autoptr (HunchField) field =
          hunch_field_new_random (&(HunchFieldSize){ 4, 4, n_mines }, first_cell, TRUE, &random);

      g_assert_cmpuint (hunch_field_get_size (field)->n_mines, ==, n_mines);
      g_assert_false (hunch_field_has_mine (field, first_cell));
      g_assert_cmpint (hunch_field_get_number (field, first_cell) == 0, ==, n_mines <= 4 * 4 - 9);
    }
}

static void
test_limits (void)
{
  static const HunchFieldSize playable[] = { { 4, 4, 1 }, { 4, 4, 15 }, { 100, 100, 9999 } };
  static const HunchFieldSize refused[] = {
    { 3, 4, 1 }, { 4, 3, 1 }, { 101, 4, 1 }, { 4, 101, 1 }, { 4, 4, 0 }, { 4, 4, 16 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (playable); i++)
    g_assert_true (hunch_field_size_is_playable (&playable[i]));
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (hunch_field_size_is_playable (&refused[i]));
}

static void
test_presets (void)
{
  static const HunchFieldSize sizes[] = {
    { 8, 8, 8 }, { 9, 9, 10 }, { 16, 16, 40 }, { 30, 16, 99 }
  };

  for (HunchFieldPreset preset = 0; preset < HUNCH_FIELD_PRESET_CUSTOM; preset++)
    {
      HunchFieldSize size = hunch_field_preset_get_size (preset);

      g_assert_cmpmem (&size, sizeof size, &sizes[preset], sizeof size);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/numbers", test_numbers);
  g_test_add_func ("/field/neighbors", test_neighbors);
  g_test_add_func ("/field/mines-are-scattered-evenly", test_mines_are_scattered_evenly);
  g_test_add_func ("/field/an-opening-is-left-where-there-is-room",
                   test_an_opening_is_left_where_there_is_room);
  g_test_add_func ("/field/limits", test_limits);
  g_test_add_func ("/field/presets", test_presets);
  return g_test_run ();
}
