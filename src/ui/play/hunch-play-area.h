/* A board, its status line and its panel, which are its three children. The board's place depends
 * only on the room and on the board's aspect, never on what the other two show. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PLAY_AREA (hunch_play_area_get_type ())
G_DECLARE_FINAL_TYPE (HunchPlayArea, hunch_play_area, HUNCH, PLAY_AREA, HunchContainer)

/* The width that suits the board, over the height. */
void hunch_play_area_set_shape (HunchPlayArea *self, double aspect, gboolean has_tall_panel);

G_END_DECLS
