/* What a Mastermind board says, on screen and to a screen reader. Rows and holes count from 0. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

/* The answer area counts as a row past the last there can be. */
char *hunch_describe_hole (guint row, guint hole, HunchColor color);
char *hunch_describe_row_pins (guint row, HunchPins pins);
char *hunch_describe_turn (HunchMastermindGame *game, guint row);
char *hunch_describe_draft_hole (HunchMastermindGame *game, guint hole);
/* The row being built. */
char *hunch_describe_draft (HunchMastermindGame *game);
/* Every turn so far, and what is being built. */
char *hunch_describe_board (HunchMastermindGame *game);

/* NULL if there is nothing to say. */
char *hunch_describe_refusal (HunchMastermindGame *game, HunchPegResult result);
/* What a player who hides the code is to do next; NULL in other games. */
char *hunch_describe_task (HunchMastermindGame *game);
/* Returns the heading. */
char *hunch_describe_mastermind_ending (HunchMastermindGame *game, char **details);

G_END_DECLS
