/* The small pictures by which a style and a size of field are chosen. */

#pragma once

#include "minehunter/rules/hunch-minehunter-settings.h"
#include "ui/minehunter/pixel/hunch-sheet.h"

G_BEGIN_DECLS

/* The same patch of field as each style shows it. Each picture fills @width by @height, as far as
 * whole pixels allow. */
void hunch_draw_style_vignette (cairo_t *cr, HunchStyle style, int width, int height);
/* A field from far above, to scale with the other sizes. */
void hunch_draw_size_vignette (cairo_t *cr, const HunchFieldSize *size, int width, int height);

G_END_DECLS
