#include "config.h"

#include "ui/shell/hunch-games.h"

#include "mastermind/rules/hunch-mastermind-game.h"
#include "minehunter/rules/hunch-minehunter-game.h"
#include "ui/mastermind/hunch-mastermind-page.h"
#include "ui/minehunter/hunch-minehunter-page.h"

#include <glib/gi18n.h>

static const HunchGameInfo games[] = {
  { "mastermind", N_ ("Mastermind"), hunch_mastermind_game_get_type,
    hunch_mastermind_page_get_type },
  { "minehunter", N_ ("Minehunter"), hunch_minehunter_game_get_type,
    hunch_minehunter_page_get_type },
};

const HunchGameInfo *
hunch_games_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    if (g_ascii_strcasecmp (name, games[i].name) == 0)
      return &games[i];

  return NULL;
}

const HunchGameInfo *
hunch_games_find_for (HunchGame *game)
{
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    if (G_OBJECT_TYPE (game) == games[i].get_game_type ())
      return &games[i];

  g_return_val_if_reached (NULL);
}
