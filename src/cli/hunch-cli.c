#include "config.h"

#include "cli/hunch-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define NO_PROGRESS (-1)

static int shown_percent = NO_PROGRESS;

gboolean
hunch_cli_parse (GOptionContext *context,
                 const GOptionEntry *entries,
                 GStrv *args,
                 guint min_arguments,
                 guint max_arguments,
                 GError **error)
{
  guint n_arguments;

  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, args, error))
    return FALSE;

  n_arguments = g_strv_length (*args) - 1;
  if (n_arguments < min_arguments)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("An argument is missing"));
  else if (n_arguments > max_arguments)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 /* Translators: %s is a word from the command line. */
                 _ ("Unexpected argument “%s”"), (*args)[max_arguments + 1]);

  return n_arguments >= min_arguments && n_arguments <= max_arguments;
}

gboolean
hunch_cli_parse_number (const char *option,
                        const char *text,
                        guint64 min,
                        guint64 max,
                        guint64 *number,
                        GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, &cause))
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", option, cause->message);
  return FALSE;
}

void
hunch_cli_show_progress (double fraction)
{
  int percent = (int) (100 * CLAMP (fraction, 0, 1));

  if (percent == shown_percent || !isatty (STDERR_FILENO))
    return;

  shown_percent = percent;
  g_printerr ("\r%3d%%", percent);
}

void
hunch_cli_clear_progress (void)
{
  if (shown_percent != NO_PROGRESS)
    g_printerr ("\r    \r");
  shown_percent = NO_PROGRESS;
}

void
hunch_cli_print_field (const HunchField *field, guint first_cell)
{
  const HunchFieldSize *size = hunch_field_get_size (field);

  printf ("%ux%ux%u\n", size->width, size->height, size->n_mines);
  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      if (cell == first_cell)
        putchar ('S');
      else
        putchar (hunch_field_has_mine (field, cell) ? '*' : '.');

      if ((cell + 1) % size->width == 0)
        putchar ('\n');
    }
}
