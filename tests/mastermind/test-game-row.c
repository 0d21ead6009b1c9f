/* Building the active row. */

#include "peg-play.h"

static HunchMastermindGame *
new_game_with_row (const char *digits)
{
  HunchMastermindGame *game = new_game (HUNCH_LEVEL_REGULAR, "6666");

  type_pegs (game, digits);
  return game;
}

static void
test_typing_follows_the_dot (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("12");

  assert_row (game, "12..", 2);
  type_pegs (game, "345");
  assert_row (game, "5234", 1);
  type_pegs (game, ".");
  assert_row (game, "5.34", 2);

  assert_result (hunch_mastermind_game_type (game, HUNCH_COLOR_BLANK), INVALID);
  assert_row (game, "5.34", 2);
}

static void
test_moving_the_dot (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("");

  assert_result (hunch_mastermind_game_move_dot (game, -1), DONE);
  assert_row (game, "....", 3);
  assert_result (hunch_mastermind_game_move_dot (game, 1), DONE);
  assert_row (game, "....", 0);
  assert_result (hunch_mastermind_game_point_dot (game, 2), DONE);
  assert_result (hunch_mastermind_game_point_dot (game, 4), INVALID);
  assert_state (game, READY);

  type_pegs (game, "4");
  assert_row (game, "..4.", 3);
}

static void
test_rolling_a_peg (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("1");

  hunch_mastermind_game_roll_peg (game, FALSE);
  assert_row (game, "16..", 1);
  hunch_mastermind_game_roll_peg (game, TRUE);
  hunch_mastermind_game_roll_peg (game, TRUE);
  assert_row (game, "12..", 1);
  hunch_mastermind_game_move_dot (game, -1);
  hunch_mastermind_game_roll_peg (game, FALSE);
  assert_row (game, "62..", 0);
}

static void
test_backspace (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("1.34");

  assert_result (hunch_mastermind_game_backspace (game), DONE);
  assert_row (game, "1.3.", 3);
  assert_result (hunch_mastermind_game_backspace (game), DONE);
  assert_result (hunch_mastermind_game_backspace (game), DONE);
  assert_row (game, "....", 0);
  assert_result (hunch_mastermind_game_backspace (game), NOTHING_TO_TAKE_BACK);
}

static void
test_a_selected_color_stays_selected (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("");

  assert_result (hunch_mastermind_game_click_hole (game, 0, 0), NO_COLOR_SELECTED);
  hunch_mastermind_game_select_color (game, HUNCH_COLOR_GREEN);
  for (guint hole = 0; hole < 4; hole++)
    assert_result (hunch_mastermind_game_click_hole (game, 0, hole), DONE);
  assert_row (game, "3333", 0);

  assert_result (hunch_mastermind_game_click_hole (game, 1, 1), DONE);
  assert_row (game, ".3..", 2);
  g_assert_cmpint (hunch_mastermind_game_get_selected_color (game), ==, HUNCH_COLOR_GREEN);
}

static void
test_swap_and_remove (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("123");

  assert_result (hunch_mastermind_game_swap (game, 0, 2), DONE);
  assert_result (hunch_mastermind_game_swap (game, 1, 3), DONE);
  assert_result (hunch_mastermind_game_swap (game, 1, 4), INVALID);
  assert_row (game, "3.12", 3);

  assert_result (hunch_mastermind_game_place (game, 0, 2, HUNCH_COLOR_NONE), DONE);
  assert_row (game, "3..2", 2);
}

