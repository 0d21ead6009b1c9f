/* The commands of hunch-solve that work on minefields. */

#pragma once

#include "cli/hunch-cli.h"

G_BEGIN_DECLS

gboolean hunch_cli_odds (GOptionContext *context, GStrv *args, GError **error);
gboolean hunch_cli_generate (GOptionContext *context, GStrv *args, GError **error);
gboolean hunch_cli_play (GOptionContext *context, GStrv *args, GError **error);

G_END_DECLS
