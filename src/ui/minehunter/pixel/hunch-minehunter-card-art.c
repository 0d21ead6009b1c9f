#include "ui/minehunter/pixel/hunch-minehunter-card-art.h"

#include <math.h>

#include "ui/minehunter/pixel/hunch-landscape.h"
#include "ui/minehunter/pixel/hunch-patch.h"

/* The scale is the largest that still shows this many art pixels. */
#define VIEW_WIDTH 96
#define VIEW_HEIGHT 66
#define MIN_SCALE 2

#define VISIBLE_ROWS 2
#define HUNTER_COLUMN 3
#define HUNTER_ROW 0
#define MINE_COLUMN 4
#define MINE_ROW 1

static const GtkRequisition minimum_size = { 150, 110 };
static const GtkRequisition natural_size = { 340, 220 };

static const HunchPatch patch = { {
    ".Fooo.F",
    "..oo*..",
    ".......",
} };

struct _HunchMinehunterCardArt
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterCardArt, hunch_minehunter_card_art, GTK_TYPE_WIDGET)

/* The patch lies in the middle, and plain grass goes on to both sides. */
static void
draw_field (const HunchBrush *brush, int width, int top)
{
  int tile = HUNCH_TILE_SIZE * brush->scale;
  int left = (width / brush->scale - HUNCH_PATCH_COLUMNS * HUNCH_TILE_SIZE) / 2 * brush->scale;
  int hunter_x = left + HUNTER_COLUMN * tile;
  int hunter_y = top + HUNTER_ROW * tile;

  for (int row = 0; row < VISIBLE_ROWS; row++)
    for (int column = -left / tile - 1; left + column * tile < width; column++)
      hunch_draw_covered_ground (brush, column, row, left + column * tile, top + row * tile);

  hunch_draw_patch (brush, &patch, left, top);
  hunch_draw_sprite (brush, HUNCH_SPRITE_MINE, left + MINE_COLUMN * tile, top + MINE_ROW * tile);
  hunch_draw_sprite (brush, HUNCH_SPRITE_HUNTER_IDLE, hunter_x, hunter_y);
  hunch_draw_number_badge (brush,
                           hunch_patch_count_mines_around (&patch, HUNTER_COLUMN, HUNTER_ROW),
                           hunter_x, hunter_y);
}

static void
hunch_minehunter_card_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = MAX (MIN_SCALE, MIN (width / VIEW_WIDTH, height / VIEW_HEIGHT));
  int field_top = (height + scale - 1) / scale - VISIBLE_ROWS * HUNCH_TILE_SIZE;
  HunchBrush brush =
      hunch_brush_for_widget (widget, snapshot, hunch_art_theme_for_scenery (), scale);
  cairo_surface_t *landscape = hunch_landscape_new (
      brush.theme, brush.land, (width + scale - 1) / scale, field_top, field_top);

  hunch_brush_make_pixels_whole (&brush, widget, ceil);
  hunch_brush_paint (&brush, landscape, 0, 0);
  cairo_surface_destroy (landscape);
  draw_field (&brush, width, field_top * scale);
  cairo_destroy (brush.cr);
}

static void
hunch_minehunter_card_art_measure (GtkWidget *widget,
                                   GtkOrientation orientation,
                                   int for_size,
                                   int *minimum,
                                   int *natural,
                                   int *minimum_baseline,
                                   int *natural_baseline)
{
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = is_width ? minimum_size.width : minimum_size.height;
  *natural = is_width ? natural_size.width : natural_size.height;
}

static void
hunch_minehunter_card_art_class_init (HunchMinehunterCardArtClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = hunch_minehunter_card_art_measure;
  widget_class->snapshot = hunch_minehunter_card_art_snapshot;

  gtk_widget_class_set_css_name (widget_class, "cardart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_minehunter_card_art_init (HunchMinehunterCardArt *self)
{
  hunch_art_theme_watch (GTK_WIDGET (self));
}
