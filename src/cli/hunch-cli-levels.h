/* The command that lists and prints the built-in levels. */

#pragma once

#include "cli/hunch-cli.h"

G_BEGIN_DECLS

gboolean hunch_cli_levels (GOptionContext *context, GStrv *args, GError **error);

G_END_DECLS
