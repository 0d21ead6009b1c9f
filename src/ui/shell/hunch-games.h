/* The two games, as the window and the command line know them. */

#pragma once

#include "core/hunch-game.h"

G_BEGIN_DECLS

typedef struct
{
  /* On the command line, in actions, and as the name of its page. */
  const char *name;
  /* Untranslated. */
  const char *title;
  GType (*get_game_type) (void);
  GType (*get_page_type) (void);
} HunchGameInfo;

/* NULL if there is no game of that name, in any letter case. */
const HunchGameInfo *hunch_games_find (const char *name);
const HunchGameInfo *hunch_games_find_for (HunchGame *game);

G_END_DECLS
