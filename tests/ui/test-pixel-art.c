/* The art itself: complete, legible and crisp. Needs no display. */

#include <math.h>

#include "contrast.h"
#include "records/formats/hunch-field-plan.h"
#include "ui/minehunter/pixel/hunch-landscape.h"
#include "ui/minehunter/pixel/hunch-lettering.h"
#include "ui/minehunter/pixel/hunch-wanderer.h"

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Image, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

static const char *const dug_colors[] = { "sand", "sand-alternate", "sand-speck", NULL };
static const char *const ground_colors[] = {
  "sand",        "sand-alternate", "sand-speck", "grass", "grass-alternate",
  "grass-light", "grass-dark",     NULL,
};

static void
assert_contrast (GdkRGBA color, const char *const *grounds, HunchArtTheme theme, double least)
{
  for (; *grounds != NULL; grounds++)
    g_assert_cmpfloat (get_contrast (color, hunch_palette_get (*grounds, theme)), >=, least);
}

/* Transparent outside the image. */
static guint32
get_pixel (Image *image, int x, int y)
{
  if (x < 0 || y < 0 || x >= cairo_image_surface_get_width (image) ||
      y >= cairo_image_surface_get_height (image))
    return 0;

  cairo_surface_flush (image);
  return ((guint32 *) cairo_image_surface_get_data (
      image))[y * cairo_image_surface_get_width (image) + x];
}

static gboolean
is_opaque (Image *image, int x, int y)
{
  return get_pixel (image, x, y) >> 24 == G_MAXUINT8;
}

static GdkRGBA
get_color (Image *image, int x, int y)
{
  guint32 pixel = get_pixel (image, x, y);

  return (GdkRGBA){ (guint8) (pixel >> 16) / 255.F, (guint8) (pixel >> 8) / 255.F,
                    (guint8) pixel / 255.F, 1 };
}

static Image *
render_sprite (HunchSprite sprite, HunchArtTheme theme, int scale)
{
  Image *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, HUNCH_TILE_SIZE * scale,
                                             HUNCH_TILE_SIZE * scale);
  g_autoptr (cairo_t) cr = cairo_create (image);

  hunch_draw_sprite (&(HunchBrush){ cr, theme, scale }, sprite, 0, 0);
  return image;
}

static void
test_sprites_are_crisp_tiles (void)
{
  g_autoptr (GEnumClass) sprites = g_type_class_ref (HUNCH_TYPE_SPRITE);
  const int scale = 3;

  for (guint sprite = 0; sprite < sprites->n_values; sprite++)
    {
      const HunchPicture *picture = hunch_picture_find ("%s", sprites->values[sprite].value_nick);
      g_autoptr (Image) large = render_sprite (sprite, HUNCH_ART_THEME_DAY, scale);
      Image *small = hunch_picture_get_surface (picture, HUNCH_ART_THEME_DAY);

      g_assert_cmpint (hunch_picture_get_width (picture), ==, HUNCH_TILE_SIZE);
      g_assert_cmpint (hunch_picture_get_height (picture), ==, HUNCH_TILE_SIZE);
      for (int y = 0; y < HUNCH_TILE_SIZE * scale; y++)
        for (int x = 0; x < HUNCH_TILE_SIZE * scale; x++)
          g_assert_cmphex (get_pixel (large, x, y), ==, get_pixel (small, x / scale, y / scale));
    }
}

static void
test_walk_cycle (void)
{
  g_assert_cmpint (hunch_sprite_for_walk (HUNCH_FACING_DOWN, 0), ==, HUNCH_SPRITE_HUNTER_DOWN_0);
  g_assert_cmpint (hunch_sprite_for_walk (HUNCH_FACING_UP, 1), ==, HUNCH_SPRITE_HUNTER_UP_1);
  g_assert_cmpint (hunch_sprite_for_walk (HUNCH_FACING_LEFT, 3), ==, HUNCH_SPRITE_HUNTER_LEFT_3);
  g_assert_cmpint (hunch_sprite_for_walk (HUNCH_FACING_RIGHT, 6), ==, HUNCH_SPRITE_HUNTER_RIGHT_2);
}

/* Checks the sprite's outermost opaque pixels, and returns the colour of one. */
static GdkRGBA
assert_edge_contrast (HunchSprite sprite,
                      const char *const *grounds,
                      HunchArtTheme theme,
                      double least)
{
  g_autoptr (Image) image = render_sprite (sprite, theme, 1);
  GdkRGBA color = { 0 };

  for (int y = 0; y < HUNCH_TILE_SIZE; y++)
    for (int x = 0; x < HUNCH_TILE_SIZE; x++)
      if (is_opaque (image, x, y) && !(is_opaque (image, x - 1, y) && is_opaque (image, x + 1, y) &&
                                       is_opaque (image, x, y - 1) && is_opaque (image, x, y + 1)))
        {
          color = get_color (image, x, y);
          assert_contrast (color, grounds, theme, least);
        }

  g_assert_true (gdk_rgba_is_opaque (&color));
  return color;
}

