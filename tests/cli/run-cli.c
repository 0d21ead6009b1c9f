#include "run-cli.h"

#include <gio/gio.h>
#include <string.h>

static int
spawn (const char *arguments, const char *input, char **output, char **messages)
{
  g_autofree char *program = g_shell_quote (HUNCH_SOLVE);
  g_autofree char *command_line = g_strjoin (" ", program, arguments, NULL);
  GSubprocessFlags flags = G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE;
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;

  g_test_message ("hunch-solve %s", arguments);
  g_shell_parse_argv (command_line, NULL, &argv, &error);
  g_assert_no_error (error);

  if (input != NULL)
    flags |= G_SUBPROCESS_FLAGS_STDIN_PIPE;
  process = g_subprocess_newv ((const char *const *) argv, flags, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input, NULL, output, messages, &error);
  g_assert_no_error (error);

  g_assert_true (g_subprocess_get_if_exited (process));
  return g_subprocess_get_exit_status (process);
}

char *
run_cli (const char *arguments, const char *input)
{
  g_autofree char *messages = NULL;
  char *output = NULL;
  int status = spawn (arguments, input, &output, &messages);

  g_assert_cmpstr (messages, ==, "");
  g_assert_cmpint (status, ==, 0);
  return output;
}

void
assert_cli_fails (const char *arguments, const char *input, int status, const char *cause)
{
  g_autofree char *messages = NULL;
  g_autofree char *output = NULL;
  int actual_status = spawn (arguments, input, &output, &messages);

  g_test_message ("%s", messages);
  g_assert_cmpint (actual_status, ==, status);
  g_assert_cmpstr (output, ==, "");
  g_assert_nonnull (strstr (messages, cause));
}
