/* One figure of the statistics, with its caption. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_FIGURE_TILE (hunch_figure_tile_get_type ())
G_DECLARE_FINAL_TYPE (HunchFigureTile, hunch_figure_tile, HUNCH, FIGURE_TILE, GtkFlowBoxChild)

void hunch_figure_tile_show (HunchFigureTile *self, const char *caption, const char *figure);

G_END_DECLS
