#include "config.h"

#include "run-cli.h"

#include <string.h>

static void
test_version (void)
{
  g_autofree char *output = run_cli ("--version", NULL);

  g_assert_cmpstr (output, ==, "hunch-solve " PACKAGE_VERSION "\n");
}

static void
test_help (void)
{
  g_autofree char *output = run_cli ("--help", NULL);

  g_assert_nonnull (strstr (output, "Commands:"));
}

static void
test_bad_command_lines (void)
{
  assert_cli_fails ("", NULL, 2, "A command is missing");
  assert_cli_fails ("%s", NULL, 2, "Unknown command “%s”");
  assert_cli_fails ("--loud", NULL, 2, "--loud");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/usage/version", test_version);
  g_test_add_func ("/usage/help", test_help);
  g_test_add_func ("/usage/bad-command-lines", test_bad_command_lines);
  return g_test_run ();
}
