/* Runs the hunch-solve that was built, for the tests. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* @arguments are split as a shell would split them. @input, for standard input, may be NULL. */

/* Asserts that the command succeeds with nothing on standard error, and returns its output. */
char *run_cli (const char *arguments, const char *input);

/* Asserts that the command prints no result, exits with @status and says @cause. */
void assert_cli_fails (const char *arguments, const char *input, int status, const char *cause);

G_END_DECLS
