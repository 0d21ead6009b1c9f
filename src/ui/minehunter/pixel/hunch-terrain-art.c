#include "ui/minehunter/pixel/hunch-terrain-art.h"

#define RIPPLE_VARIANTS 3

static void
stamp (const HunchBrush *brush, const char *name, int x, int y)
{
  hunch_brush_stamp (brush, hunch_picture_find ("%s", name), x, y);
}

void
hunch_draw_gap (const HunchBrush *brush, guint column, guint row, HunchSides brinks, int x, int y)
{
  switch (brush->land)
    {
    case HUNCH_LAND_MEADOW:
      hunch_brush_fill (brush, "grass-edge", x, y, HUNCH_TILE_SIZE, HUNCH_TILE_SIZE);
      stamp (brush, "hedge", x, y);
      break;
    case HUNCH_LAND_CAVE:
      stamp (brush, "boulders", x, y);
      break;
    default:
      hunch_brush_fill (brush, "water", x, y, HUNCH_TILE_SIZE, HUNCH_TILE_SIZE);
      hunch_brush_stamp (brush,
                         hunch_picture_find ("ripples-%u", hunch_ground_get_pattern (column, row) %
                                                               RIPPLE_VARIANTS),
                         x, y);
      hunch_draw_rims (brush, "brink", brinks, x, y);
    }
}

void
hunch_draw_fixture (const HunchBrush *brush, HunchGround ground, HunchSides brinks, int x, int y)
{
  if (ground == HUNCH_GROUND_SIGNPOST)
    stamp (brush, brush->land == HUNCH_LAND_CAVE ? "number-torch" : "number-sign", x, y);
  if (ground == HUNCH_GROUND_BRIDGE)
    stamp (brush, brinks & (HUNCH_SIDE_LEFT | HUNCH_SIDE_RIGHT) ? "bridge-down" : "bridge-across",
           x, y);
  if (ground == HUNCH_GROUND_CLIFF || ground == HUNCH_GROUND_LADDER)
    stamp (brush, "cliff-lip", x, y);
  if (ground == HUNCH_GROUND_LADDER)
    stamp (brush, "ladder-top", x, y);
}

void
hunch_draw_cliff_foot (const HunchBrush *brush, HunchGround ground_above, int x, int y)
{
  if (ground_above == HUNCH_GROUND_CLIFF || ground_above == HUNCH_GROUND_LADDER)
    stamp (brush, "cliff-face", x, y);
  if (ground_above == HUNCH_GROUND_LADDER)
    stamp (brush, "ladder-foot", x, y);
}
