/* The command of hunch-solve that works on puzzle codes. */

#pragma once

#include "cli/hunch-cli.h"

G_BEGIN_DECLS

gboolean hunch_cli_show (GOptionContext *context, GStrv *args, GError **error);

G_END_DECLS
