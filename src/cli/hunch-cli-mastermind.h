/* The Mastermind commands of hunch-solve. */

#pragma once

#include "cli/hunch-cli.h"

G_BEGIN_DECLS

gboolean hunch_cli_advise (GOptionContext *context, GStrv *args, GError **error);
gboolean hunch_cli_explain (GOptionContext *context, GStrv *args, GError **error);
gboolean hunch_cli_strategy (GOptionContext *context, GStrv *args, GError **error);

G_END_DECLS