static void
test_dropping (void)
{
  g_autoptr (HunchMastermindGame) game = new_game (HUNCH_LEVEL_REGULAR, "6666");

  submit_guess (game, "1234");
  assert_result (hunch_mastermind_game_drop (game, HUNCH_COLOR_RED, HUNCH_NO_ROW, 0, 1, 0), DONE);
  assert_result (hunch_mastermind_game_drop (game, HUNCH_COLOR_GREEN, 0, 2, 1, 1), DONE);
  assert_row (game, "13..", 2);

  /* Within the row it swaps; off the row, even one row up, it removes. */
  assert_result (hunch_mastermind_game_drop (game, HUNCH_COLOR_RED, 1, 0, 1, 3), DONE);
  assert_row (game, ".3.1", 2);
  assert_result (hunch_mastermind_game_drop (game, HUNCH_COLOR_RED, 1, 3, HUNCH_NO_ROW, 0), DONE);
  assert_result (hunch_mastermind_game_drop (game, HUNCH_COLOR_GREEN, 1, 1, 2, 1), DONE);
  assert_row (game, "....", 1);

  /* One row up from a full row it submits. */
  type_pegs (game, "5555");
  assert_result (hunch_mastermind_game_drop (game, HUNCH_COLOR_MAGENTA, 1, 0, 2, 2), DONE);
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 2);
  assert_row (game, "..5.", 3);
}

static void
test_undo_and_redo (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("12");

  g_assert_false (hunch_mastermind_game_can_redo (game));
  hunch_mastermind_game_swap (game, 0, 3);
  /* Neither of these changes the row, so neither is a step. */
  hunch_mastermind_game_swap (game, 1, 1);
  hunch_mastermind_game_move_dot (game, 1);

  assert_result (hunch_mastermind_game_undo (game), DONE);
  assert_row (game, "12..", 2);
  assert_result (hunch_mastermind_game_undo (game), DONE);
  assert_row (game, "1...", 1);
  assert_result (hunch_mastermind_game_redo (game), DONE);
  assert_row (game, "12..", 2);
  g_assert_true (hunch_mastermind_game_can_redo (game));

  type_pegs (game, "34");
  assert_result (hunch_mastermind_game_redo (game), NOTHING_TO_REDO);
  g_assert_true (hunch_mastermind_game_can_undo (game));

  hunch_mastermind_game_submit (game);
  g_assert_false (hunch_mastermind_game_can_undo (game));
  assert_result (hunch_mastermind_game_undo (game), NOTHING_TO_TAKE_BACK);
}

static void
test_repeat_the_last_guess (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("");

  assert_result (hunch_mastermind_game_repeat_guess (game), NO_EARLIER_GUESS);
  submit_guess (game, "1122");
  submit_guess (game, "3345");
  assert_result (hunch_mastermind_game_repeat_guess (game), DONE);
  assert_row (game, "3345", 0);

  hunch_mastermind_game_undo (game);
  assert_row (game, "....", 0);
}

static void
test_held_pegs (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("123");

  assert_result (hunch_mastermind_game_toggle_hold (game, 3), HOLE_EMPTY);
  assert_result (hunch_mastermind_game_toggle_hold (game, 0), DONE);
  assert_result (hunch_mastermind_game_toggle_hold (game, 2), DONE);
  submit_guess (game, "1234");
  assert_row (game, "1.3.", 1);

  type_pegs (game, "56");
  assert_row (game, "1536", 1);
  hunch_mastermind_game_backspace (game);
  hunch_mastermind_game_backspace (game);
  assert_row (game, "1.3.", 1);

  /* Letting go and emptying the hole both end a hold. */
  hunch_mastermind_game_toggle_hold (game, 0);
  hunch_mastermind_game_place (game, 1, 2, HUNCH_COLOR_NONE);
  submit_guess (game, "1234");
  assert_row (game, "....", 0);
}

static void
test_the_mouse_holds_pegs_without_the_dot (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("123");
  const HunchDraft *draft = hunch_mastermind_game_get_draft (game);

  hunch_mastermind_game_click_color (game, HUNCH_COLOR_CYAN);
  hunch_mastermind_game_take_tool (game, HUNCH_PEG_TOOL_HOLD);
  assert_result (hunch_mastermind_game_click_hole (game, 0, 0), DONE);
  assert_result (hunch_mastermind_game_click_hole (game, 0, 2), DONE);
  assert_result (hunch_mastermind_game_click_hole (game, 0, 3), HOLE_EMPTY);
  assert_result (hunch_mastermind_game_click_hole (game, 1, 0), NOT_THE_ACTIVE_ROW);
  assert_row (game, "123.", 3);
  g_assert_cmphex (draft->held, ==, 1U << 0 | 1U << 2);

  /* A hold travels with its peg, and ends when that is replaced. */
  hunch_mastermind_game_swap (game, 0, 3);
  g_assert_cmphex (draft->held, ==, 1U << 2 | 1U << 3);
  hunch_mastermind_game_click_color (game, HUNCH_COLOR_CYAN);
  hunch_mastermind_game_click_hole (game, 0, 2);
  assert_row (game, ".261", 0);
  g_assert_cmphex (draft->held, ==, 1U << 3);
}

