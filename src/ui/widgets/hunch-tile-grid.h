/* Lays its children out in cells of one size: four to a row, or three if those do not fit.
 *
 * Unlike in a GtkFlowBox, the children take the focus themselves, and the arrow keys move it. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_TILE_GRID (hunch_tile_grid_get_type ())
G_DECLARE_FINAL_TYPE (HunchTileGrid, hunch_tile_grid, HUNCH, TILE_GRID, HunchContainer)

G_END_DECLS
