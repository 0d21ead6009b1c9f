#include "ui/minehunter/pixel/hunch-vignette.h"

#include <math.h>

#include "ui/minehunter/pixel/hunch-patch.h"

#define N_COLUMNS 3
#define N_ROWS 2
#define HUNTER_COLUMN 1
#define HUNTER_ROW 1

#define LARGEST_CELL 3
#define FENCE 2

static const HunchPatch patch = { {
    "Fo*....",
    "ooo*...",
    "...*...",
} };

void
hunch_draw_style_vignette (cairo_t *cr, GtkWidget *widget, HunchStyle style)
{
  int scale = gtk_widget_get_width (widget) / N_COLUMNS / HUNCH_TILE_SIZE;
  int tile = HUNCH_TILE_SIZE * scale;
  HunchBrush brush = hunch_brush_new (cr, hunch_art_theme_for_field (), scale);

  hunch_brush_make_pixels_whole (&brush, widget, floor);
  cairo_rectangle (cr, 0, 0, N_COLUMNS * tile, N_ROWS * tile);
  cairo_clip (cr);
  hunch_draw_patch (&brush, &patch, 0, 0);
  if (!hunch_style_get_rules (style)->numbers_stay)
    {
      hunch_draw_sprite (&brush, HUNCH_SPRITE_HUNTER_IDLE, HUNTER_COLUMN * tile, HUNTER_ROW * tile);
      hunch_draw_number_badge (&brush,
                               hunch_patch_count_mines_around (&patch, HUNTER_COLUMN, HUNTER_ROW),
                               HUNTER_COLUMN * tile, HUNTER_ROW * tile);
      return;
    }

  for (int row = 0; row < N_ROWS; row++)
    for (int column = 0; column < N_COLUMNS; column++)
      if (patch.cells[row][column] == HUNCH_PATCH_DUG)
        hunch_draw_sprite (
            &brush, HUNCH_SPRITE_DIGIT_0 + hunch_patch_count_mines_around (&patch, column, row),
            column * tile, row * tile);
}

/* One corner is dug, with a few flags along its rim. */
static const char *
pick_color (const HunchFieldSize *size, guint column, guint row)
{
  guint rim = (size->width + size->height) * 2 / 5;
  guint distance = column + row + hunch_scatter (column / 2, row / 2) % 3;

  if (distance <= rim)
    return "sand";
  if (distance <= rim + 2 && hunch_scatter (row, column) % 4 == 0)
    return "red";

  return (column + row) % 2 == 0 ? "grass" : "grass-dark";
}

void
hunch_draw_size_vignette (cairo_t *cr, GtkWidget *widget, const HunchFieldSize *size)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  HunchBrush brush = hunch_brush_new (cr, hunch_art_theme_for_field (), 1);
  double room = MIN ((double) (width - 2 * FENCE) / size->width,
                     (double) (height - 2 * FENCE) / size->height);
  double cell = room >= 1 ? MIN ((int) room, LARGEST_CELL) : room;
  /* A field with more cells than there are pixels is drawn as a smaller one of its shape. */
  HunchFieldSize drawn = { MAX (1, (guint) (size->width * MIN (cell, 1))),
                           MAX (1, (guint) (size->height * MIN (cell, 1))) };
  int side = MAX (1, (int) cell);
  int x = (width - (int) drawn.width * side) / 2;
  int y = (height - (int) drawn.height * side) / 2;

  hunch_brush_make_pixels_whole (&(HunchBrush){ .cr = cr, .scale = side }, widget, floor);
  hunch_brush_fill (&brush, "ink", x - FENCE, y - FENCE, (int) drawn.width * side + 2 * FENCE,
                    (int) drawn.height * side + 2 * FENCE);
  for (int row = 0; row < (int) drawn.height; row++)
    for (int column = 0; column < (int) drawn.width; column++)
      hunch_brush_fill (&brush, pick_color (&drawn, column, row), x + column * side, y + row * side,
                        side, side);
}
