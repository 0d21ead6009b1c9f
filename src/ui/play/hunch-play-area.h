/* A board and its panel, the first and second child: side by side where there is room, otherwise
 * with the panel below. The panel is a GtkScrolledWindow; with vexpand it takes all that it may. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PLAY_AREA (hunch_play_area_get_type ())
G_DECLARE_FINAL_TYPE (HunchPlayArea, hunch_play_area, HUNCH, PLAY_AREA, HunchContainer)

G_END_DECLS
