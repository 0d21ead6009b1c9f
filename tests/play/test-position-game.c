#include "../minehunter/mine-checks.h"

#include "minehunter/solver/hunch-layout-picker.h"
#include "play/hunch-position-game.h"

static void
assert_stands_at (const HunchPosition *position, HunchStyle style, HunchRandom *random)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchGame) game = hunch_position_game_new (position, random, NULL, &error);
  g_autoptr (HunchPosition) reached = NULL;
  guint n_cells = hunch_field_size_count_cells (&position->size);

  g_assert_no_error (error);
  reached = hunch_minehunter_game_dup_position (HUNCH_MINEHUNTER_GAME (game));
  g_assert_cmpmem (reached->clues, n_cells, position->clues, n_cells);
  g_assert_cmpint (hunch_game_get_origin (game), ==, HUNCH_ORIGIN_PRACTICE);
  g_assert_cmpint (hunch_minehunter_game_get_settings (HUNCH_MINEHUNTER_GAME (game))->style, ==,
                   style);
}

static void
test_fits (void)
{
  HunchRandom random = hunch_random_from_seed (3);
  g_autoptr (HunchPosition) flooded = position_from_text ("4x4x2\nHHHH\n11HH\n01HH\n01HH\n");

  assert_stands_at (flooded, HUNCH_STYLE_SWEEP, &random);
  for (guint i = 0; i < 30; i++)
    {
      g_autoptr (HunchField) field =
          hunch_field_new_random (&(HunchFieldSize){ 16, 16, 40 }, HUNCH_NO_CELL, FALSE, &random);
      g_autoptr (HunchPosition) position = position_at_random (field, 15 + 2 * i, &random);

      assert_stands_at (position, HUNCH_STYLE_HUNT, &random);
    }
}

/* Four layouts fit, and each covered cell has a mine in two of them. */
static void
test_each_layout_comes (void)
{
  g_autoptr (HunchPosition) position = position_from_text ("5x1x2\nH1HHH\n");
  HunchRandom random = hunch_random_from_seed (4);
  guint counts[5] = { 0 };

  for (guint i = 0; i < 400; i++)
    {
      g_autofree guint8 *mines = hunch_layout_pick (position, &random, NULL, NULL);

      for (guint cell = 0; cell < G_N_ELEMENTS (counts); cell++)
        counts[cell] += mines[cell];
    }

  for (guint cell = 0; cell < G_N_ELEMENTS (counts); cell++)
    g_assert_cmpfloat_with_epsilon (counts[cell], cell == 1 ? 0 : 200, 40);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "4x4x1\n4HHH\nHHHH\nHHHH\nHHHH\n", "row 1, column 1" },
    { "4x2x1\n1HHH\nHHHH\n", "from 4 to 100" },
    { "4x4x0\nHHHH\nHHHH\nHHHH\nHHHH\n", "at least one mine" },
  };
  HunchRandom random = hunch_random_from_seed (5);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HunchPosition) position = position_from_text (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (hunch_position_game_new (position, &random, NULL, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/position-game/fits", test_fits);
  g_test_add_func ("/position-game/each-layout-comes", test_each_layout_comes);
  g_test_add_func ("/position-game/refusals", test_refusals);

  return g_test_run ();
}
