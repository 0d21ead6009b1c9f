/* Opens the puzzle in a text that the player types, pastes or gives on the command line. */

#pragma once

#include "ui/shell/hunch-navigator.h"

G_BEGIN_DECLS

/* Each starts the puzzle, or says what is wrong with its code. */
void hunch_open_puzzle (HunchNavigator *navigator, const char *text);
void hunch_open_pasted_puzzle (HunchNavigator *navigator);
void hunch_ask_for_puzzle (HunchNavigator *navigator);

G_END_DECLS
