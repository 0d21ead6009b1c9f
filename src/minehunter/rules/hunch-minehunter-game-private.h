/* Shared by the files that make up HunchMinehunterGame. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

struct _HunchMinehunterGame
{
  HunchGame parent_instance;

  HunchMinehunterBoard board;
  GArray *moves;
  HunchRandom random;
  guint hunter;
  guint steps;

  /* Set while a field without guesses is being made for the opening move. */
  GCancellable *preparation;
  HunchMineMove opening;
  GArray *deferred;
};

void hunch_minehunter_game_stop_preparing (HunchMinehunterGame *self);
/* Tells the listeners of a change that is no move. */
void hunch_minehunter_game_emit_change (HunchMinehunterGame *self, const char *property);

G_END_DECLS
