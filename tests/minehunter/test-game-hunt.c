/* The default style, rule by rule. */

#include "mine-play.h"
#include "usual-hunt.h"

static HunchMinehunterGame *
new_hunt (void)
{
  return new_small_game (HUNCH_STYLE_HUNT, FALSE);
}

static void
reveal_every_safe_cell (HunchMinehunterGame *game)
{
  for (guint cell = 0; cell < 5 * 4; cell++)
    if (cell != TOP_MINE && cell != MIDDLE_MINE && cell != CORNER_MINE)
      hunch_minehunter_game_reveal (game, cell);
}

static void
test_walking (void)
{
  g_autoptr (HunchMinehunterGame) game = new_hunt ();

  g_assert_cmpuint (hunch_minehunter_game_get_hunter (game), ==, 0);
  assert_result (hunch_minehunter_game_walk (game, -1, 0), AT_EDGE);
  assert_result (hunch_minehunter_game_walk (game, 0, -1), AT_EDGE);

  /* The way leads over a mine, and ends on another. */
  for (guint i = 0; i < 4; i++)
    assert_result (hunch_minehunter_game_walk (game, 1, 0), DONE);
  assert_result (hunch_minehunter_game_walk (game, 1, 0), AT_EDGE);
  for (guint i = 0; i < 3; i++)
    assert_result (hunch_minehunter_game_walk (game, 0, 1), DONE);
  assert_result (hunch_minehunter_game_walk (game, 0, 1), AT_EDGE);

  g_assert_cmpuint (hunch_minehunter_game_get_hunter (game), ==, CORNER_MINE);
  g_assert_cmpuint (hunch_minehunter_game_get_steps (game), ==, 7);
  g_assert_false (hunch_game_is_over (HUNCH_GAME (game)));
}

static void
test_a_safe_cell_earns_two_points_once (void)
{
  g_autoptr (HunchMinehunterGame) game = new_hunt ();

  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 10);
  assert_result (hunch_minehunter_game_reveal (game, 0), DONE);
  assert_result (hunch_minehunter_game_reveal (game, 0), ALREADY_REVEALED);
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 12);
  assert_view (game, "0.... ..... ..... .....");
}

static void
test_a_number_shows_only_under_the_hunter (void)
{
  g_autoptr (HunchMinehunterGame) game = new_hunt ();
  g_autoptr (HunchPosition) position = NULL;

  /* The first click walks there, and the second reveals. */
  hunch_minehunter_game_click (game, 7);
  assert_view (game, "..... ..... ..... .....");
  hunch_minehunter_game_click (game, 7);
  assert_view (game, "..... ..2.. ..... .....");

  hunch_minehunter_game_walk (game, 0, -1);
  assert_view (game, "..... .._.. ..... .....");
  hunch_minehunter_game_reveal (game, 2);
  assert_view (game, "..1.. .._.. ..... .....");
  hunch_minehunter_game_walk (game, 0, 1);
  assert_view (game, ".._.. ..2.. ..... .....");

  position = hunch_minehunter_game_dup_position (game);
  g_assert_cmpint (position->clues[2], ==, 1);
  g_assert_cmpint (position->clues[1], ==, HUNCH_COVERED);
}

static void
test_flags (void)
{
  /* Question marks are Sweep's alone. */
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_HUNT, TRUE);

  hunch_minehunter_game_reveal (game, 0);
  assert_result (hunch_minehunter_game_toggle_flag (game, 0), REVEALED_TAKES_NO_FLAG);
  for (guint cell = 1; cell <= 3; cell++)
    assert_result (hunch_minehunter_game_toggle_flag (game, cell), DONE);
  g_assert_cmpuint (hunch_minehunter_game_get_flags_left (game), ==, 0);
  assert_result (hunch_minehunter_game_toggle_flag (game, 4), NO_FLAGS_LEFT);
  assert_result (hunch_minehunter_game_reveal (game, TOP_MINE), CELL_FLAGGED);

  assert_result (hunch_minehunter_game_toggle_flag (game, 2), DONE);
  g_assert_cmpuint (hunch_minehunter_game_get_flags_left (game), ==, 1);
  assert_view (game, "0F.F. ..... ..... .....");
}

