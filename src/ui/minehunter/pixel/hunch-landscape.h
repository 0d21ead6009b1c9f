/* Composes the scenery of data/art into a landscape of any size. */

#pragma once

#include "ui/minehunter/pixel/hunch-sheet.h"

G_BEGIN_DECLS

/* An opaque image, a pixel to an art pixel, so that all a frame ever does is enlarge it. The meadow
 * starts at the horizon, which is counted from the top; trees and other props keep to its sides.
 * With the horizon at the foot there is no meadow. */
cairo_surface_t *
hunch_landscape_new (HunchArtTheme theme, HunchLand land, int width, int height, int horizon);

G_END_DECLS
