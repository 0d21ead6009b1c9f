/* The small pictures by which a style and a size of field are chosen. */

#pragma once

#include "minehunter/rules/hunch-minehunter-settings.h"
#include "ui/minehunter/pixel/hunch-sheet.h"

G_BEGIN_DECLS

/* The same patch of field as each style shows it. Each picture fills @widget, as far as whole
 * pixels allow. */
void hunch_draw_style_vignette (cairo_t *cr, GtkWidget *widget, HunchStyle style);
/* A field from far above, to scale with the other sizes. */
void hunch_draw_size_vignette (cairo_t *cr, GtkWidget *widget, const HunchFieldSize *size);

G_END_DECLS
