#include "run-cli.h"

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
  g_test_add_func ("/cli/show/refusals", test_refusals);
  g_test_add_func ("/cli/levels", test_levels);

  return g_test_run ();
}
