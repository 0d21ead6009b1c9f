/* A slab of wood. CSS gives it its shape and colour, and its grain is in the CSS text colour. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_WOOD (hunch_wood_get_type ())
G_DECLARE_FINAL_TYPE (HunchWood, hunch_wood, HUNCH, WOOD, GtkWidget)

G_END_DECLS
