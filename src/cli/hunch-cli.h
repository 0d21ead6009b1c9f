/* What the commands of hunch-solve share. */

#pragma once

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

/* A command is given its own name as args[0], and a context that holds its help text. An error
 * in G_OPTION_ERROR is a fault in the command line, and makes the exit status 2 instead of 1. */
typedef gboolean (*HunchCliCommand) (GOptionContext *context, GStrv *args, GError **error);

/* Takes the options out of @args, and checks how many arguments follow the command's name.
 * @entries may be NULL. */
gboolean hunch_cli_parse (GOptionContext *context,
                          const GOptionEntry *entries,
                          GStrv *args,
                          guint min_arguments,
                          guint max_arguments,
                          GError **error);

/* Reads the value of @option. A NULL @text, for an option not given, leaves @number alone. */
gboolean hunch_cli_parse_number (const char *option,
                                 const char *text,
                                 guint64 min,
                                 guint64 max,
                                 guint64 *number,
                                 GError **error);

/* Shows a percentage on standard error if that is a terminal. Clear it before printing. */
void hunch_cli_show_progress (double fraction);
void hunch_cli_clear_progress (void);

/* Prints WxHxM, then rows of ".", "*" and an "S" for @first_cell, which may be HUNCH_NO_CELL. */
void hunch_cli_print_field (const HunchField *field, guint first_cell);

G_END_DECLS
