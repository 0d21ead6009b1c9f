/* Mastermind's board with its palette and its tools. */

#pragma once

#include "ui/play/hunch-board.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MASTERMIND_BOARD_VIEW (hunch_mastermind_board_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchMastermindBoardView,
                      hunch_mastermind_board_view,
                      HUNCH,
                      MASTERMIND_BOARD_VIEW,
                      HunchBoard)

G_END_DECLS
