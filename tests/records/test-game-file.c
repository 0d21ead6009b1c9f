#include "sample-files.h"
#include "sample-games.h"

#include "records/formats/hunch-game-file.h"
#include "records/formats/minesweeper/hunch-evf-writer.h"
#include "records/formats/minesweeper/hunch-file-fault.h"

#define BOARD "sweep-5x4x2 @15 1 19"

static const struct
{
  const char *name;
  const char *spelling;
} replays[] = {
  { "a.avf", SAMPLE_AVF },   { "1.rmv", SAMPLE_RMV_1 }, { "2.RMV", SAMPLE_RMV_2 },
  { "0.evf", SAMPLE_EVF_0 }, { "2.evf", SAMPLE_EVF_2 }, { "3.evf", SAMPLE_EVF_3 },
  { "4.evf", SAMPLE_EVF_4 },
};

static GBytes *
spell (const char *spelling)
{
  GString *bytes = g_string_new (NULL);
  gboolean in_text = FALSE;

  for (const char *at = spelling; *at != '\0'; at++)
    if (*at == '\'')
      in_text = !in_text;
    else if (in_text)
      g_string_append_c (bytes, *at);
    else if (*at != ' ')
      {
        g_string_append_c (
            bytes, (char) (g_ascii_xdigit_value (at[0]) << 4 | g_ascii_xdigit_value (at[1])));
        at++;
      }

  return g_string_free_to_bytes (bytes);
}

static HunchGameFile *
parse (GBytes *contents, const char *name)
{
  g_autoptr (GError) error = NULL;
  HunchGameFile *file = hunch_game_file_parse (contents, name, &error);

  if (file == NULL)
    g_error ("%s: %s", name, error->message);

  return file;
}

static HunchGameFile *
open_spelled (const char *spelling, const char *name)
{
  g_autoptr (GBytes) contents = spell (spelling);

  return parse (contents, name);
}

static void
assert_refused (GBytes *contents, const char *name, const char *cause)
{
  g_autoptr (GError) error = NULL;

  if (hunch_game_file_parse (contents, name, &error) != NULL)
    g_error ("%s of %zu bytes was opened", name, g_bytes_get_size (contents));
  if (strstr (error->message, cause) == NULL)
    g_error ("%s of %zu bytes: %s", name, g_bytes_get_size (contents), error->message);
}

static void
assert_outcome (const char *spelling, HunchGameState state, guint64 elapsed_ms)
{
  g_autoptr (HunchGameFile) file = open_spelled (spelling, "");

  g_assert_cmpint (hunch_game_get_state (file->game), ==, state);
  g_assert_cmpuint (hunch_game_get_elapsed_ms (file->game), ==, elapsed_ms);
}

static void
test_replays (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (replays); i++)
    {
      g_autoptr (HunchGameFile) file = open_spelled (replays[i].spelling, replays[i].name);
      g_autoptr (HunchGameFile) misnamed = open_spelled (replays[i].spelling, "board.mbf");
      g_autofree char *puzzle = describe_puzzle (file->game);
      HunchClickCounts clicks =
          hunch_minehunter_game_get_clicks (HUNCH_MINEHUNTER_GAME (file->game));

      g_test_message ("%s", replays[i].name);
      g_assert_cmpint (file->kind, ==, HUNCH_GAME_FILE_REPLAY);
      g_assert_cmpint (misnamed->kind, ==, HUNCH_GAME_FILE_REPLAY);
      g_assert_cmpstr (puzzle, ==, BOARD);
      g_assert_cmpstr (file->player, ==, "Ada");
      g_assert_cmpint (hunch_game_get_state (file->game), ==, HUNCH_GAME_STATE_WON);
      g_assert_cmpuint (hunch_game_get_elapsed_ms (file->game), ==, 1250);
      g_assert_cmpuint (hunch_game_get_n_moves (file->game), ==, 3);
      g_assert_cmpuint (hunch_game_get_move_time (file->game, 1), ==,
                        g_str_equal (replays[i].spelling, SAMPLE_RMV_2) ? 0 : 500);
      g_assert_cmpuint (clicks.left * 100 + clicks.right * 10 + clicks.chords, ==, 111);
    }
}

static void
test_outcomes (void)
{
  /* A click on the mine. */
  assert_outcome (EVF_3_HEAD ("00") EVF_OPENING "02 000100 0018 0008  03 000164 0018 0008 ff",
                  HUNCH_GAME_STATE_LOST, 256);
  /* The same, let go outside the board, and then the pointer moves on. */
  assert_outcome (EVF_3_HEAD ("00") EVF_OPENING
                  "02 000100 0018 0008  03 000164 0050 0040  01 000264 0000 0000 ff",
                  HUNCH_GAME_STATE_PLAYING, 512);
  /* With Shift the left button chords. */
  assert_outcome (AVF_HEAD AVF_OPENING AVF_FLAG
                  "0b 00 02 08 0a 00 00 18  15 00 02 08 19 00 00 18" AVF_END AVF_LINES,
                  HUNCH_GAME_STATE_WON, 1250);
}

