/* A still 8-bit landscape that fills any size: day in the light style, night in the dark. */

#pragma once

#include "minehunter/rules/hunch-terrain.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_BACKDROP (hunch_backdrop_get_type ())
G_DECLARE_FINAL_TYPE (HunchBackdrop, hunch_backdrop, HUNCH, BACKDROP, GtkWidget)

void hunch_backdrop_set_land (HunchBackdrop *self, HunchLand land);

/* Spares the backdrop behind @cover, if there is one, from drawing what lies under its @opaque
 * part, until this is called again. */
void hunch_backdrop_spare (GtkWidget *cover, const graphene_rect_t *opaque);

G_END_DECLS