static void
test_the_cross_is_used_once (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("");

  hunch_mastermind_game_take_tool (game, HUNCH_PEG_TOOL_CROSS);
  type_pegs (game, "23");
  assert_row (game, "3...", 1);
  hunch_mastermind_game_take_tool (game, HUNCH_PEG_TOOL_CROSS);
  hunch_mastermind_game_click_color (game, HUNCH_COLOR_RED);
  g_assert_cmphex (hunch_code_notes_get_absent (&hunch_mastermind_game_get_draft (game)->notes), ==,
                   1U << HUNCH_COLOR_RED | 1U << HUNCH_COLOR_BLUE);
  g_assert_cmpint (hunch_mastermind_game_get_selected_color (game), ==, HUNCH_COLOR_NONE);
}

static void
test_filling_the_empty_holes_is_one_step (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("");

  assert_result (
      hunch_mastermind_game_fill_empty_holes (game, hunch_mastermind_game_get_last_color (game)),
      NO_COLOR_SELECTED);
  type_pegs (game, ".12");
  assert_result (hunch_mastermind_game_fill_empty_holes (game, HUNCH_COLOR_BLANK), INVALID);
  assert_result (
      hunch_mastermind_game_fill_empty_holes (game, hunch_mastermind_game_get_last_color (game)),
      DONE);
  assert_row (game, "2122", 3);
  assert_result (hunch_mastermind_game_fill_empty_holes (game, HUNCH_COLOR_RED), NO_EMPTY_HOLE);

  hunch_mastermind_game_undo (game);
  assert_row (game, ".12.", 3);
}

static void
test_a_repeated_guess_is_held_back_once (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("");

  submit_guess (game, "1122");
  submit_guess (game, "3344");
  type_pegs (game, "1122");
  assert_result (hunch_mastermind_game_submit (game), REPEATED_GUESS);
  assert_row (game, "1122", 0);

  /* Another repeat gets a warning of its own, by whichever way it is submitted. */
  hunch_mastermind_game_repeat_guess (game);
  assert_result (hunch_mastermind_game_place (game, 3, 0, HUNCH_COLOR_RED), REPEATED_GUESS);
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 2);
  hunch_mastermind_game_move_dot (game, 1);
  assert_result (hunch_mastermind_game_submit (game), DONE);
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 3);

  hunch_mastermind_game_repeat_guess (game);
  assert_result (hunch_mastermind_game_submit (game), REPEATED_GUESS);
}

static void
test_crossing_out_is_only_a_note (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("1");
  const HunchDraft *draft = hunch_mastermind_game_get_draft (game);

  assert_result (hunch_mastermind_game_toggle_cross (game, HUNCH_COLOR_BLUE), DONE);
  assert_result (hunch_mastermind_game_toggle_cross (game, HUNCH_COLOR_BLANK), INVALID);
  hunch_mastermind_game_undo (game);
  submit_guess (game, "2222");
  g_assert_cmphex (hunch_code_notes_get_absent (&draft->notes), ==, 1U << HUNCH_COLOR_BLUE);

  hunch_mastermind_game_toggle_cross (game, HUNCH_COLOR_BLUE);
  g_assert_cmphex (hunch_code_notes_get_absent (&draft->notes), ==, 0);
}

