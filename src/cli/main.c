/* hunch-solve: the solvers of both games on the command line. */

#include "config.h"

#include "cli/hunch-cli-levels.h"
#include "cli/hunch-cli-mastermind.h"
#include "cli/hunch-cli-mines.h"
#include "cli/hunch-cli-puzzles.h"
#include "cli/hunch-cli.h"
#include "core/hunch-locale.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#define EXIT_USAGE 2

typedef struct
{
  const char *name;
  const char *arguments;
  const char *summary;
  HunchCliCommand run;
} Command;

static const Command commands[] = {
  { "advise", "[GUESS=BLACK,WHITE…]", N_ ("Print the best Mastermind guess"), hunch_cli_advise },
  { "explain", "[GUESS=BLACK,WHITE…]", N_ ("Print the coach’s deductions, step by step"),
    hunch_cli_explain },
  { "strategy", NULL, N_ ("Count the guesses needed for all secrets"), hunch_cli_strategy },
  { "odds", "FILE", N_ ("Print the chance of a mine in each cell of a position"), hunch_cli_odds },
  { "generate", "WxHxM", N_ ("Print random minefields"), hunch_cli_generate },
  { "play", "WxHxM", N_ ("Play games of mines and count the wins"), hunch_cli_play },
  { "show", "CODE|FILE", N_ ("Print the hidden layout of a puzzle code, a board or a replay"),
    hunch_cli_show },
  { "levels", "[ID]", N_ ("List the built-in levels, or print one"), hunch_cli_levels },
  { NULL },
};

static gboolean
run_command (const Command *command, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_auto (GStrv) args = g_strdupv (argv);

  g_option_context_set_summary (context, _ (command->summary));
  return command->run (context, &args, error);
}

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Commands:"));

  for (const Command *command = commands; command->name != NULL; command++)
    g_string_append_printf (text, "\n  %-10s %s", command->name, _ (command->summary));

  return g_string_free (text, FALSE);
}

static const Command *
find_command (const char *name)
{
  for (const Command *command = commands; command->name != NULL; command++)
    if (g_strcmp0 (name, command->name) == 0)
      return command;

  return NULL;
}

static gboolean
run_without_command (int argc, char **argv, GError **error)
{
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version and exit"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  /* Translators: this follows the program's name in the usage line of --help. */
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("COMMAND"));
  g_autofree char *summary = describe_commands ();

  g_option_context_set_summary (context, summary);
  g_option_context_set_description (context, _ ("Each command has a --help of its own."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_set_strict_posix (context, TRUE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (version)
    {
      printf ("hunch-solve %s\n", PACKAGE_VERSION);
      return TRUE;
    }

  if (argc < 2)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("A command is missing"));
  else
    /* Translators: %s is a word from the command line. */
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unknown command “%s”"), argv[1]);
  return FALSE;
}

static gboolean
flush_output (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_IO,
               /* Translators: %s is the system's reason, such as "No space left on device". */
               _ ("Could not write the results: %s"), g_strerror (errno));
  return FALSE;
}

int
main (int argc, char **argv)
{
  const Command *command = argc > 1 ? find_command (argv[1]) : NULL;
  g_autofree char *name = g_strjoin (" ", "hunch-solve", command ? command->name : NULL, NULL);
  g_autoptr (GError) error = NULL;
  gboolean succeeded;

  hunch_locale_init ();
  /* Programs read the results, so their decimal point is the same in every language. */
  setlocale (LC_NUMERIC, "C");
  g_set_prgname (name);

  if (command != NULL)
    succeeded = run_command (command, argv + 1, &error);
  else
    succeeded = run_without_command (argc, argv, &error);
  hunch_cli_clear_progress ();
  if (succeeded && flush_output (&error))
    return EXIT_SUCCESS;

  g_printerr ("%s: %s\n", name, error->message);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_FAILURE;

  /* Translators: %s is the name of the program. */
  g_printerr (_ ("Try “%s --help”.\n"), name);
  return EXIT_USAGE;
}