static void
test_dragged_flags (void)
{
  g_autoptr (HunchMinehunterGame) game = new_hunt ();

  hunch_minehunter_game_reveal (game, 0);
  for (guint cell = 1; cell <= 3; cell++)
    assert_result (hunch_minehunter_game_move_flag (game, HUNCH_NO_CELL, cell), DONE);
  assert_result (hunch_minehunter_game_move_flag (game, HUNCH_NO_CELL, 4), NO_FLAGS_LEFT);
  assert_result (hunch_minehunter_game_move_flag (game, 1, 0), REVEALED_TAKES_NO_FLAG);
  assert_result (hunch_minehunter_game_move_flag (game, 1, 2), INVALID);
  assert_result (hunch_minehunter_game_move_flag (game, 5, 6), INVALID);
  assert_view (game, "0FFF. ..... ..... .....");

  assert_result (hunch_minehunter_game_move_flag (game, 1, 5), DONE);
  assert_result (hunch_minehunter_game_move_flag (game, 2, HUNCH_NO_CELL), DONE);
  assert_view (game, "0..F. F.... ..... .....");
}

static void
test_only_flags_on_exactly_the_mines_win (void)
{
  g_autoptr (HunchMinehunterGame) game = new_hunt ();

  hunch_minehunter_game_reveal (game, 0);
  hunch_minehunter_game_toggle_flag (game, TOP_MINE);
  hunch_minehunter_game_toggle_flag (game, MIDDLE_MINE);
  hunch_minehunter_game_toggle_flag (game, 1);
  assert_state (game, PLAYING);

  hunch_minehunter_game_toggle_flag (game, 1);
  reveal_every_safe_cell (game);
  assert_state (game, PLAYING);
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 10 + 17 * 2);

  hunch_minehunter_game_toggle_flag (game, CORNER_MINE);
  assert_state (game, WON);
  assert_view (game, "001F1 00222 001F2 0012F");
  assert_result (hunch_minehunter_game_toggle_flag (game, CORNER_MINE), NOT_IN_PLAY);
}

static void
test_a_mine_loses (void)
{
  g_autoptr (HunchMinehunterGame) game = new_hunt ();

  hunch_minehunter_game_reveal (game, 0);
  hunch_minehunter_game_toggle_flag (game, 1);
  hunch_minehunter_game_toggle_flag (game, TOP_MINE);
  assert_result (hunch_minehunter_game_reveal (game, MIDDLE_MINE), DONE);

  assert_state (game, LOST);
  assert_view (game, "0X1F1 00222 001!2 0012*");
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 12);
  assert_result (hunch_minehunter_game_walk (game, 1, 0), NOT_IN_PLAY);
  assert_result (hunch_minehunter_game_check_hint (game), NOT_IN_PLAY);
}

static void
test_a_hint_costs_ten_points (void)
{
  g_autoptr (HunchMinehunterGame) game = new_game (USUAL_HUNT, 1);
  guint hinted;

  assert_result (hunch_minehunter_game_hint (game), DONE);
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 0);
  g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (game), ==, 1);
  g_assert_true (hunch_game_is_ranked (HUNCH_GAME (game)));

  hinted = hunch_minehunter_game_get_first_cell (game);
  g_assert_true (hunch_minehunter_game_get_cell (game, hinted).hinted);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, hinted).number, ==, HUNCH_NUMBER_HIDDEN);
  hunch_minehunter_game_walk_to (game, hinted);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, hinted).number, >=, 0);
  assert_result (hunch_minehunter_game_reveal (game, hinted), ALREADY_REVEALED);

  for (guint cell = 0; hunch_minehunter_game_get_score (game) < 10; cell++)
    {
      assert_result (hunch_minehunter_game_hint (game), HINT_TOO_DEAR);
      if (!hunch_field_has_mine (hunch_minehunter_game_get_field (game), cell))
        hunch_minehunter_game_reveal (game, cell);
    }
  assert_result (hunch_minehunter_game_check_hint (game), DONE);
}

static void
test_a_hint_needs_a_covered_safe_cell (void)
{
  g_autoptr (HunchMinehunterGame) game = new_hunt ();

  hunch_minehunter_game_toggle_flag (game, 4);
  hunch_minehunter_game_toggle_flag (game, 5);
  reveal_every_safe_cell (game);
  assert_result (hunch_minehunter_game_hint (game), NO_CELL_TO_HINT);

  hunch_minehunter_game_toggle_flag (game, 5);
  assert_result (hunch_minehunter_game_hint (game), DONE);
  assert_view (game, "0__.F _____ ___._ ____.");
  g_assert_cmpuint (hunch_minehunter_game_get_score (game), ==, 10 + 15 * 2 - 10);
}

