#include "run-cli.h"

#include <glib/gstdio.h>

#define POSITION "4x2x2\n1HHH\nHHHH\n"
#define ODDS                                                                                       \
  "- 0.333333333 0.250000000 0.250000000\n"                                                        \
  "0.333333333 0.333333333 0.250000000 0.250000000\n"

static void
test_odds (void)
{
  g_autofree char *clean = run_cli ("odds -", POSITION);
  g_autofree char *saved = run_cli ("odds -", "\357\273\277\r\n4X2X2\r\n1F?.\r\nMmhH");
  g_autofree char *certain = run_cli ("odds -", "3x1x1\n1HH\n");

  g_assert_cmpstr (clean, ==, ODDS);
  g_assert_cmpstr (saved, ==, ODDS);
  g_assert_cmpstr (certain, ==, "- 1.000000000 0.000000000\n");
}

static void
test_odds_from_a_file (void)
{
  g_autofree char *folder = g_dir_make_tmp ("hunch-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "two words.mine", NULL);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *arguments = g_strconcat ("odds ", quoted, NULL);
  g_autofree char *output = NULL;

  assert_cli_fails (arguments, NULL, 1, "two words.mine: No such file");
  g_assert_true (g_file_set_contents (path, POSITION, -1, NULL));
  output = run_cli (arguments, NULL);
  g_assert_cmpstr (output, ==, ODDS);

  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_odds_refused (void)
{
  assert_cli_fails ("odds", NULL, 2, "An argument is missing");
  assert_cli_fails ("odds a b", NULL, 2, "Unexpected argument “b”");
  assert_cli_fails ("odds .", NULL, 1, "Is a directory");
  assert_cli_fails ("odds /dev/zero", NULL, 1, "too long");
  assert_cli_fails ("odds -", "4x2x2\n1HHH\nHHH\n", 1, "Line 3");
  assert_cli_fails ("odds -", "4x2x2\n4HHH\nHHHH\n", 1, "row 1, column 1");
  assert_cli_fails ("odds -", "101x2x2\n", 1, "from 1 to 100");
}

static void
assert_prints_fields (const char *arguments)
{
  g_autofree char *output = run_cli (arguments, NULL);
  g_autofree char *again = run_cli (arguments, NULL);
  g_auto (GStrv) fields = g_strsplit (output, "\n\n", -1);

  g_assert_cmpstr (output, ==, again);
  g_assert_true (g_regex_match_simple ("\\A(9x5x7\\n([.*S]{9}\\n){5}\\n){2}\\z", output, 0, 0));
  g_assert_cmpstr (fields[0], !=, fields[1]);
  for (guint i = 0; i < 2; i++)
    {
      g_assert_true (g_regex_match_simple ("\\A[^S]*S[^S]*\\z", fields[i], 0, 0));
      g_assert_true (g_regex_match_simple ("\\A[^*]*(\\*[^*]*){7}\\z", fields[i], 0, 0));
    }
}

static void
test_generate (void)
{
  assert_prints_fields ("generate 9x5x7 --count 2 --seed 1");
  assert_prints_fields ("generate --no-guess --count=2 --seed=18446744073709551615 9X5X7");
}

static void
test_generate_refused (void)
{
  assert_cli_fails ("generate 9x9", NULL, 2, "as in 30x16x99");
  assert_cli_fails ("generate 3x9x1", NULL, 2, "from 4 to 100");
  assert_cli_fails ("generate 101x9x1", NULL, 2, "from 4 to 100");
  assert_cli_fails ("generate 4x4x16", NULL, 2, "one safe cell");
  assert_cli_fails ("generate 4x4x0", NULL, 2, "at least one mine");
  assert_cli_fails ("generate 4x4x1 --count 0", NULL, 2, "--count");
  assert_cli_fails ("generate 4x4x1 --seed soon", NULL, 2, "--seed");
  assert_cli_fails ("generate 100x100x9900 --no-guess --seed 1", NULL, 1, "too many mines");
}

static void
test_play (void)
{
  /* The first cell is the only safe one. */
  g_autofree char *certain = run_cli ("play 4x4x15 --games 7", NULL);
  g_autofree char *output = run_cli ("play 9x9x20 --games 20 --seed 1", NULL);
  g_autofree char *again = run_cli ("play 9x9x20 --games 20 --seed 1", NULL);

  g_assert_cmpstr (certain, ==, "games: 7\nwon: 7\n");
  g_assert_true (g_regex_match_simple ("\\Agames: 20\\nwon: ([1-9]|1[0-9])\\n\\z", output, 0, 0));
  g_assert_cmpstr (output, ==, again);
  assert_cli_fails ("play 9x9x10 --games -1", NULL, 2, "--games");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines/odds", test_odds);
  g_test_add_func ("/mines/odds-from-a-file", test_odds_from_a_file);
  g_test_add_func ("/mines/odds-refused", test_odds_refused);
  g_test_add_func ("/mines/generate", test_generate);
  g_test_add_func ("/mines/generate-refused", test_generate_refused);
  g_test_add_func ("/mines/play", test_play);
  return g_test_run ();
}
