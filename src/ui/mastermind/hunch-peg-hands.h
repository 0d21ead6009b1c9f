/* The actions by which pegs and pins are set in a game. Pointer, keys and pad all go through them.
 */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

/* The row that the answer area's holes name in actions. They take the pegs of a player who hides
 * the code. */
#define HUNCH_ANSWER_ROW HUNCH_MAX_TRIES

/* The parameter of the action "drop": colour, source row and hole, target row and hole. */
#define HUNCH_PEG_DROP_TYPE "(uuuuu)"

#define HUNCH_TYPE_PEG_HANDS (hunch_peg_hands_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegHands, hunch_peg_hands, HUNCH, PEG_HANDS, GObject)

/* Adds the actions to @map, which widgets must find as "game". */
HunchPegHands *hunch_peg_hands_new (GActionMap *map);
/* Without a game the actions are off. */
void hunch_peg_hands_set_game (HunchPegHands *self, HunchMastermindGame *game);

G_END_DECLS