static void
test_digit_contrast (void)
{
  static const char *const badge_colors[] = { "white", NULL };

  for (HunchArtTheme theme = 0; theme < HUNCH_N_ART_THEMES; theme++)
    {
      GdkRGBA colors[HUNCH_SPRITE_DIGIT_8 - HUNCH_SPRITE_DIGIT_0 + 1];

      for (guint digit = 0; digit < G_N_ELEMENTS (colors); digit++)
        {
          colors[digit] =
              assert_edge_contrast (HUNCH_SPRITE_DIGIT_0 + digit, dug_colors, theme, TEXT_CONTRAST);
          assert_contrast (colors[digit], badge_colors, theme, TEXT_CONTRAST);
          for (guint other = 0; other < digit; other++)
            g_assert_false (gdk_rgba_equal (&colors[digit], &colors[other]));
        }
      assert_contrast (hunch_palette_get ("ink", theme), badge_colors, theme, TEXT_CONTRAST);
    }
}

static void
test_shape_contrast (void)
{
  static const HunchSprite shapes[] = {
    HUNCH_SPRITE_FLAG, HUNCH_SPRITE_WRONG_FLAG, HUNCH_SPRITE_QUESTION,
    HUNCH_SPRITE_MINE, HUNCH_SPRITE_CURSOR,
  };

  for (HunchArtTheme theme = 0; theme < HUNCH_N_ART_THEMES; theme++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
        assert_edge_contrast (shapes[i], ground_colors, theme, SHAPE_CONTRAST);
      for (HunchSprite pose = HUNCH_SPRITE_HUNTER_DOWN_0; pose <= HUNCH_SPRITE_HUNTER_BLINK; pose++)
        assert_edge_contrast (pose, ground_colors, theme, SHAPE_CONTRAST);
      assert_edge_contrast (HUNCH_SPRITE_HINTED, dug_colors, theme, SHAPE_CONTRAST);
    }
}

static void
test_contrast_in_every_land (void)
{
  static const char *const covered[] = { "grass", "grass-alternate" };

  for (HunchLand land = HUNCH_LAND_SHORE; land < HUNCH_N_LANDS; land++)
    for (HunchArtTheme theme = 0; theme < HUNCH_N_ART_THEMES; theme++)
      for (gsize i = 0; i < G_N_ELEMENTS (covered); i++)
        {
          g_autofree char *ground = g_strjoin ("/", hunch_land_names[land], covered[i], NULL);

          assert_edge_contrast (HUNCH_SPRITE_FLAG, (const char *[]){ ground, NULL }, theme,
                                SHAPE_CONTRAST);
        }

  for (HunchArtTheme theme = 0; theme < HUNCH_N_ART_THEMES; theme++)
    for (HunchSprite digit = HUNCH_SPRITE_DIGIT_0; digit <= HUNCH_SPRITE_DIGIT_8; digit++)
      assert_edge_contrast (
          digit,
          (const char *[]){ "snow/sand", "snow/sand-alternate", "gold-light", "hat-light", NULL },
          theme, TEXT_CONTRAST);
}

static void
test_high_contrast_ground (void)
{
  static const char *const covered[] = { "grass", "grass-alternate", "grass-light", "grass-dark" };

  for (gsize i = 0; i < G_N_ELEMENTS (covered); i++)
    assert_contrast (hunch_palette_get (covered[i], HUNCH_ART_THEME_CONTRAST), dug_colors,
                     HUNCH_ART_THEME_CONTRAST, SHAPE_CONTRAST);
}

static void
assert_ink_within (Image *image, cairo_rectangle_int_t bounds)
{
  cairo_region_t *ink = gdk_cairo_region_create_from_surface (image);

  g_assert_false (cairo_region_is_empty (ink));
  cairo_region_subtract_rectangle (ink, &bounds);
  g_assert_true (cairo_region_is_empty (ink));
  cairo_region_destroy (ink);
}

/* Views repaint only what these promise to touch. */
static void
test_overlays_keep_their_bounds (void)
{
  const int tile = HUNCH_TILE_SIZE;
  const int reach = tile + HUNCH_BADGE_OVERHANG;
  g_autoptr (Image) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 3 * tile, 3 * tile);
  g_autoptr (cairo_t) cr = cairo_create (image);
  HunchBrush brush = { cr, HUNCH_ART_THEME_DAY, 1 };

  for (guint percent = 0; percent <= 100; percent++)
    hunch_draw_odds (&brush, percent, tile, tile);
  assert_ink_within (image, (cairo_rectangle_int_t){ tile, tile, tile, tile });

  for (guint number = 0; number <= 8; number++)
    hunch_draw_number_badge (&brush, number, tile, tile);
  assert_ink_within (image,
                     (cairo_rectangle_int_t){ tile, tile - HUNCH_BADGE_OVERHANG, reach, reach });
  g_assert_cmpint (HUNCH_BADGE_OVERHANG, <=, HUNCH_FENCE_SIZE);
}

