/* Painted cells, kept by how they look. A flood changes thousands of cells into a few dozen looks,
 * and copying one is far quicker than painting it. */

#pragma once

#include "ui/minehunter/hunch-cell-look.h"

G_BEGIN_DECLS

typedef struct HunchTileCache HunchTileCache;

HunchTileCache *hunch_tile_cache_new (void);
void hunch_tile_cache_free (HunchTileCache *self);

/* Puts the cell of that column and row at (@x, @y) in @image, a pixel to an art pixel. */
void hunch_tile_cache_copy (HunchTileCache *self,
                            const HunchCellLook *look,
                            HunchArtTheme theme,
                            guint column,
                            guint row,
                            cairo_surface_t *image,
                            int x,
                            int y);

G_END_DECLS
