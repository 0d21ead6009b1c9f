/* The trail's map as seen from above: its lands, its path and their scenery. */

#pragma once

#include "ui/minehunter/pixel/hunch-sheet.h"

G_BEGIN_DECLS

/* In art pixels. */
typedef struct
{
  int width;
  int height;
  /* The upper edge of each land. The first land lies at the foot of the map. */
  int tops[HUNCH_N_LANDS];
  guint n_lands;
  /* Of GdkRectangle: the dots that make up the path, and the places that scenery must leave free.
   */
  GArray *path;
  GArray *clearings;
  /* The middle of the foot of the summit, or 0 for a map without one. */
  int summit_x;
  int summit_y;
  gboolean summit_has_flag;
} HunchMapPlan;

void hunch_draw_map (const HunchBrush *brush, const HunchMapPlan *plan);

G_END_DECLS