static void
test_landscape_leaves_no_gap (void)
{
  static const GtkRequisition sizes[] = { { 1, 1 }, { 361, 601 }, { 1501, 90 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Image) image = hunch_landscape_new (HUNCH_ART_THEME_NIGHT, 0, sizes[i].width,
                                                     sizes[i].height, sizes[i].height / 2);

      /* What it misses is black, as the image starts. */
      for (int y = 0; y < sizes[i].height; y++)
        for (int x = 0; x < sizes[i].width; x++)
          g_assert_cmphex (get_pixel (image, x, y) & 0xffffff, >, 0);
    }
}

static void
test_lettering_coverage (void)
{
  static const char *const covered[] = {
    "abcdefghijklmnopqrstuvwxyz 0123456789 .,:!?'’-+×/%()…",
    "äöüß ¡¿áéíñóú àâæçèêëîïôœùûÿ ìò ĳ ąćęłńśźż ãõ ğıİş",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя ґєії",
    "Gagné\u202f!",
    "",
  };
  static const char *const lacking[] = { "マイン", "Score: ٣", "שלום", "a\u030a", "two\nlines" };

  for (gsize i = 0; i < G_N_ELEMENTS (covered); i++)
    {
      g_autoptr (HunchLettering) lettering = hunch_lettering_new (covered[i]);

      g_assert_nonnull (lettering);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (lacking); i++)
    g_assert_null (hunch_lettering_new (lacking[i]));
}

static void
test_lettering_accents (void)
{
  g_autoptr (HunchLettering) plain = hunch_lettering_new ("A");
  g_autoptr (HunchLettering) composed = hunch_lettering_new ("Ä");
  g_autoptr (HunchLettering) decomposed = hunch_lettering_new ("a\u0308");

  g_assert_true (cairo_region_equal (composed->shape, decomposed->shape));
  g_assert_false (cairo_region_equal (composed->shape, plain->shape));
  g_assert_cmpint (composed->width, ==, plain->width);
  g_assert_cmpint (composed->accent_room, >, plain->accent_room);
}

static void
test_patch_numbers (void)
{
  const HunchPatch patch = { { "oF*...*", "*o....o", "..F...." } };

  g_assert_cmpuint (hunch_patch_count_mines_around (&patch, 0, 0), ==, 2);
  g_assert_cmpuint (hunch_patch_count_mines_around (&patch, 1, 1), ==, 4);
  g_assert_cmpuint (hunch_patch_count_mines_around (&patch, 6, 1), ==, 1);
}

static void
test_wanderer_keeps_going (void)
{
  HunchWanderer wanderer = hunch_wanderer_start ();
  guint n_patches = 0;

  for (guint beat = 0; beat < 30000; beat++)
    {
      HunchWanderer before = wanderer;

      hunch_wanderer_advance (&wanderer);
      g_assert_cmpint (ABS (wanderer.x - before.x) + ABS (wanderer.y - before.y), <=, 1);
      g_assert_cmpuint (wanderer.x, <=, (guint) (HUNCH_PATCH_COLUMNS - 1) * HUNCH_TILE_SIZE);
      g_assert_cmpuint (wanderer.y, <=, (guint) (HUNCH_PATCH_ROWS - 1) * HUNCH_TILE_SIZE);
      if (wanderer.activity == HUNCH_WANDERER_LOOKING)
        g_assert_cmpint ((guchar) wanderer.patch
                             .cells[wanderer.y / HUNCH_TILE_SIZE][wanderer.x / HUNCH_TILE_SIZE],
                         ==, HUNCH_PATCH_DUG);
      n_patches += wanderer.activity == HUNCH_WANDERER_CHEERING && wanderer.beats == 0;
    }

  g_assert_cmpuint (n_patches, >=, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pixel/sprites/crisp-tiles", test_sprites_are_crisp_tiles);
  g_test_add_func ("/pixel/sprites/walk-cycle", test_walk_cycle);
  g_test_add_func ("/pixel/sprites/overlay-bounds", test_overlays_keep_their_bounds);
  g_test_add_func ("/pixel/contrast/digits", test_digit_contrast);
  g_test_add_func ("/pixel/contrast/shapes", test_shape_contrast);
  g_test_add_func ("/pixel/contrast/contrast-in-every-land", test_contrast_in_every_land);
  g_test_add_func ("/pixel/contrast/high-contrast-ground", test_high_contrast_ground);
  g_test_add_func ("/pixel/landscape/no-gap", test_landscape_leaves_no_gap);
  g_test_add_func ("/pixel/lettering/coverage", test_lettering_coverage);
  g_test_add_func ("/pixel/lettering/accents", test_lettering_accents);
  g_test_add_func ("/pixel/patch/numbers", test_patch_numbers);
  g_test_add_func ("/pixel/wanderer/keeps-going", test_wanderer_keeps_going);

  return g_test_run ();
}
