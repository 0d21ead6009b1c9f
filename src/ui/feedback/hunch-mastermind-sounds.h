/* What a game of Mastermind sounds like. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "ui/feedback/hunch-sequencer.h"

G_BEGIN_DECLS

/* Answers each move of the game, for as long as the sequencer lasts. */
void hunch_mastermind_sounds_follow (HunchSequencer *sequencer, HunchMastermindGame *game);

G_END_DECLS
