/* A level's stars in pixel art. The size should be a multiple of 16, or else of 9. */

#pragma once

#include "ui/widgets/hunch-star-row.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PIXEL_STAR_ROW (hunch_pixel_star_row_get_type ())
G_DECLARE_FINAL_TYPE (HunchPixelStarRow, hunch_pixel_star_row, HUNCH, PIXEL_STAR_ROW, HunchStarRow)

G_END_DECLS
