/* The two games, as the window and the command line know them. */

#pragma once

#include "ui/play/hunch-game-views.h"

G_BEGIN_DECLS

const HunchGameViews *hunch_games_get (HunchGameKind kind);
/* NULL if there is no game of that name, in any letter case. */
const HunchGameViews *hunch_games_find (const char *name);

G_END_DECLS
