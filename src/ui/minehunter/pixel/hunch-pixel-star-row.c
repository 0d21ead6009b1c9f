#include "ui/minehunter/pixel/hunch-pixel-star-row.h"

#include "ui/minehunter/pixel/hunch-sprites.h"

struct _HunchPixelStarRow
{
  HunchStarRow parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchPixelStarRow, hunch_pixel_star_row, HUNCH_TYPE_STAR_ROW)

static void
hunch_pixel_star_row_draw_star (HunchStarRow *self, cairo_t *cr, int size, gboolean earned)
{
  const HunchPicture *star = hunch_picture_find (
      "%s-star%s", size % HUNCH_TILE_SIZE == 0 ? "icon" : "small", earned ? "" : "-empty");
  HunchBrush brush =
      hunch_brush_new (cr, HUNCH_ART_THEME_DAY, size / hunch_picture_get_width (star));

  hunch_brush_stamp (&brush, star, 0, 0);
}

static void
hunch_pixel_star_row_class_init (HunchPixelStarRowClass *klass)
{
  HUNCH_STAR_ROW_CLASS (klass)->draw_star = hunch_pixel_star_row_draw_star;
}

static void
hunch_pixel_star_row_init (HunchPixelStarRow *self)
{
}
