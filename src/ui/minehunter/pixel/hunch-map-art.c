#include "ui/minehunter/pixel/hunch-map-art.h"

#include "ui/minehunter/pixel/hunch-sprites.h"

#include <math.h>

/* Scenery is tried once in each square of this size. */
#define PROP_SPACING 13
#define PROPS_PER_LAND 8
#define SMALL_HEIGHT 19
/* The sea takes this share of the width on each side of the shore. */
#define SEA_PERCENT 9
#define WAVE_LENGTH 5.0
/* From the corner of a flag's tile to the foot of its pole. */
#define FLAG_POLE_X 4
#define FLAG_POLE_Y 13

/* The first of each land is its landmark, which stands only once. */
static const char *const props[HUNCH_N_LANDS][PROPS_PER_LAND] = {
  [HUNCH_LAND_MEADOW] = { "tent", "oak", "oak", "pine", "bush", "daisies", "poppies",
                          "tall-grass" },
  [HUNCH_LAND_SHORE] = { "lighthouse", "palm", "palm", "palm", "starfish", "shell", "crab",
                         "rock" },
  [HUNCH_LAND_CANYON] = { "campfire", "butte", "butte", "butte", "cactus", "cactus", "bones",
                          "rock" },
  [HUNCH_LAND_CAVE] = { "pond", "stalagmites", "stalagmites", "stalagmites", "crystals", "crystals",
                        "mushrooms", "rock" },
  [HUNCH_LAND_SNOW] = { "snowman", "pine", "pine", "pine", "pine", "pine", "pine", "rock" },
};

typedef struct
{
  HunchBrush brush;
  const HunchMapPlan *plan;
  /* Where something stands already. */
  cairo_region_t *taken;
  gboolean has_landmark[HUNCH_N_LANDS];
} Painter;

static HunchLand
find_land (const HunchMapPlan *plan, int y)
{
  HunchLand land = 0;

  while (land + 1 < plan->n_lands && y < plan->tops[land])
    land++;

  return land;
}

static void
draw_ground (Painter *self, int bottom)
{
  const HunchPicture *edge = hunch_picture_find ("land-edge");

  hunch_brush_fill (&self->brush, "meadow", 0, 0, self->plan->width, bottom);
  for (int x = 0; x < self->plan->width; x += hunch_picture_get_width (edge))
    hunch_brush_stamp (&self->brush, edge, x, bottom);
}

/* A bay on each side, which is deepest half way up the land. */
static void
draw_sea (Painter *self, int top, int bottom)
{
  int width = self->plan->width;

  for (int y = top; y < bottom; y++)
    {
      double depth = sqrt (sin (G_PI * (y - top) / (bottom - top))) * width * SEA_PERCENT / 100;
      int reach = (int) (depth + 2 * sin (y / WAVE_LENGTH));
      const GdkRectangle bays[] = { { 0, y, reach, 1 }, { width - reach, y, reach, 1 } };

      for (gsize i = 0; reach > 0 && i < G_N_ELEMENTS (bays); i++)
        {
          int ripple = (int) (hunch_scatter (y, i) % (4 * reach));

          hunch_brush_fill (&self->brush, "water-light", bays[i].x - 2, y, reach + 4, 1);
          hunch_brush_fill (&self->brush, "water", bays[i].x, y, reach, 1);
          if (ripple < reach)
            hunch_brush_fill (&self->brush, "water-light", bays[i].x + ripple, y, 3, 1);
          cairo_region_union_rectangle (self->taken, &bays[i]);
        }
    }
}

static void
draw_path (Painter *self)
{
  for (guint i = 0; i < self->plan->path->len; i++)
    {
      const GdkRectangle *dot = &g_array_index (self->plan->path, GdkRectangle, i);

      self->brush.land = find_land (self->plan, dot->y);
      hunch_brush_fill (&self->brush, "path", dot->x + 1, dot->y, dot->width - 2, dot->height);
      hunch_brush_fill (&self->brush, "path", dot->x, dot->y + 1, dot->width, dot->height - 2);
      cairo_region_union_rectangle (self->taken, dot);
    }
}