static void
test_question_marks (void)
{
  g_autoptr (HunchGameFile) file =
      open_spelled ("34 00000000 06 04 03 0002 0102 0405 11 00 '[0|]' " AVF_OPENING AVF_FLAG
                        AVF_FLAG AVF_END AVF_LINES,
                    "a.avf");

  g_assert_cmpint (hunch_minehunter_game_get_cell (HUNCH_MINEHUNTER_GAME (file->game), 1).state, ==,
                   HUNCH_CELL_QUESTIONED);
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { "'<b>%s & Zoë 元</b>'", "<b>%s & Zoë 元</b>" },
    { "'Zo' eb", "Zo\ufffd" },
    { "' A' 1b '[2J' 0a 'B '", "A [2J B" },
    { "' '", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *spelling =
          g_strconcat (AVF_HEAD AVF_OPENING AVF_END, cases[i][0], "0d 'Arbiter'", NULL);
      g_autoptr (HunchGameFile) file = open_spelled (spelling, "a.avf");

      g_assert_cmpstr (file->player, ==, cases[i][1]);
    }
}

static void
test_boards (void)
{
  static const char *const boards[] = {
    SAMPLE_MBF,
    "'5x4x2\n.*...\n.....\n.....\n....*\n'",
    "'5x4x2\r\n1*100\r\n11100\r\n00011\r\n0001*\r\nMSG: solved'",
  };
  g_autoptr (HunchGameFile) started =
      open_spelled ("'5x4x2\n.*...\n.....\n.....\nS...*'", "a.mine");
  g_autoptr (HunchGameFile) position = open_spelled ("'4x1x1\n01FH'", "a.mine");
  g_autoptr (HunchGameFile) code = open_spelled ("'Try HUNCH1-700Q9-3780J-XG8SM-4\n'", "a.txt");
  g_autofree char *started_puzzle = describe_puzzle (started->game);

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (HunchGameFile) file = open_spelled (boards[i], "");
      g_autofree char *puzzle = NULL;

      g_assert_cmpint (file->kind, ==, HUNCH_GAME_FILE_BOARD);
      g_assert_cmpuint (hunch_game_get_n_moves (file->game), ==, 0);
      g_assert_false (hunch_game_is_ranked (file->game));
      hunch_minehunter_game_reveal (HUNCH_MINEHUNTER_GAME (file->game), 15);
      puzzle = describe_puzzle (file->game);
      g_assert_cmpstr (puzzle, ==, BOARD);
    }

  g_assert_cmpstr (started_puzzle, ==, BOARD);
  g_assert_cmpint (position->kind, ==, HUNCH_GAME_FILE_POSITION);
  g_assert_cmpint (position->position->clues[1], ==, 1);
  g_assert_cmpint (code->kind, ==, HUNCH_GAME_FILE_CODE);
}

static void
assert_every_cut_is_refused (const char *spelling, const char *name)
{
  g_autoptr (GBytes) whole = spell (spelling);

  for (gsize length = 1; length < g_bytes_get_size (whole); length++)
    {
      g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (whole, NULL), length);

      assert_refused (cut, name, "cut off");
    }
}

static void
test_cut_off (void)
{
  assert_every_cut_is_refused (SAMPLE_MBF, "a.mbf");
  for (guint i = 0; i < G_N_ELEMENTS (replays); i++)
    assert_every_cut_is_refused (replays[i].spelling, replays[i].name);
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "a.avf", "", "empty" },
    { "a.mbf", SAMPLE_MBF "00", "not a Minesweeper" },
    { "a.mbf", "05 04 0002 0100 0503", "do not fit" },
    { "a.mbf", "05 04 0002 0100 0100", "do not fit" },
    { "a.mbf", "65 04 0001 0000", "from 4 to 100" },
    { "a.mbf", "03 04 0001 0000", "from 4 to 100" },
    { "a.mbf", "05 04 0000", "at least one mine" },
    { "a.mine", "'4x4x2\n*...\n....\n....\n....'", "do not fit" },
    { "a.mine", "'4x4x1\n*2..\n....\n....\n....'", "do not fit" },
    { "a.mine", "'4x4x1\nHHHH\n'", "number of rows" },
    { "a.avf", AVF_HEAD AVF_OPENING "77 00 01 00 00 00 00 00" AVF_END AVF_LINES, "damaged" },
    { "a.rmv", "'*rmv' 0003", "newer format" },
    { "a.rmv", "'*rmv' 0001 00000000 0000 0000 0000 0001 0000 0000 00000000 0000 00", "damaged" },
    { "a.evf", "05 80", "newer format" },
    { "a.evf", EVF_3_HEAD ("80") EVF_OPENING "ff", "do not lead to its result" },
    { "a.evf", EVF_3_HEAD ("00") "0d 000000 0000 0000 ff", "damaged" },
    { "a.evf", "03 00 00 04 05 0002 10 000b", "other rules" },
    { "a.evf", "03 00 00 04 05 0002 00 0000 0002 000000" EVF_TEXTS "00" EVF_MINES EVF_EVENTS "ff",
      "damaged" },
    { "a.txt", "'HUNCH1-700Q9-3780J-XG8SM-5'", "typo" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) contents = spell (cases[i][1]);

      assert_refused (contents, cases[i][0], cases[i][2]);
    }
}

