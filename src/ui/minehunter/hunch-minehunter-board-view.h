/* Minehunter's field, with the strip above it. */

#pragma once

#include "ui/play/hunch-board.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_BOARD_VIEW (hunch_minehunter_board_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterBoardView,
                      hunch_minehunter_board_view,
                      HUNCH,
                      MINEHUNTER_BOARD_VIEW,
                      HunchBoard)

G_END_DECLS
