/* Enlarges its child in a tall window, so that its text and edges grow along with its pictures. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_MAGNIFIER (hunch_magnifier_get_type ())
G_DECLARE_FINAL_TYPE (HunchMagnifier, hunch_magnifier, HUNCH, MAGNIFIER, AdwBin)

G_END_DECLS
