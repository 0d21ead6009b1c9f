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

/* What is left to do, in a few words; if the game is not @live, how far it has got. */
char *hunch_describe_task (HunchMastermindGame *game, gboolean live);
/* For the ear. */
char *hunch_describe_peg_move (HunchMastermindGame *game, const HunchPegMove *move);

/* Each of these is NULL if there is nothing to say. */

/* How a player who hides the code stands with it. */
char *hunch_describe_hiding (HunchMastermindGame *game);
/* Why @code cannot be hidden. */
const char *hunch_describe_unfit_code (const HunchCodeRules *rules, const HunchCode *code);

/* For a HunchGameText. */
void hunch_mastermind_describe_move (HunchGame *game,
                                     gconstpointer move,
                                     guint amount,
                                     HunchPassage *passage);
void hunch_mastermind_describe_refusal (HunchGame *game, guint result, HunchPassage *passage);
void hunch_mastermind_describe_ending (HunchSession *session, HunchPassage *passage);

G_END_DECLS
