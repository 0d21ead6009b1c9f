/* What a Mastermind board says, on screen and to a screen reader. Rows and holes count from 0. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "ui/feedback/hunch-game-text.h"

G_BEGIN_DECLS

/* The answer area counts as a row past the last there can be. */
char *hunch_describe_hole (guint row, guint hole, HunchColor color);
char *hunch_describe_row_pins (guint row, HunchPins pins);
char *hunch_describe_turn (HunchMastermindGame *game, guint row);

/* Every turn so far, and what is being built. */
char *hunch_describe_board (HunchMastermindGame *game);

/* What a player who hides the code is to do next; NULL in other games. */
char *hunch_describe_task (HunchMastermindGame *game);

/* For a HunchGameText. */
void hunch_mastermind_describe_move (HunchGame *game,
                                     gconstpointer move,
                                     guint amount,
                                     HunchPassage *passage);
void hunch_mastermind_describe_refusal (HunchGame *game, guint result, HunchPassage *passage);
void hunch_mastermind_describe_ending (HunchSession *session, HunchPassage *passage);

G_END_DECLS
