/* The style that is Minesweeper as people know it. */

#include "mine-play.h"

#define OPENED "001.. 002.. 001.. 001.."

static HunchMinehunterGame *
new_opened_game (gboolean question_marks)
{
  HunchMinehunterGame *game = new_small_game (HUNCH_STYLE_SWEEP, question_marks);

  assert_result (hunch_minehunter_game_click (game, 6), DONE);
  return game;
}

static HunchMinehunterGame *
new_sweep (guint side, guint n_mines, guint64 seed)
{
  return new_game ((HunchMinehunterSettings){ { side, side, n_mines }, HUNCH_STYLE_SWEEP }, seed);
}

static void
test_zeros_flood_and_numbers_stay (void)
{
  g_autoptr (HunchMinehunterGame) game = new_opened_game (FALSE);

  assert_view (game, OPENED);
  assert_signals (game, "hunter played changed safe-left state played changed");
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 0);
}

static void
test_a_flood_spares_flags_but_not_question_marks (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_SWEEP, TRUE);

  hunch_minehunter_game_toggle_flag (game, 15);
  hunch_minehunter_game_toggle_flag (game, 16);
  hunch_minehunter_game_toggle_flag (game, 16);
  hunch_minehunter_game_reveal (game, 0);
  assert_view (game, "001.. 002.. 001.. F01..");
}

static void
test_chording (void)
{
  g_autoptr (HunchMinehunterGame) game = new_opened_game (FALSE);

  assert_result (hunch_minehunter_game_click (game, 0), ALREADY_REVEALED);
  assert_result (hunch_minehunter_game_click (game, 12), CHORD_UNSATISFIED);
  hunch_minehunter_game_toggle_flag (game, MIDDLE_MINE);
  hunch_minehunter_game_toggle_flag (game, 8);
  assert_result (hunch_minehunter_game_click (game, 12), CHORD_UNSATISFIED);

  hunch_minehunter_game_toggle_flag (game, 8);
  assert_result (hunch_minehunter_game_click (game, 12), DONE);
  assert_view (game, "001.. 0022. 001F. 0012.");
}

static void
test_chording_by_a_wrong_flag_loses (void)
{
  g_autoptr (HunchMinehunterGame) game = new_opened_game (FALSE);

  hunch_minehunter_game_toggle_flag (game, 8);
  hunch_minehunter_game_click (game, 12);
  assert_state (game, LOST);
  assert_view (game, "001*1 002X2 001!2 0012*");
}

static void
test_question_marks_are_optional (void)
{
  g_autoptr (HunchMinehunterGame) with = new_opened_game (TRUE);
  g_autoptr (HunchMinehunterGame) without = new_opened_game (FALSE);

  for (guint i = 0; i < 2; i++)
    {
      hunch_minehunter_game_toggle_flag (with, 4);
      hunch_minehunter_game_toggle_flag (without, 4);
    }
  assert_view (without, OPENED);
  assert_view (with, "001.? 002.. 001.. 001..");
  g_assert_cmpuint (hunch_minehunter_game_get_flags_left (with), ==, 3);

  hunch_minehunter_game_toggle_flag (with, 4);
  assert_view (with, OPENED);
}

static void
test_only_clearing_wins (void)
{
  static const guint safe_cells[] = { 4, 8, 9, 14, 18 };
  g_autoptr (HunchMinehunterGame) game = new_opened_game (FALSE);

  hunch_minehunter_game_toggle_flag (game, TOP_MINE);
  hunch_minehunter_game_toggle_flag (game, MIDDLE_MINE);
  hunch_minehunter_game_toggle_flag (game, CORNER_MINE);
  for (guint i = 0; i < G_N_ELEMENTS (safe_cells); i++)
    {
      assert_state (game, PLAYING);
      hunch_minehunter_game_click (game, safe_cells[i]);
    }

  assert_state (game, WON);
}

static void
test_hints_are_free (void)
{
  g_autoptr (HunchMinehunterGame) game = new_opened_game (FALSE);

  for (guint i = 0; i < 5; i++)
    assert_result (hunch_minehunter_game_hint (game), DONE);

  assert_state (game, WON);
}

static void
test_the_first_click_opens_an_area (void)
{
  for (guint cell = 0; cell < 9 * 9; cell++)
    {
      g_autoptr (HunchMinehunterGame) game = new_sweep (9, 40, cell);

      hunch_minehunter_game_click (game, cell);
      g_assert_cmpint (hunch_minehunter_game_get_cell (game, cell).number, ==, 0);
      g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (game), >=, 4);
    }
}

static void
test_the_emptiest_field (void)
{
  g_autoptr (HunchMinehunterGame) game = new_sweep (100, 1, 1);

  hunch_minehunter_game_click (game, 0);
  g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (game), ==, 9999);
  /* A win flags the mines that were left. */
  g_assert_cmpuint (hunch_minehunter_game_get_flags_left (game), ==, 0);
  assert_state (game, WON);
}

static void
test_the_densest_field (void)
{
  g_autoptr (HunchMinehunterGame) game = new_sweep (100, 9999, 1);

  hunch_minehunter_game_click (game, 5050);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 5050).number, ==, 8);
  assert_state (game, WON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/sweep/zeros-flood-and-numbers-stay", test_zeros_flood_and_numbers_stay);
  g_test_add_func ("/game/sweep/a-flood-spares-flags-but-not-question-marks",
                   test_a_flood_spares_flags_but_not_question_marks);
  g_test_add_func ("/game/sweep/chording", test_chording);
  g_test_add_func ("/game/sweep/chording-by-a-wrong-flag-loses",
                   test_chording_by_a_wrong_flag_loses);
  g_test_add_func ("/game/sweep/question-marks-are-optional", test_question_marks_are_optional);
  g_test_add_func ("/game/sweep/only-clearing-wins", test_only_clearing_wins);
  g_test_add_func ("/game/sweep/hints-are-free", test_hints_are_free);
  g_test_add_func ("/game/sweep/the-first-click-opens-an-area", test_the_first_click_opens_an_area);
  g_test_add_func ("/game/sweep/the-emptiest-field", test_the_emptiest_field);
  g_test_add_func ("/game/sweep/the-densest-field", test_the_densest_field);
  return g_test_run ();
}
