/* The board and the palette beside it, as large as their room allows. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PEG_BOARD (hunch_peg_board_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegBoard, hunch_peg_board, HUNCH, PEG_BOARD, HunchContainer)

/* Shows @game as it stands. One that is not @live takes no input. */
void hunch_peg_board_update (HunchPegBoard *self,
                             HunchMastermindGame *game,
                             gboolean live,
                             guint lit_rows,
                             guint wrong_rows);

G_END_DECLS
