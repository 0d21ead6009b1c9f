/* Laying out a field for a friend. */

#include "../minehunter/mine-play.h"
#include "play/hunch-field-editor.h"
#include "records/formats/hunch-puzzle-code.h"

static HunchFieldEditor *
new_editor (guint width, guint height)
{
  HunchFieldEditor *editor = hunch_field_editor_new (NULL);

  g_object_set (editor, "width", width, "height", height, NULL);
  return editor;
}

static HunchFieldVerdict
await_verdict (HunchFieldEditor *editor)
{
  while (hunch_field_editor_get_verdict (editor) == HUNCH_FIELD_BEING_CHECKED)
    g_main_context_iteration (NULL, TRUE);

  return hunch_field_editor_get_verdict (editor);
}

static gboolean
starts_on (HunchFieldEditor *editor, guint cell)
{
  return hunch_minehunter_game_get_cell (hunch_field_editor_get_exhibit (editor), cell).hinted;
}

#define assert_exhibit(editor, expected)                                                           \
  assert_view (hunch_field_editor_get_exhibit (editor), expected)

static void
test_verdicts (void)
{
  g_autoptr (HunchFieldEditor) editor = new_editor (4, 4);

  g_assert_cmpint (await_verdict (editor), ==, HUNCH_FIELD_HAS_NO_MINES);
  g_assert_null (hunch_field_editor_new_puzzle (editor));

  hunch_field_editor_set_mine (editor, 15, TRUE);
  g_assert_cmpint (await_verdict (editor), ==, HUNCH_FIELD_SOLVABLE);

  /* A lone 1 to start from says nothing. */
  hunch_field_editor_set_mine (editor, 15, FALSE);
  hunch_field_editor_set_mine (editor, 10, TRUE);
  hunch_field_editor_set_mine (editor, 11, TRUE);
  hunch_field_editor_set_mine (editor, 14, TRUE);
  hunch_field_editor_set_start (editor, 5);
  g_assert_cmpint (await_verdict (editor), ==, HUNCH_FIELD_NEEDS_A_GUESS);
  g_assert_cmpuint (hunch_minehunter_game_get_safe_left (hunch_field_editor_get_exhibit (editor)),
                    ==, 12);

  /* No number touches the last cell, and only counting the mines clears it. */
  hunch_field_editor_set_start (editor, 0);
  g_assert_cmpint (await_verdict (editor), ==, HUNCH_FIELD_SOLVABLE);
  assert_exhibit (editor, "0000 0122 02** 02*3");
}

static void
test_the_start_stays_safe (void)
{
  g_autoptr (HunchFieldEditor) editor = new_editor (4, 4);

  for (guint cell = 0; cell < 16; cell++)
    hunch_field_editor_set_mine (editor, cell, TRUE);
  assert_exhibit (editor, "**** **** **** ***3");
  g_assert_true (starts_on (editor, 15));

  hunch_field_editor_set_start (editor, 0);
  assert_exhibit (editor, "3*** **** **** ***3");
}

static void
test_resizing_and_undo (void)
{
  g_autoptr (HunchFieldEditor) editor = new_editor (5, 4);

  hunch_field_editor_set_mine (editor, 4, TRUE);
  hunch_field_editor_set_mine (editor, 15, TRUE);
  g_object_set (editor, "width", 4, NULL);
  assert_exhibit (editor, "0000 0000 1100 *100");
  hunch_field_editor_clear (editor);
  assert_exhibit (editor, "0000 0000 0000 0000");

  hunch_field_editor_undo (editor);
  hunch_field_editor_undo (editor);
  assert_exhibit (editor, "0001* 00011 11000 *1000");
}

static void
test_the_code_brings_the_field_back (void)
{
  g_autoptr (HunchFieldEditor) editor = new_editor (5, 4);
  g_autoptr (HunchFieldEditor) again = NULL;
  g_autoptr (HunchMinehunterGame) puzzle = NULL;
  g_autoptr (HunchGame) opened = NULL;
  g_autofree char *code = NULL;

  g_object_set (editor, "sweep", TRUE, NULL);
  hunch_field_editor_set_mine (editor, 1, TRUE);
  hunch_field_editor_set_start (editor, 19);
  await_verdict (editor);
  puzzle = hunch_field_editor_new_puzzle (editor);
  code = hunch_puzzle_code_for_game (HUNCH_GAME (puzzle), NULL);
  opened = hunch_puzzle_code_open (code, NULL);
  assert_view (HUNCH_MINEHUNTER_GAME (opened), "..100 11100 00000 00000");
  g_assert_true (hunch_minehunter_game_get_settings (HUNCH_MINEHUNTER_GAME (opened))->no_guess);

  again = hunch_field_editor_new (HUNCH_MINEHUNTER_GAME (opened));
  assert_exhibit (again, "1*100 11100 00000 00000");
  g_assert_true (starts_on (again, 19));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field-editor/verdicts", test_verdicts);
  g_test_add_func ("/field-editor/start", test_the_start_stays_safe);
  g_test_add_func ("/field-editor/resizing-and-undo", test_resizing_and_undo);
  g_test_add_func ("/field-editor/code", test_the_code_brings_the_field_back);
  return g_test_run ();
}
