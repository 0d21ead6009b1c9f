/* Holds a marker, such as the red dot, which glides after it to wherever it is put. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_GLIDER (hunch_glider_get_type ())
G_DECLARE_FINAL_TYPE (HunchGlider, hunch_glider, HUNCH, GLIDER, AdwBin)

/* It is about to be moved by so many pixels. */
void hunch_glider_glide (HunchGlider *self, int dx, int dy);

G_END_DECLS
