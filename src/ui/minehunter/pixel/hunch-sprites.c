#include "ui/minehunter/pixel/hunch-sprites.h"

#define MAX_NUMBER (HUNCH_SPRITE_DIGIT_8 - HUNCH_SPRITE_DIGIT_0)
#define GRASS_VARIANTS 8
#define SAND_VARIANTS 4

/* From the badge's corner to that of the digit's tile, whose margin is wider. */
#define BADGE_DIGIT_OFFSET (-2)

#define ODDS_PLATE_HEIGHT 7
#define CURSOR_THICKNESS 2

static const HunchPicture *
get_picture (HunchSprite sprite)
{
  g_autoptr (GEnumClass) sprites = g_type_class_ref (HUNCH_TYPE_SPRITE);

  g_return_val_if_fail (sprite < sprites->n_values, NULL);

  return hunch_picture_find ("%s", sprites->values[sprite].value_nick);
}

HunchSprite
hunch_sprite_for_walk (HunchFacing facing, guint step)
{
  return HUNCH_SPRITE_HUNTER_DOWN_0 + facing * HUNCH_WALK_FRAMES + step % HUNCH_WALK_FRAMES;
}

void
hunch_draw_sprite (const HunchBrush *brush, HunchSprite sprite, int x, int y)
{
  hunch_brush_stamp (brush, get_picture (sprite), x, y);
}

void
hunch_append_sprite (GtkSnapshot *snapshot, HunchSprite sprite, double x, double y, int enlargement)
{
  int side = HUNCH_TILE_SIZE * enlargement;
  int margin = (side - HUNCH_TILE_SIZE) / 2;
  HunchBrush brush = hunch_brush_for_area (
      snapshot, &(GdkRectangle){ (int) x - margin, (int) y - margin, side, side });

  brush.scale = enlargement;
  cairo_translate (brush.cr, x - margin, y - margin);
  hunch_draw_sprite (&brush, sprite, 0, 0);
  cairo_destroy (brush.cr);
}

G_STATIC_ASSERT (GRASS_VARIANTS % SAND_VARIANTS == 0);

guint
hunch_ground_get_pattern (guint column, guint row)
{
  return hunch_scatter (column, row) % GRASS_VARIANTS * 2 + (column + row) % 2;
}

void
hunch_draw_covered_ground (const HunchBrush *brush, guint column, guint row, int x, int y)
{
  guint variant = hunch_scatter (column, row) % GRASS_VARIANTS;

  hunch_brush_fill (brush, (column + row) % 2 == 0 ? "grass" : "grass-alternate", x, y,
                    HUNCH_TILE_SIZE, HUNCH_TILE_SIZE);
  hunch_brush_stamp (brush, hunch_picture_find ("grass-%u", variant), x, y);
}

void
hunch_draw_rims (const HunchBrush *brush, const char *name, HunchSides sides, int x, int y)
{
  static const struct
  {
    HunchSides side;
    const char *name;
  } rims[] = {
    { HUNCH_SIDE_LEFT, "left" },
    { HUNCH_SIDE_RIGHT, "right" },
    { HUNCH_SIDE_BOTTOM, "bottom" },
    { HUNCH_SIDE_TOP, "top" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rims); i++)
    if (sides & rims[i].side)
      hunch_brush_stamp (brush, hunch_picture_find ("%s-%s", name, rims[i].name), x, y);
}

void
hunch_draw_dug_ground (const HunchBrush *brush,
                       guint column,
                       guint row,
                       HunchSides banks,
                       int x,
                       int y)
{
  guint variant = hunch_scatter (column, row) % SAND_VARIANTS;

  hunch_brush_fill (brush, (column + row) % 2 == 0 ? "sand" : "sand-alternate", x, y,
                    HUNCH_TILE_SIZE, HUNCH_TILE_SIZE);
  hunch_brush_stamp (brush, hunch_picture_find ("sand-%u", variant), x, y);
  hunch_draw_rims (brush, "bank", banks, x, y);
}

void
hunch_draw_number_badge (const HunchBrush *brush, guint number, int x, int y)
{
  g_return_if_fail (number <= MAX_NUMBER);

  const HunchPicture *badge = hunch_picture_find ("badge");
  int left =
      x + (HUNCH_TILE_SIZE + HUNCH_BADGE_OVERHANG - hunch_picture_get_width (badge)) * brush->scale;
  int top = y - HUNCH_BADGE_OVERHANG * brush->scale;
  int offset = BADGE_DIGIT_OFFSET * brush->scale;

  hunch_brush_stamp (brush, badge, left, top);
  hunch_draw_sprite (brush, HUNCH_SPRITE_DIGIT_0 + number, left + offset, top + offset);
}

void
hunch_draw_odds (const HunchBrush *brush, guint percent, int x, int y)
{
  g_return_if_fail (percent <= 100);

  /* Three digits leave no room for the sign. */
  char text[sizeof "99%"];
  int length = g_snprintf (text, sizeof text, percent < 100 ? "%u%%" : "%u", percent);
  const HunchPicture *glyphs[sizeof text];
  int width = 1;

  for (int i = 0; i < length; i++)
    {
      glyphs[i] = hunch_picture_find ("tiny-%c", text[i]);
      width += hunch_picture_get_width (glyphs[i]) + 1;
    }

  int left = x + (HUNCH_TILE_SIZE - width) / 2 * brush->scale;
  int top = y + (HUNCH_TILE_SIZE - ODDS_PLATE_HEIGHT - CURSOR_THICKNESS) * brush->scale;

  hunch_brush_fill (brush, "ink", left, top, width, ODDS_PLATE_HEIGHT);
  for (int i = 0; i < length; i++)
    {
      hunch_brush_stamp (brush, glyphs[i], left + brush->scale, top + brush->scale);
      left += (hunch_picture_get_width (glyphs[i]) + 1) * brush->scale;
    }
}

void
hunch_draw_fence (const HunchBrush *brush, guint n_columns, guint n_rows, int x, int y)
{
  int tile = HUNCH_TILE_SIZE * brush->scale;
  int thickness = HUNCH_FENCE_SIZE * brush->scale;
  const int sides_x[] = { x - thickness, x + (int) n_columns * tile };
  const int sides_y[] = { y - thickness, y + (int) n_rows * tile };
  const HunchPicture *across = hunch_picture_find ("fence-across");
  const HunchPicture *down = hunch_picture_find ("fence-down");
  const HunchPicture *corner = hunch_picture_find ("fence-corner");

  for (gsize side = 0; side < G_N_ELEMENTS (sides_x); side++)
    {
      for (int column = 0; column < (int) n_columns; column++)
        hunch_brush_stamp (brush, across, x + column * tile, sides_y[side]);
      for (int row = 0; row < (int) n_rows; row++)
        hunch_brush_stamp (brush, down, sides_x[side], y + row * tile);
      hunch_brush_stamp (brush, corner, sides_x[side], sides_y[0]);
      hunch_brush_stamp (brush, corner, sides_x[side], sides_y[1]);
    }
}
