/* The "win" actions. */

#pragma once

#include "ui/shell/hunch-navigator.h"

G_BEGIN_DECLS

/* Adds back, instructions, statistics, shortcuts, open-puzzle and paste-puzzle; and these, which
 * take the name of a game:
 *   play        its free game or else its puzzle, if one is under way; otherwise its start screen
 *   resume      the game that was last played, if one is under way; otherwise its start screen
 *   new-game    its start screen
 *   daily       today's puzzle
 *   continue    with a HunchOrigin too: the game in that slot
 */
void hunch_window_actions_add (GActionMap *actions, HunchNavigator *navigator);

G_END_DECLS
