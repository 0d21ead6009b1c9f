#include "run-cli.h"

#include "minehunter/rules/hunch-minehunter-game.h"
#include "records/formats/minesweeper/hunch-evf-writer.h"

#include <glib/gstdio.h>

static void
test_mines (void)
{
  g_autofree char *output = run_cli ("show 7x5:6,2, me3fe 62424.", NULL);

  g_assert_cmpstr (output, ==, "7x5x6\n.......\n..*.*..\n....*.S\n.**....\n.....*.\n\n");
}

static void
test_mastermind (void)
{
  g_autofree char *output = run_cli ("show c6p4g10Bm:7fe44132", NULL);

  g_assert_cmpstr (output, ==,
                   "secret: 5321\nrule: classic\npegs: 4\ncolors: 6\ntries: 10\nrepeats: yes\n");
}

static void
test_files (void)
{
  g_autofree char *board = run_cli ("show /dev/stdin", "4x4x1\n*...\n....\n....\n....\n");
  g_autofree char *position = run_cli ("show /dev/stdin", "4x1x1\n 1F?\nMSG: hello\n");

  g_assert_cmpstr (board, ==,
                   "4x4x1\n*...\n....\n....\n....\n\nresult: unplayed\nseconds: 0.000\n3bv: 1\n");
  g_assert_cmpstr (position, ==, "4x1x1\n01HH\n");
  assert_cli_fails ("show /dev/stdin", "Dear diary", 1, "not a Minesweeper board");
  assert_cli_fails ("show missing.avf", NULL, 1, "No such file");
}

static void
test_replay (void)
{
  HunchMinehunterSettings settings = { { 4, 4, 1 }, HUNCH_STYLE_SWEEP };
  g_autoptr (HunchField) field = hunch_field_new (4, 4, (guint8[16]){ [1] = TRUE });
  g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new_puzzle (&settings, field, 15);
  g_autofree char *path = NULL;
  g_autofree char *arguments = NULL;
  g_autofree char *output = NULL;
  g_autoptr (GBytes) replay = NULL;

  hunch_game_set_elapsed_ms (HUNCH_GAME (game), 2050);
  hunch_minehunter_game_reveal (game, 0);
  replay = hunch_evf_write (HUNCH_GAME (game));
  g_close (g_file_open_tmp ("hunch-XXXXXX.evf", &path, NULL), NULL);
  g_file_set_contents (path, g_bytes_get_data (replay, NULL), (gssize) g_bytes_get_size (replay),
                       NULL);

  arguments = g_strdup_printf ("show '%s'", path);
  output = run_cli (arguments, NULL);
  g_remove (path);
  g_assert_cmpstr (output, ==,
                   "4x4x1\n.*..\n....\n....\n...S\n\nresult: won\nseconds: 2.050\n3bv: 2\n"
                   "left: 2\nright: 0\ndouble: 0\n");
}

static void
test_refusals (void)
{
  assert_cli_fails ("show HUNCH1-D00", NULL, 1, "cut off");
  assert_cli_fails ("show", NULL, 2, "--help");
}

static void
test_levels (void)
{
  g_autofree char *list = run_cli ("levels", NULL);
  g_autofree char *field = run_cli ("levels ' Trail-1'", NULL);

  g_assert_true (g_regex_match_simple ("\\A((lesson|logic|trail)-\\S+ .+\n)+\\z", list, 0, 0));
  g_assert_nonnull (strstr (list, "trail-1 Garden Gate\ntrail-2 "));
  g_assert_true (
      g_regex_match_simple ("\\A5x5x4\nS...#\n([.*o#]{5}\n){4}\npar: \\d+\n\\z", field, 0, 0));
  assert_cli_fails ("levels trail-0", NULL, 1, "no level");
  assert_cli_fails ("levels trail-1 trail-2", NULL, 2, "--help");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/show/mines", test_mines);
  g_test_add_func ("/cli/show/mastermind", test_mastermind);
  g_test_add_func ("/cli/show/files", test_files);
  g_test_add_func ("/cli/show/replay", test_replay);
  g_test_add_func ("/cli/show/refusals", test_refusals);
  g_test_add_func ("/cli/levels", test_levels);

  return g_test_run ();
}
