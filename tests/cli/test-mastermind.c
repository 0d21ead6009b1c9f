#include "run-cli.h"

static void
assert_prints (const char *arguments, const char *pattern)
{
  g_autofree char *output = run_cli (arguments, NULL);

  if (!g_pattern_match_simple (pattern, output))
    g_assert_cmpstr (output, ==, pattern);
}

static void
test_advise (void)
{
  assert_prints ("advise", "remaining: 1296\nguess: 1123\nexpected: 4.2284\nexact: yes\n");
  assert_prints ("advise --rule classic 1123=0,1", "remaining: 276\n*exact: yes\n");
  assert_prints ("advise --rule=Classic ' 1123 = 0, 1 '", "remaining: 276\n*");
  assert_prints ("advise --no-repeats 1122=0,0", "remaining: 24\n*");
  assert_prints ("advise --pegs 3 --colors 10 900=3,0",
                 "remaining: 1\nguess: 900\nexpected: 1.0000\nexact: yes\n");
  assert_prints ("advise --pegs 5 --colors 8", "remaining: 32768\n*exact: no\n");
}

static void
test_three_black_one_white (void)
{
  assert_prints ("advise 1123=3,1", "remaining: 10\n*");
  assert_cli_fails ("advise --rule classic 1123=3,1", NULL, 1, "“1123=3,1” are impossible");
}

static void
test_strategy (void)
{
  assert_prints ("strategy --colors 5", "total: 2447\nworst: ?\n");
  assert_prints ("strategy --rule classic --method knuth", "total: 5801\nworst: 5\n");
}

static void
test_tree (void)
{
  g_autofree char *output = run_cli ("strategy --rule classic --method knuth --tree", NULL);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (output), "\n", -1);
  g_auto (GStrv) guesses = g_strsplit_set (output, " \n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 1296);
  g_assert_cmpuint (g_strv_length (guesses), ==, 5801);
  /* Knuth's own example, against the secret 3632. */
  g_assert_cmpstr (lines[2 * 216 + 5 * 36 + 2 * 6 + 1], ==, "1122 1344 3526 1462 3632");
  assert_prints ("strategy --pegs 3 --colors 3 --no-repeats --tree",
                 "*123\n*132\n*213\n*231\n*312\n*321\n");
}

static void
test_explain (void)
{
  assert_prints ("explain", "");
  assert_prints ("explain 1122=0,0 3456=1,3 3455=0,4",
                 "step 1: rows 1; steps -; no-pins; pegs of 12 0..0\n"
                 "step 2: rows 2; steps -; all-pins; colours of 3456 4..4\n"
                 "step 3: rows 3; steps -; no-black; peg 1 in 12456, peg 2 in 12356, "
                 "peg 3 in 12346, peg 4 in 12346\n"
                 "*step 5: rows 2; steps 3; blacks-needed; peg 4 in 6\n*");
  assert_prints ("explain --rule classic --pegs 3 --colors 10 000=2,0",
                 "step 1: rows 1; steps -; pin-sum; pegs of 0 2..2\n");
  assert_cli_fails ("explain 1111=0,0 1222=4,0", NULL, 1, "“1222=4,0” contradict");
}

static void
test_bad_input (void)
{
  g_autoptr (GString) endless = g_string_new ("advise");

  assert_cli_fails ("advise 1111=0,0 2345=0,1 1222=4,0", NULL, 1, "“1222=4,0” contradict");
  assert_cli_fails ("advise 1123=4,1", NULL, 1, "impossible");
  assert_cli_fails ("advise 1123", NULL, 2, "such as 1123=0,1");
  assert_cli_fails ("advise ''", NULL, 2, "such as 1123=0,1");
  assert_cli_fails ("advise 1123=0,1,2", NULL, 2, "such as 1123=0,1");
  assert_cli_fails ("advise 1127=0,1", NULL, 2, "--colors 6");
  assert_cli_fails ("advise 112=0,1", NULL, 2, "--pegs 4");
  assert_cli_fails ("advise 11.3=0,1", NULL, 2, "“11.3”");
  assert_cli_fails ("advise --pegs 7", NULL, 2, "--pegs");
  assert_cli_fails ("advise --colors 1", NULL, 2, "--colors");
  assert_cli_fails ("advise --rule modern", NULL, 2, "“modern”");
  assert_cli_fails ("advise --no-repeats --colors 3", NULL, 2, "as many colours as pegs");
  assert_cli_fails ("strategy --method luck", NULL, 2, "“luck”");
  assert_cli_fails ("strategy 1123=0,1", NULL, 2, "Unexpected argument");
  assert_cli_fails ("strategy --pegs 6 --colors 10", NULL, 1, "the limit is 120000");

  for (guint i = 0; i <= 100; i++)
    g_string_append (endless, " 1123=0,1");
  assert_cli_fails (endless->str, NULL, 2, "the limit is 100");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/mastermind/advise", test_advise);
  g_test_add_func ("/cli/mastermind/three-black-one-white", test_three_black_one_white);
  g_test_add_func ("/cli/mastermind/strategy", test_strategy);
  g_test_add_func ("/cli/mastermind/tree", test_tree);
  g_test_add_func ("/cli/mastermind/explain", test_explain);
  g_test_add_func ("/cli/mastermind/bad-input", test_bad_input);
  return g_test_run ();
}