static void
test_the_first_cell_is_never_a_mine (void)
{
  const HunchMinehunterSettings densest = { .size = { 4, 4, 15 } };

  for (guint cell = 0; cell < 4 * 4; cell++)
    {
      g_autoptr (HunchMinehunterGame) revealed = new_game (densest, cell);
      g_autoptr (HunchMinehunterGame) hinted = new_game (densest, cell);

      hunch_minehunter_game_toggle_flag (revealed, (cell + 1) % 16);
      assert_result (hunch_minehunter_game_reveal (revealed, cell), DONE);
      assert_state (revealed, PLAYING);
      assert_result (hunch_minehunter_game_hint (hinted), DONE);
      assert_state (hinted, PLAYING);
    }
}

static void
test_notifications (void)
{
  HunchMinehunterGame *game = new_hunt ();
  guint score, hunter;
  int flags_left;

  hunch_minehunter_game_walk_to (game, 0);
  assert_signals (game, "");
  hunch_minehunter_game_walk (game, -1, 0);
  assert_signals (game, "refused");
  hunch_minehunter_game_walk (game, 1, 0);
  assert_signals (game, "hunter played changed");
  hunch_minehunter_game_reveal (game, 1);
  assert_signals (game, "score safe-left state played changed");
  hunch_minehunter_game_toggle_flag (game, 2);
  assert_signals (game, "flags-left played changed");
  hunch_minehunter_game_reveal (game, 2);
  assert_signals (game, "refused");
  hunch_minehunter_game_reveal (game, TOP_MINE);
  assert_signals (game, "state over played changed finished");

  g_object_get (game, "score", &score, "flags-left", &flags_left, "hunter", &hunter, NULL);
  g_assert_cmpuint (score, ==, 12);
  g_assert_cmpuint (flags_left, ==, 2);
  g_assert_cmpuint (hunter, ==, 1);
  g_assert_finalize_object (game);
}

static void
test_what_is_left_to_do (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_HUNT, FALSE);

  /* Flags that come before the first cell are neither right nor wrong yet. */
  for (guint cell = 0; cell < 3; cell++)
    hunch_minehunter_game_toggle_flag (game, cell);
  g_assert_cmpint (hunch_minehunter_game_get_task (game), ==, HUNCH_MINE_TASK_START);
  hunch_minehunter_game_reveal (game, 5);
  g_assert_cmpint (hunch_minehunter_game_get_task (game), ==, HUNCH_MINE_TASK_MEND_FLAGS);

  hunch_minehunter_game_set_flag_in_hand (game, TRUE);
  for (guint cell = 0; cell < 3; cell++)
    hunch_minehunter_game_click (game, cell);
  g_assert_cmpint (hunch_minehunter_game_get_task (game), ==, HUNCH_MINE_TASK_FLAG);

  for (guint cell = 0; cell < CORNER_MINE; cell++)
    if (cell != TOP_MINE && cell != MIDDLE_MINE)
      hunch_minehunter_game_reveal (game, cell);
  g_assert_cmpint (hunch_minehunter_game_get_task (game), ==, HUNCH_MINE_TASK_FLAG_THE_REST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/hunt/walking", test_walking);
  g_test_add_func ("/game/hunt/a-safe-cell-earns-two-points-once",
                   test_a_safe_cell_earns_two_points_once);
  g_test_add_func ("/game/hunt/a-number-shows-only-under-the-hunter",
                   test_a_number_shows_only_under_the_hunter);
  g_test_add_func ("/game/hunt/flags", test_flags);
  g_test_add_func ("/game/hunt/dragged-flags", test_dragged_flags);
  g_test_add_func ("/game/hunt/only-flags-on-exactly-the-mines-win",
                   test_only_flags_on_exactly_the_mines_win);
  g_test_add_func ("/game/hunt/a-mine-loses", test_a_mine_loses);
  g_test_add_func ("/game/hunt/a-hint-costs-ten-points", test_a_hint_costs_ten_points);
  g_test_add_func ("/game/hunt/a-hint-needs-a-covered-safe-cell",
                   test_a_hint_needs_a_covered_safe_cell);
  g_test_add_func ("/game/hunt/the-first-cell-is-never-a-mine",
                   test_the_first_cell_is_never_a_mine);
  g_test_add_func ("/game/hunt/notifications", test_notifications);
  g_test_add_func ("/game/hunt/what-is-left-to-do", test_what_is_left_to_do);
  return g_test_run ();
}