static void
test_restoring_a_draft (void)
{
  g_autoptr (HunchMastermindGame) game = new_game_with_row ("");
  const HunchCode row = read_code (game, "1.3.");
  const HunchDraft misfits[] = {
    { .row = { { HUNCH_COLOR_BLANK } } }, { .row = row, .dot = 4 },
    { .row = row, .held = 1U << 1 },      { .row = row, .notes.no = { 1U << HUNCH_COLOR_BLANK } },
    { .row = row, .pins = { 3, 2 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (misfits); i++)
    g_assert_false (hunch_mastermind_game_restore_draft (game, &misfits[i]));
  assert_signals (game, "");

  g_assert_true (hunch_mastermind_game_restore_draft (game, &(HunchDraft){ row, .dot = 3 }));
  assert_row (game, "1.3.", 3);
  assert_state (game, PLAYING);
}

static void
test_notes_grid (void)
{
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_EASY, HUNCH_PIN_RULE_ORIGINAL);
  g_autoptr (HunchMastermindGame) game = hunch_mastermind_game_new_random (&settings, 1);
  const HunchCodeNotes *notes = &hunch_mastermind_game_get_draft (game)->notes;

  hunch_mastermind_game_type (game, HUNCH_COLOR_RED);
  for (HunchMark mark = HUNCH_MARK_NO; mark <= HUNCH_MARK_YES; mark++)
    for (HunchColor color = HUNCH_COLOR_RED; color <= HUNCH_COLOR_BLUE; color++)
      {
        hunch_mastermind_game_cycle_note (game, 2, color);
        g_assert_cmpint (hunch_code_notes_get_mark (notes, 2, color), ==, mark);
      }
  g_assert_cmpint (hunch_code_notes_get_mark (notes, 2, HUNCH_COLOR_RED), ==, HUNCH_MARK_NONE);

  /* The palette's crosses are the grid's, and undo leaves them all alone. */
  hunch_mastermind_game_cycle_note (game, HUNCH_ANY_PEG, HUNCH_COLOR_GREEN);
  hunch_mastermind_game_undo (game);
  g_assert_cmphex (hunch_code_notes_get_absent (notes), ==, 1U << HUNCH_COLOR_GREEN);
  g_assert_cmpint (hunch_code_notes_get_mark (notes, 2, HUNCH_COLOR_BLUE), ==, HUNCH_MARK_YES);

  g_assert_cmpint (hunch_mastermind_game_cycle_note (game, 4, HUNCH_COLOR_RED), ==,
                   HUNCH_PEG_INVALID);
  g_assert_cmpint (hunch_mastermind_game_cycle_note (game, 0, HUNCH_COLOR_CYAN), ==,
                   HUNCH_PEG_INVALID);
  g_assert_true (hunch_game_is_ranked (HUNCH_GAME (game)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/row/typing-follows-the-dot", test_typing_follows_the_dot);
  g_test_add_func ("/game/row/moving-the-dot", test_moving_the_dot);
  g_test_add_func ("/game/row/rolling-a-peg", test_rolling_a_peg);
  g_test_add_func ("/game/row/backspace", test_backspace);
  g_test_add_func ("/game/row/a-selected-color-stays-selected",
                   test_a_selected_color_stays_selected);
  g_test_add_func ("/game/row/swap-and-remove", test_swap_and_remove);
  g_test_add_func ("/game/row/dropping", test_dropping);
  g_test_add_func ("/game/row/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/game/row/repeat-the-last-guess", test_repeat_the_last_guess);
  g_test_add_func ("/game/row/held-pegs", test_held_pegs);
  g_test_add_func ("/game/row/the-mouse-holds-pegs-without-the-dot",
                   test_the_mouse_holds_pegs_without_the_dot);
  g_test_add_func ("/game/row/the-cross-is-used-once", test_the_cross_is_used_once);
  g_test_add_func ("/game/row/filling-the-empty-holes-is-one-step",
                   test_filling_the_empty_holes_is_one_step);
  g_test_add_func ("/game/row/a-repeated-guess-is-held-back-once",
                   test_a_repeated_guess_is_held_back_once);
  g_test_add_func ("/game/row/crossing-out-is-only-a-note", test_crossing_out_is_only_a_note);
  g_test_add_func ("/game/row/restoring-a-draft", test_restoring_a_draft);
  g_test_add_func ("/game/row/notes-grid", test_notes_grid);
  return g_test_run ();
}
