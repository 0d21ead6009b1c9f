/* Shows and speaks the tips of a first game, over its board. */

#pragma once

#include "ui/play/hunch-board.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_TIP_VIEW (hunch_tip_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchTipView, hunch_tip_view, HUNCH, TIP_VIEW, HunchSessionView)

/* To be laid over @board, which must outlast it. */
GtkWidget *hunch_tip_view_new (HunchBoard *board);

G_END_DECLS
