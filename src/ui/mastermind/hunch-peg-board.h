/* The board, with its tools on one side and the palette on the other. Its size depends on its room
 * and on the game's settings, and on nothing that happens in the game. */

#pragma once

#include "ui/mastermind/hunch-guess-row.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PEG_BOARD (hunch_peg_board_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegBoard, hunch_peg_board, HUNCH, PEG_BOARD, HunchContainer)

/* Shows @game from now on. One that is not @live takes no input. */
void hunch_peg_board_set_game (HunchPegBoard *self, HunchMastermindGame *game, gboolean live);
/* A bit for each row to look at, and for each that something is wrong with. */
void hunch_peg_board_mark_rows (HunchPegBoard *self, guint lit_rows, guint wrong_rows);
HunchGuessRow *hunch_peg_board_get_row (HunchPegBoard *self, guint row);

G_END_DECLS