static void
draw_summit (Painter *self)
{
  const HunchPicture *summit = hunch_picture_find ("summit");
  GdkRectangle area = { .width = hunch_picture_get_width (summit),
                        .height = hunch_picture_get_height (summit) };

  area.x = self->plan->summit_x - area.width / 2;
  area.y = self->plan->summit_y - area.height;
  hunch_brush_stamp (&self->brush, summit, area.x, area.y);
  cairo_region_union_rectangle (self->taken, &area);
  if (self->plan->summit_has_flag)
    hunch_draw_sprite (&self->brush, HUNCH_SPRITE_FLAG, self->plan->summit_x - FLAG_POLE_X,
                       area.y - FLAG_POLE_Y);
}

static void
try_prop (Painter *self, int column, int row, gboolean wants_small)
{
  guint chance = hunch_scatter (column, row);
  int foot = row * PROP_SPACING + (int) (hunch_scatter (chance, 1) % PROP_SPACING);
  HunchLand land = find_land (self->plan, foot);
  const HunchPicture *picture = hunch_picture_find ("%s", props[land][chance % PROPS_PER_LAND]);
  GdkRectangle area = { .width = hunch_picture_get_width (picture),
                        .height = hunch_picture_get_height (picture) };
  gboolean is_small = area.height < SMALL_HEIGHT;
  gboolean is_landmark = chance % PROPS_PER_LAND == 0;

  area.x =
      column * PROP_SPACING + (int) (hunch_scatter (chance, 0) % PROP_SPACING) - area.width / 2;
  area.y = foot - area.height;
  if (is_small != wants_small || (is_small && hunch_scatter (chance, 2) % 2 != 0) ||
      (is_landmark && self->has_landmark[land]) ||
      cairo_region_contains_rectangle (self->taken, &area) != CAIRO_REGION_OVERLAP_OUT)
    return;

  self->brush.land = land;
  hunch_brush_stamp (&self->brush, picture, area.x, area.y);
  self->has_landmark[land] |= is_landmark;
  cairo_region_union_rectangle (self->taken, &area);
}

static void
scatter_props (Painter *self, gboolean wants_small)
{
  for (int row = 0; row * PROP_SPACING < self->plan->height + PROP_SPACING; row++)
    for (int column = 0; column * PROP_SPACING < self->plan->width; column++)
      try_prop (self, column, row, wants_small);
}

/* The many pieces go into one small image, so that all a frame ever does is enlarge that. */
void
hunch_draw_map (const HunchBrush *brush, const HunchMapPlan *plan)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, plan->width, plan->height);
  Painter painter = {
    .brush = hunch_brush_new (cairo_create (image), brush->theme, 1),
    .plan = plan,
    .taken = cairo_region_create_rectangles ((GdkRectangle *) plan->clearings->data,
                                             (int) plan->clearings->len),
  };

  for (HunchLand land = 0; land < plan->n_lands; land++)
    {
      painter.brush.land = land;
      draw_ground (&painter, land == 0 ? plan->height : plan->tops[land - 1]);
    }

  painter.brush.land = HUNCH_LAND_SHORE;
  if (plan->n_lands > HUNCH_LAND_SHORE)
    draw_sea (&painter, plan->tops[HUNCH_LAND_SHORE], plan->tops[HUNCH_LAND_MEADOW]);
  if (plan->summit_y != 0)
    draw_summit (&painter);
  draw_path (&painter);

  /* The large ones first, or the small would leave them no room. */
  scatter_props (&painter, FALSE);
  scatter_props (&painter, TRUE);

  cairo_region_destroy (painter.taken);
  cairo_destroy (painter.brush.cr);
  hunch_brush_paint (brush, image, 0, 0);
  cairo_surface_destroy (image);
}
