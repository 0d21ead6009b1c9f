/* Composes the scenery of data/art into a landscape of any size, in the brush's land. */

#pragma once

#include "ui/minehunter/pixel/hunch-sheet.h"

G_BEGIN_DECLS

/* Covers width by height user units, opaquely. The meadow starts at the horizon, which is counted
 * in art pixels from the top; trees and other props keep to its sides. With the horizon at the
 * foot there is no meadow. */
void hunch_draw_landscape (const HunchBrush *brush, int width, int height, int horizon);

G_END_DECLS
