#include "ui/shell/hunch-games.h"

#include "ui/mastermind/hunch-mastermind-views.h"
#include "ui/minehunter/hunch-minehunter-views.h"

const HunchGameViews *
hunch_games_get (HunchGameKind kind)
{
  return kind == HUNCH_GAME_KIND_MASTERMIND ? &hunch_mastermind_views : &hunch_minehunter_views;
}

const HunchGameViews *
hunch_games_find (const char *name)
{
  for (HunchGameKind kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    if (g_ascii_strcasecmp (name, hunch_game_kind_get_name (kind)) == 0)
      return hunch_games_get (kind);

  return NULL;
}
