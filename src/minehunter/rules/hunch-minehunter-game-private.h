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
  HunchClassicMouse mouse;
  /* Kept only on a designed field. */
  HunchTracks tracks;
  gboolean flag_in_hand;

  HunchMineResult hint_check;

  HunchMineMove opening;
  /* The input that came after it, while a field without guesses is being made for it. */
  GArray *deferred;
};

void hunch_minehunter_game_stop_preparing (HunchMinehunterGame *self);

G_END_DECLS
