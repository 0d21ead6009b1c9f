/* What a game of Minehunter sounds like. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "ui/feedback/hunch-sequencer.h"

G_BEGIN_DECLS

/* Answers each move of the game, for as long as the sequencer lasts. */
void hunch_minehunter_sounds_follow (HunchSequencer *sequencer, HunchMinehunterGame *game);

G_END_DECLS
