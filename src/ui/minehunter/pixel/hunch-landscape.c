#include "ui/minehunter/pixel/hunch-landscape.h"

#define SKY_BANDS 5
/* A narrower landscape loses props at its sides rather than crowd them into the middle. */
#define MIN_STAGE_WIDTH 220
/* Likewise a lower sky lets clouds sink behind the mountains. */
#define MIN_SKY_HEIGHT 64
/* Small details are scattered one to a square of this size, at most. */
#define SCATTER_SPACING 18
#define MEADOW_DETAILS 10
#define STAR_VARIANTS 6

/* All in art pixels, at a scale of one. */
typedef struct
{
  HunchBrush brush;
  int width;
  int height;
  int horizon;
} Canvas;

/* A picture by the middle of its foot, in percent: across the stage, and down the sky or meadow. */
typedef struct
{
  const char *name;
  int across;
  int down;
} Prop;

/* A strip that is repeated along the horizon. Under a low sky it sinks behind the horizon, to take
 * no more than its share. */
typedef struct
{
  const char *name;
  int percent_of_sky;
} Layer;

/* Lists end with an entry that has no name. */
static const Prop sky_props[] = {
  { "sun", 85, 42 },          { "moon", 85, 38 },
  { "cloud-large", 9, 40 },   { "cloud-small", 27, 17 },
  { "cloud-medium", 72, 50 }, { "cloud-small", 97, 22 },
  { "cloud-medium", 58, 19 }, { "cloud-small", 42, 47 },
  { "birds", 21, 33 },        { NULL },
};

/* From back to front. */
static const Prop meadow_props[] = {
  { "pine", 17, 9 },
  { "pine", 82, 8 },
  { "pine", 99, 13 },
  { "oak", 2, 17 },
  { "pine", 9, 20 },
  { "oak", 91, 21 },
  { "bush", 83, 27 },
  { "tall-grass", 21, 27 },
  { "rails", 97, 33 },
  { "daisies", 77, 38 },
  { "signpost", 85, 45 },
  { "tent", 7, 47 },
  { "campfire", 16, 59 },
  { "pond", 92, 64 },
  { "stump", 4, 64 },
  { "rabbit", 21, 74 },
  { "rock", 84, 76 },
  { "mushrooms", 11, 79 },
  { "poppies", 93, 82 },
  { "tall-grass", 75, 88 },
  { "daisies", 26, 93 },
  { "rock", 17, 96 },
  { "poppies", 69, 99 },
  { "tall-grass", 35, 100 },
  { "bush", 8, 101 },
  { "bush", 88, 101 },
  { "oak", 0, 106 },
  { "pine", 99, 105 },
  { NULL },
};

static const Prop shore_props[] = {
  { "boat", 16, -9 },     { "lighthouse", 90, 10 },
  { "palm", 3, 22 },      { "rock", 82, 14 },
  { "palm", 12, 38 },     { "starfish", 87, 40 },
  { "shell", 20, 55 },    { "palm", 96, 66 },
  { "crab", 7, 68 },      { "campfire", 84, 80 },
  { "starfish", 14, 90 }, { "shell", 72, 96 },
  { "rock", 3, 98 },      { NULL },
};

static const Prop canyon_props[] = {
  { "butte", 6, 14 },
  { "cactus", 84, 14 },
  { "butte", 97, 30 },
  { "cactus", 15, 42 },
  { "rock", 86, 50 },
  { "bones", 6, 62 },
  { "cactus", 94, 78 },
  { "rock", 17, 82 },
  { "butte", 2, 106 },
  { "rock", 76, 98 },
  { NULL },
};

static const Prop cave_props[] = {
  { "stalagmites", 5, 8 },
  { "stalagmites", 93, 10 },
  { "crystals", 15, 20 },
  { "crystals", 85, 32 },
  { "mushrooms", 6, 44 },
  { "rock", 18, 58 },
  { "pond", 93, 66 },
  { "bones", 9, 76 },
  { "mushrooms", 82, 86 },
  { "crystals", 16, 98 },
  { "stalagmites", 3, 102 },
  { "stalagmites", 96, 102 },
  { NULL },
};

static const Prop snow_props[] = {
  { "pine", 16, 9 },  { "pine", 83, 8 },     { "pine", 3, 16 },  { "pine", 95, 20 },
  { "pine", 10, 30 }, { "snowman", 87, 52 }, { "tent", 6, 62 },  { "campfire", 17, 74 },
  { "rock", 82, 78 }, { "rock", 12, 94 },    { "pine", 1, 108 }, { "pine", 97, 104 },
  { NULL },
};

static const struct
{
  Layer layers[5];
  const Prop *props;
} scenes[HUNCH_N_LANDS] = {
  [HUNCH_LAND_MEADOW] = { { { "far-peaks", 70 },
                            { "mountains", 90 },
                            { "hills", 40 },
                            { "forest", 28 } },
                          meadow_props },
  [HUNCH_LAND_SHORE] = { { { "sea", 40 } }, shore_props },
  [HUNCH_LAND_CANYON] = { { { "mesas", 70 } }, canyon_props },
  [HUNCH_LAND_CAVE] = { { { "far-peaks", 70 } }, cave_props },
  [HUNCH_LAND_SNOW] = { { { "far-peaks", 70 }, { "mountains", 90 }, { "hills", 40 } }, snow_props },
};