static void
test_foreign (void)
{
  static const char *const names[] = { "a.mbf", "a.avf", "a.rmv", "a.evf", "a.png", "a" };
  static const char *const files[] = { "89 'PNG' 0d0a 1a0a 0000000d 'IHDR'", "'<!DOCTYPE html>'",
                                       "00000000 00000000 00000000 00000000" };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    for (guint j = 0; j < G_N_ELEMENTS (names); j++)
      {
        g_autoptr (GBytes) contents = spell (files[i]);

        assert_refused (contents, names[j], "not a Minesweeper");
      }
}

static void
test_limits (void)
{
  g_autoptr (GString) clicks = g_string_new (EVF_3_HEAD ("00"));
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (hunch_game_file_load (endless, NULL, &error));
  g_assert_error (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_PAST_LIMITS);

  for (guint i = 0; i <= HUNCH_MAX_RECORDED_CLICKS; i++)
    g_string_append (clicks, EVF_OPENING);
  contents = spell (clicks->str);
  assert_refused (contents, "a.evf", "50000 clicks");
}

static void
assert_survives_as_evf (HunchGame *game)
{
  HunchMinehunterGame *sweep = HUNCH_MINEHUNTER_GAME (game);
  g_autoptr (GBytes) written = hunch_evf_write (game);
  g_autoptr (HunchGameFile) file = parse (written, "a.evf");
  g_autoptr (HunchPosition) expected = hunch_minehunter_game_dup_position (sweep);
  g_autoptr (HunchPosition) position =
      hunch_minehunter_game_dup_position (HUNCH_MINEHUNTER_GAME (file->game));
  guint n_cells = hunch_field_size_count_cells (&expected->size);

  g_assert_cmpmem (position->clues, n_cells, expected->clues, n_cells);
  g_assert_cmpuint (hunch_game_get_elapsed_ms (file->game), ==, hunch_game_get_elapsed_ms (game));
  if (hunch_game_get_state (game) == HUNCH_GAME_STATE_WON ||
      hunch_minehunter_game_can_take_back (sweep))
    g_assert_cmpint (hunch_game_get_state (file->game), ==, hunch_game_get_state (game));
  else
    g_assert_false (hunch_game_is_over (file->game));
}

static void
test_write (void)
{
  HunchRandom random = hunch_random_from_seed (7);
  guint n_won = 0;

  for (guint i = 0; i < 300; i++)
    {
      HunchMinehunterSettings settings = { { 5, 4, 1 + i % 4 }, HUNCH_STYLE_SWEEP, FALSE, i % 2 };
      g_autoptr (HunchGame) game = HUNCH_GAME (hunch_minehunter_game_new (&settings, i));

      for (guint act = 0; act < 40 && !hunch_game_is_over (game); act++)
        {
          g_assert_false (hunch_evf_can_write (game));
          if (hunch_game_get_state (game) == HUNCH_GAME_STATE_PLAYING)
            hunch_game_set_elapsed_ms (game, hunch_game_get_elapsed_ms (game) + act);
          sample_game_act (game, &random);
        }

      hunch_game_give_up (game);
      assert_survives_as_evf (game);
      n_won += hunch_game_get_state (game) == HUNCH_GAME_STATE_WON;
    }

  g_assert_cmpuint (n_won, >, 20);
}

static void
test_what_cannot_be_written (void)
{
  HunchMinehunterSettings settings = { { 5, 4, 2 }, HUNCH_STYLE_HUNT };
  g_autoptr (HunchGame) hunt = HUNCH_GAME (hunch_minehunter_game_new (&settings, 1));
  g_autoptr (HunchGameFile) file = open_spelled (SAMPLE_EVF_3, "a.evf");

  hunch_game_give_up (hunt);
  g_assert_false (hunch_evf_can_write (hunt));

  g_assert_true (hunch_evf_can_write (file->game));
  hunch_game_set_move_time (file->game, 2, 5 * G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND);
  g_assert_false (hunch_evf_can_write (file->game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game-file/replays", test_replays);
  g_test_add_func ("/game-file/outcomes", test_outcomes);
  g_test_add_func ("/game-file/question-marks", test_question_marks);
  g_test_add_func ("/game-file/names", test_names);
  g_test_add_func ("/game-file/boards", test_boards);
  g_test_add_func ("/game-file/cut-off", test_cut_off);
  g_test_add_func ("/game-file/refusals", test_refusals);
  g_test_add_func ("/game-file/foreign", test_foreign);
  g_test_add_func ("/game-file/limits", test_limits);
  g_test_add_func ("/game-file/write", test_write);
  g_test_add_func ("/game-file/what-cannot-be-written", test_what_cannot_be_written);

  return g_test_run ();
}
