/* Pegs and pins can be seen on every board, and told apart without colour. Needs no display. */

#include "config.h"

#include "contrast.h"
#include "ui/mastermind/hunch-peg-art.h"

/* The smallest cell of a standard board in the narrowest window. */
#define SIDE 32
/* Two pictures differ to the eye if this many pixels differ by a contrast of 3:2 or more. */
#define TELLING_PIXELS 20
#define TELLING_CONTRAST 1.5

typedef struct
{
  const char *name;
  /* On linear red, green and blue; the last three from Machado, Oliveira and Fernandes (2009). */
  double matrix[3][3];
} Vision;

static const Vision visions[] = {
  { "greyscale", { { .2126, .7152, .0722 }, { .2126, .7152, .0722 }, { .2126, .7152, .0722 } } },
  { "red-blind", { { .152, 1.053, -.205 }, { .115, .786, .099 }, { -.004, -.048, 1.052 } } },
  { "green-blind", { { .367, .861, -.228 }, { .280, .673, .047 }, { -.012, .043, .969 } } },
  { "blue-blind", { { 1.256, -.077, -.179 }, { -.078, .931, .148 }, { .005, .691, .304 } } },
};

typedef struct
{
  guint32 pixels[SIDE * SIDE];
} Picture;

static GdkRGBA
from_rgb (guint32 rgb)
{
  return (GdkRGBA){ (rgb >> 16 & 0xff) / 255.F, (rgb >> 8 & 0xff) / 255.F, (rgb & 0xff) / 255.F,
                    1 };
}

static GdkRGBA
read_css_color (const char *sheet, const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PATH "/", sheet, NULL);
  g_autoptr (GBytes) css = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *definition = g_strdup_printf ("@define-color %s #", name);
  const char *found = strstr (g_bytes_get_data (css, NULL), definition);

  g_assert_nonnull (found);
  return from_rgb (g_ascii_strtoull (found + strlen (definition), NULL, 16));
}

static double
contrast_of (guint32 a, guint32 b)
{
  return get_contrast (from_rgb (a), from_rgb (b));
}

static void
assert_pegs_stand_out (GdkRGBA board)
{
  for (HunchColor color = 0; color < HUNCH_MAX_COLORS; color++)
    g_assert_cmpfloat (MAX (get_contrast (from_rgb (hunch_peg_get_rgb (color)), board),
                            get_contrast (from_rgb (HUNCH_RIM_RGB), board)),
                       >=, SHAPE_CONTRAST);
}

static void
test_board_contrast (gconstpointer sheet)
{
  const char *const woods[] = { "wood_light", "wood_dark" };

  for (guint i = 0; i < G_N_ELEMENTS (woods); i++)
    {
      GdkRGBA wood = read_css_color (sheet, woods[i]);

      assert_pegs_stand_out (wood);
      g_assert_cmpfloat (get_contrast (read_css_color (sheet, "wood_ink"), wood), >=,
                         TEXT_CONTRAST);
      g_assert_cmpfloat (get_contrast (read_css_color (sheet, "board_focus_color"), wood), >=,
                         SHAPE_CONTRAST);
      g_assert_cmpfloat (get_contrast (read_css_color (sheet, "board_mark_color"), wood), >=,
                         SHAPE_CONTRAST);
    }

  g_assert_cmpfloat (
      get_contrast (read_css_color (sheet, "accent_color"), read_css_color (sheet, "table_color")),
      >=, TEXT_CONTRAST);
}

/* In high contrast the board is libadwaita's view colour. */
static void
test_high_contrast (void)
{
  assert_pegs_stand_out (from_rgb (0xffffff));
  assert_pegs_stand_out (from_rgb (0x1e1e1e));
}

static void
test_symbols_and_pins (void)
{
  for (HunchColor color = 0; color < HUNCH_MAX_COLORS; color++)
    g_assert_cmpfloat (contrast_of (hunch_peg_get_rgb (color), hunch_peg_get_symbol_rgb (color)),
                       >=, SHAPE_CONTRAST);

  g_assert_cmpfloat (contrast_of (HUNCH_BLACK_PIN_RGB, HUNCH_PLATE_RGB), >=, SHAPE_CONTRAST);
  g_assert_cmpfloat (contrast_of (HUNCH_WHITE_PIN_RGB, HUNCH_PLATE_RGB), >=, SHAPE_CONTRAST);
}

/* Draws the pins if there are any, and otherwise the peg. */
static Picture
draw (HunchColor color, const HunchPins *pins)
{
  Picture picture = { 0 };
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) picture.pixels, CAIRO_FORMAT_RGB24, SIDE, SIDE, SIDE * 4);
  cairo_t *cr = cairo_create (surface);

  hunch_art_set_color (cr, 0xe2b97c, 1);
  cairo_paint (cr);
  hunch_art_enter_cell (cr, SIDE / 2.0, SIDE / 2.0, SIDE);
  if (pins != NULL)
    hunch_art_draw_pins (cr, 4, *pins, 1);
  else if (color == HUNCH_COLOR_NONE)
    hunch_art_draw_hole (cr);
  else
    hunch_art_draw_peg (cr, color, 0);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return picture;
}

static double
see_brightness (const Vision *vision, guint32 pixel)
{
  GdkRGBA color = from_rgb (pixel);
  double linear[] = { linearize (color.red), linearize (color.green), linearize (color.blue) };
  double brightness = 0;

  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      brightness += visions[0].matrix[0][i] * vision->matrix[i][j] * linear[j];

  return MAX (brightness, 0) + 0.05;
}

static void
assert_all_differ (const Vision *vision, const Picture *pictures, guint n_pictures)
{
  for (guint a = 0; a < n_pictures; a++)
    for (guint b = 0; b < a; b++)
      {
        guint n_differing = 0;

        for (guint i = 0; i < SIDE * SIDE; i++)
          {
            double ratio = see_brightness (vision, pictures[a].pixels[i]) /
                           see_brightness (vision, pictures[b].pixels[i]);

            n_differing += MAX (ratio, 1 / ratio) >= TELLING_CONTRAST;
          }
        g_assert_cmpuint (n_differing, >=, TELLING_PIXELS);
      }
}

static void
test_told_apart (gconstpointer vision)
{
  Picture pegs[HUNCH_COLOR_NONE + 1];
  Picture pins[] = {
    draw (HUNCH_COLOR_NONE, &(HunchPins){ 0, 0 }),
    draw (HUNCH_COLOR_NONE, &(HunchPins){ 1, 0 }),
    draw (HUNCH_COLOR_NONE, &(HunchPins){ 0, 1 }),
  };

  for (HunchColor color = 0; color <= HUNCH_COLOR_NONE; color++)
    pegs[color] = draw (color, NULL);

  assert_all_differ (vision, pegs, G_N_ELEMENTS (pegs));
  assert_all_differ (vision, pins, G_N_ELEMENTS (pins));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/peg-art/contrast/light", "style.css", test_board_contrast);
  g_test_add_data_func ("/peg-art/contrast/dark", "css/dark.css", test_board_contrast);
  g_test_add_func ("/peg-art/contrast/high", test_high_contrast);
  g_test_add_func ("/peg-art/contrast/symbols-and-pins", test_symbols_and_pins);
  for (guint i = 0; i < G_N_ELEMENTS (visions); i++)
    {
      g_autofree char *path = g_strconcat ("/peg-art/told-apart/", visions[i].name, NULL);

      g_test_add_data_func (path, &visions[i], test_told_apart);
    }

  return g_test_run ();
}