static void
draw_props (const Canvas *canvas, const Prop *props, int top, int bottom)
{
  int stage = MAX (canvas->width, MIN_STAGE_WIDTH);

  for (const Prop *prop = props; prop->name != NULL; prop++)
    {
      const HunchPicture *picture = hunch_picture_find ("%s", prop->name);
      int x = (canvas->width - stage) / 2 + stage * prop->across / 100;
      int y = top + (bottom - top) * prop->down / 100;

      hunch_brush_stamp (&canvas->brush, picture, x - hunch_picture_get_width (picture) / 2,
                         y - hunch_picture_get_height (picture));
    }
}

/* Repeats a picture from side to side, with one copy in the middle. */
static void
draw_strip (const Canvas *canvas, const HunchPicture *picture, int top)
{
  int width = hunch_picture_get_width (picture);

  for (int x = (canvas->width - width) / 2 % width - width; x < canvas->width; x += width)
    hunch_brush_stamp (&canvas->brush, picture, x, top);
}

/* Fills from the top down with a colour, under the picture that blends it into what is above. */
static void
draw_band (const Canvas *canvas, const char *color, int top)
{
  const HunchPicture *edge = hunch_picture_find ("%s-edge", color);

  hunch_brush_fill (&canvas->brush, color, 0, top, canvas->width, canvas->height - top);
  if (edge != NULL)
    draw_strip (canvas, edge, top - hunch_picture_get_height (edge));
}

/* Half of the squares stay empty. They count from the middle, so resizing moves nothing. */
static void
scatter (const Canvas *canvas, const char *name, guint n_variants, int top, int bottom)
{
  int reach = canvas->width / 2 / SCATTER_SPACING + 1;

  for (int row = 0; top + (row + 1) * SCATTER_SPACING <= bottom; row++)
    for (int column = -reach; column < reach; column++)
      {
        guint chance = hunch_scatter (column, row);
        guint variant = chance % (2 * n_variants);
        int x = column * SCATTER_SPACING + (int) (hunch_scatter (chance, 0) % SCATTER_SPACING);
        int y = row * SCATTER_SPACING + (int) (hunch_scatter (chance, 1) % SCATTER_SPACING);

        if (variant < n_variants)
          hunch_brush_stamp (&canvas->brush, hunch_picture_find ("%s-%u", name, variant),
                             canvas->width / 2 + x, top + y);
      }
}

/* The palette hides the sun at night, and the moon and stars by day. */
static void
draw_sky (const Canvas *canvas)
{
  for (int band = 0; band < SKY_BANDS; band++)
    {
      g_autofree char *color = g_strdup_printf ("sky-%d", band);

      draw_band (canvas, color, canvas->horizon * band / (SKY_BANDS + 1));
    }

  if (canvas->brush.land == HUNCH_LAND_CAVE)
    {
      draw_strip (canvas, hunch_picture_find ("stalactites"), 0);
      return;
    }

  scatter (canvas, "star", STAR_VARIANTS, 0, canvas->horizon);
  draw_props (canvas, sky_props, 0, MAX (canvas->horizon, MIN_SKY_HEIGHT));
}

static void
draw_distance (const Canvas *canvas)
{
  for (const Layer *layer = scenes[canvas->brush.land].layers; layer->name != NULL; layer++)
    {
      const HunchPicture *picture = hunch_picture_find ("%s", layer->name);
      int rise =
          MIN (hunch_picture_get_height (picture), canvas->horizon * layer->percent_of_sky / 100);

      draw_strip (canvas, picture, canvas->horizon - rise);
    }
}

static void
draw_meadow (const Canvas *canvas)
{
  int depth = canvas->height - canvas->horizon;

  draw_band (canvas, "meadow-far", canvas->horizon);
  if (depth <= 0)
    return;

  draw_band (canvas, "meadow", canvas->horizon + depth / 4);
  draw_band (canvas, "meadow-near", canvas->horizon + depth * 3 / 4);
  if (canvas->brush.land == HUNCH_LAND_MEADOW)
    scatter (canvas, "meadow", MEADOW_DETAILS, canvas->horizon, canvas->height + SCATTER_SPACING);
  draw_props (canvas, scenes[canvas->brush.land].props, canvas->horizon, canvas->height);
}

cairo_surface_t *
hunch_landscape_new (HunchArtTheme theme, HunchLand land, int width, int height, int horizon)
{
  Canvas canvas = { .width = width, .height = height, .horizon = horizon };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  canvas.brush = hunch_brush_new (cairo_create (image), theme, 1);
  canvas.brush.land = land;
  draw_sky (&canvas);
  draw_distance (&canvas);
  draw_meadow (&canvas);
  cairo_destroy (canvas.brush.cr);

  return image;
}
