#include "ui/mastermind/hunch-peg-art.h"

#include <math.h>

#define PEG_RADIUS 0.76
#define HOLE_RADIUS 0.4
#define PIN_PITCH 0.76
#define PIN_RADIUS 0.3

/* The symbols reach from about -1 to 1. */

static void
add_heart (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0.95);
  cairo_curve_to (cr, -1.7, -0.2, -0.6, -1.35, 0, -0.45);
  cairo_curve_to (cr, 0.6, -1.35, 1.7, -0.2, 0, 0.95);
}

static void
add_square (cairo_t *cr)
{
  hunch_art_add_rounded_box (cr, 0.74, 0.74, 0.16);
}

static void
add_triangle (cairo_t *cr)
{
  cairo_translate (cr, 0, 0.1);
  hunch_art_add_star (cr, 3, 1.1, 1.1);
}

static void
add_five_point_star (cairo_t *cr)
{
  hunch_art_add_star (cr, 10, 1.15, 0.5);
}

static void
add_diamond (cairo_t *cr)
{
  hunch_art_add_star (cr, 4, 1.15, 0.78);
}

static void
add_plus (cairo_t *cr)
{
  hunch_art_add_rounded_box (cr, 0.98, 0.28, 0.12);
  hunch_art_add_rounded_box (cr, 0.28, 0.98, 0.12);
}

static void
add_ring (cairo_t *cr)
{
  hunch_art_add_circle (cr, 0, 0, 0.95);
  cairo_new_sub_path (cr);
  cairo_arc_negative (cr, 0, 0, 0.68, 2 * G_PI, 0);
}

static void
add_crescent (cairo_t *cr)
{
  cairo_rotate (cr, -G_PI / 6);
  cairo_arc (cr, 0.1, 0, 1, G_PI / 3, -G_PI / 3);
  cairo_arc_negative (cr, 0.6, 0, sin (G_PI / 3), -G_PI / 2, G_PI / 2);
}

static void
add_three_dots (cairo_t *cr)
{
  hunch_art_add_circle (cr, 0, -0.6, 0.44);
  hunch_art_add_circle (cr, -0.58, 0.4, 0.44);
  hunch_art_add_circle (cr, 0.58, 0.4, 0.44);
}

static void
add_two_bars (cairo_t *cr)
{
  cairo_rectangle (cr, -0.9, -0.65, 1.8, 0.45);
  cairo_rectangle (cr, -0.9, 0.2, 1.8, 0.45);
}

static const struct
{
  guint32 rgb;
  guint32 symbol_rgb;
  void (*add_symbol) (cairo_t *cr);
} pegs[HUNCH_MAX_COLORS] = {
  [HUNCH_COLOR_RED] = { 0xee3439, HUNCH_WHITE_RGB, add_heart },
  [HUNCH_COLOR_BLUE] = { 0x2b78f5, HUNCH_WHITE_RGB, add_square },
  [HUNCH_COLOR_GREEN] = { 0x3cc459, 0x073a16, add_triangle },
  [HUNCH_COLOR_YELLOW] = { 0xffd524, 0x5c4100, add_five_point_star },
  [HUNCH_COLOR_MAGENTA] = { 0xe03cc4, HUNCH_WHITE_RGB, add_diamond },
  [HUNCH_COLOR_CYAN] = { 0x3fdce8, 0x03454f, add_plus },
  [HUNCH_COLOR_BLANK] = { 0xf7f3ea, 0x5b564c, add_ring },
  [HUNCH_COLOR_ORANGE] = { 0xff9226, 0x4f2200, add_crescent },
  [HUNCH_COLOR_VIOLET] = { 0x9561f2, HUNCH_WHITE_RGB, add_three_dots },
  [HUNCH_COLOR_SLATE] = { 0x738499, HUNCH_WHITE_RGB, add_two_bars },
};

guint32
hunch_peg_get_rgb (HunchColor color)
{
  return pegs[color].rgb;
}

guint32
hunch_peg_get_symbol_rgb (HunchColor color)
{
  return pegs[color].symbol_rgb;
}

void
hunch_art_draw_hole (cairo_t *cr)
{
  cairo_pattern_t *depth = cairo_pattern_create_radial (0, 0.22, 0.05, 0, 0.1, HOLE_RADIUS + 0.1);

  /* A dish, lit on its lower lip, round the hole itself. */
  hunch_art_add_circle (cr, 0, 0, 0.62);
  hunch_art_fill_downwards (cr, 0.5, HUNCH_BLACK_RGB, HUNCH_WHITE_RGB, 0.2);

  hunch_art_add_stop (depth, 0, 0x120a04, 0.62);
  hunch_art_add_stop (depth, 1, 0x0a0502, 0.92);
  hunch_art_add_circle (cr, 0, 0, HOLE_RADIUS);
  hunch_art_fill_with (cr, depth);

  /* A brass eyelet, by which the hole shows on a dark board too. */
  hunch_art_add_circle (cr, 0, 0, HOLE_RADIUS + 0.02);
  hunch_art_stroke (cr, HUNCH_EYELET_RGB, 0.06);
}

void
hunch_art_draw_peg_shadow (cairo_t *cr)
{
  cairo_pattern_t *shadow = cairo_pattern_create_radial (0, 0.12, 0.6, 0, 0.12, 0.88);

  hunch_art_add_stop (shadow, 0, HUNCH_BLACK_RGB, 0.55);
  hunch_art_add_stop (shadow, 1, HUNCH_BLACK_RGB, 0);
  hunch_art_add_circle (cr, 0, 0.12, 0.88);
  hunch_art_fill_with (cr, shadow);
}

void
hunch_art_enter_lifted_cell (cairo_t *cr, double lift)
{
  hunch_art_enter_cell (cr, 0, -0.36 * lift, 2 + 0.4 * lift);
}

void
hunch_art_draw_peg_body (cairo_t *cr, HunchColor color)
{
  cairo_pattern_t *shading = cairo_pattern_create_radial (-0.28, -0.36, 0.04, -0.08, -0.1, 0.9);
  cairo_pattern_t *glint = cairo_pattern_create_linear (0, -0.7, 0, -0.3);

  hunch_art_add_circle (cr, 0, 0, PEG_RADIUS + 0.035);
  hunch_art_fill (cr, HUNCH_RIM_RGB, 1);
  hunch_art_add_circle (cr, 0, 0, PEG_RADIUS - 0.015);
  hunch_art_fill (cr, pegs[color].rgb, 1);

  hunch_art_add_stop (shading, 0, HUNCH_WHITE_RGB, 0.42);
  hunch_art_add_stop (shading, 0.38, HUNCH_WHITE_RGB, 0);
  hunch_art_add_stop (shading, 0.62, HUNCH_BLACK_RGB, 0);
  hunch_art_add_stop (shading, 1, HUNCH_BLACK_RGB, 0.36);
  hunch_art_add_circle (cr, 0, 0, PEG_RADIUS);
  hunch_art_fill_with (cr, shading);

  hunch_art_add_stop (glint, 0, HUNCH_WHITE_RGB, 0.7);
  hunch_art_add_stop (glint, 1, HUNCH_WHITE_RGB, 0);
  cairo_arc (cr, 0, 0, PEG_RADIUS - 0.08, -0.86 * G_PI, -0.22 * G_PI);
  cairo_curve_to (cr, 0.2, -0.52, -0.3, -0.5, -0.61, -0.29);
  hunch_art_fill_with (cr, glint);

  hunch_art_enter_cell (cr, 0, 0.02, 0.7);
  pegs[color].add_symbol (cr);
  hunch_art_fill (cr, pegs[color].symbol_rgb, 1);
  cairo_restore (cr);
}

void
hunch_art_draw_peg (cairo_t *cr, HunchColor color, double lift)
{
  hunch_art_draw_peg_shadow (cr);
  hunch_art_enter_lifted_cell (cr, lift);
  hunch_art_draw_peg_body (cr, color);
  cairo_restore (cr);
}

void
hunch_art_draw_hold_mark (cairo_t *cr)
{
  hunch_art_enter_cell (cr, 0.6, -0.6, 0.76);
  hunch_art_add_circle (cr, 0, 0, 1);
  hunch_art_fill (cr, HUNCH_WHITE_RGB, 1);
  hunch_art_add_circle (cr, 0, 0, 0.85);
  hunch_art_fill (cr, HUNCH_RIM_RGB, 1);

  /* A padlock. */
  cairo_rectangle (cr, -0.42, -0.08, 0.84, 0.56);
  hunch_art_fill (cr, HUNCH_WHITE_RGB, 1);
  cairo_arc (cr, 0, -0.2, 0.26, 0.85 * G_PI, 2.15 * G_PI);
  hunch_art_stroke (cr, HUNCH_WHITE_RGB, 0.16);
  cairo_restore (cr);
}

void
hunch_art_draw_cross_mark (cairo_t *cr)
{
  for (int pass = 0; pass < 2; pass++)
    {
      cairo_move_to (cr, -0.66, -0.66);
      cairo_line_to (cr, 0.66, 0.66);
      cairo_move_to (cr, 0.66, -0.66);
      cairo_line_to (cr, -0.66, 0.66);
      hunch_art_stroke (cr, pass == 0 ? HUNCH_WHITE_RGB : HUNCH_RIM_RGB, pass == 0 ? 0.3 : 0.16);
    }
}

void
hunch_art_draw_sparkles (cairo_t *cr, double flown)
{
  const int n_sparkles = 5;
  double reach = 0.8 + 0.65 * sin (flown * G_PI_2);

  for (int i = 0; i < n_sparkles; i++)
    {
      double angle = G_PI * (i + 0.5) / n_sparkles;

      hunch_art_enter_cell (cr, reach * cos (angle), -reach * sin (angle),
                            (i % 2 == 0 ? 0.62 : 0.42) * sin (flown * G_PI));
      cairo_rotate (cr, flown * G_PI_2);
      hunch_art_add_star (cr, 8, 1.2, 0.5);
      hunch_art_fill (cr, 0x8a5200, 1);
      hunch_art_add_star (cr, 8, 1, 0.36);
      hunch_art_fill (cr, i % 2 == 0 ? HUNCH_GOLD_RGB : HUNCH_WHITE_RGB, 1);
      cairo_restore (cr);
    }
}

static guint
count_pin_columns (guint n_pegs)
{
  return (n_pegs + 1) / 2;
}

double
hunch_art_get_pins_width (guint n_pegs)
{
  return (count_pin_columns (n_pegs) * PIN_PITCH + 0.7) / 2;
}

static void
add_plate (cairo_t *cr, guint n_pegs)
{
  hunch_art_add_rounded_box (cr, hunch_art_get_pins_width (n_pegs) - 0.24, 0.86, 0.26);
}

static void
enter_pin (cairo_t *cr, guint n_pegs, guint index, double size)
{
  guint n_columns = count_pin_columns (n_pegs);

  hunch_art_enter_cell (cr, (index % n_columns - (n_columns - 1) / 2.0) * PIN_PITCH,
                        (index < n_columns ? -0.5 : 0.5) * PIN_PITCH, 2 * PIN_RADIUS * size);
}

/* The two kinds differ in shape as well as shade. */
void
hunch_art_draw_pin (cairo_t *cr, gboolean black)
{
  if (black)
    {
      hunch_art_add_circle (cr, 0, 0, 1);
      hunch_art_fill (cr, HUNCH_BLACK_PIN_RGB, 1);
      hunch_art_add_circle (cr, -0.32, -0.36, 0.24);
      hunch_art_fill (cr, HUNCH_WHITE_RGB, 0.5);
      return;
    }

  hunch_art_add_star (cr, 4, 1.28, 1.28);
  hunch_art_fill (cr, HUNCH_RIM_RGB, 0.7);
  hunch_art_add_star (cr, 4, 1.1, 1.1);
  hunch_art_fill (cr, HUNCH_WHITE_PIN_RGB, 1);
}

static void
draw_sockets_from (cairo_t *cr, guint n_pegs, guint first, double alpha)
{
  for (guint i = first; i < n_pegs; i++)
    {
      enter_pin (cr, n_pegs, i, 0.3);
      hunch_art_add_circle (cr, 0, 0, 1);
      hunch_art_fill (cr, HUNCH_BLACK_RGB, alpha);
      cairo_restore (cr);
    }
}

void
hunch_art_draw_sockets (cairo_t *cr, guint n_pegs)
{
  add_plate (cr, n_pegs);
  hunch_art_fill (cr, HUNCH_EYELET_RGB, 0.35);
  draw_sockets_from (cr, n_pegs, 0, 0.6);
}

static void
fill_plate (cairo_t *cr)
{
  hunch_art_set_color (cr, HUNCH_PLATE_RGB, 1);
  cairo_fill_preserve (cr);
  hunch_art_stroke (cr, 0x474b57, 0.05);
}

void
hunch_art_draw_pins (cairo_t *cr, guint n_pegs, HunchPins pins, double shown)
{
  guint n_pins = pins.black + pins.white;

  add_plate (cr, n_pegs);
  fill_plate (cr);
  draw_sockets_from (cr, n_pegs, (guint) (shown * n_pins), 0.35);

  for (guint i = 0; i < n_pins; i++)
    {
      double fallen = CLAMP (shown * n_pins - i, 0, 1);

      if (fallen == 0)
        break;

      /* It looks larger while it is still above the plate. */
      enter_pin (cr, n_pegs, i, 1.8 - 0.8 * fallen * fallen);
      hunch_art_draw_pin (cr, i < pins.black);
      cairo_restore (cr);
    }
}

void
hunch_art_draw_lone_pin (cairo_t *cr, HunchPins pin)
{
  hunch_art_add_rounded_box (cr, 0.9, 0.9, 0.35);
  fill_plate (cr);
  hunch_art_enter_cell (cr, 0, 0, 1.1);
  if (pin.black + pin.white > 0)
    hunch_art_draw_pin (cr, pin.black > 0);
  else
    {
      hunch_art_add_circle (cr, 0, 0, 0.3);
      hunch_art_fill (cr, HUNCH_BLACK_RGB, 0.35);
    }
  cairo_restore (cr);
}

void
hunch_art_draw_submit (cairo_t *cr, guint n_pegs)
{
  add_plate (cr, n_pegs);
  hunch_art_fill (cr, 0x0d3a80, 1);

  hunch_art_enter_cell (cr, 0, -0.05, 1.88);
  add_plate (cr, n_pegs);
  hunch_art_fill_downwards (cr, 0.86, 0x3f8ef7, 0x1a62d0, 1);
  cairo_move_to (cr, -0.42, 0.04);
  cairo_line_to (cr, -0.12, 0.34);
  cairo_line_to (cr, 0.44, -0.3);
  hunch_art_stroke (cr, HUNCH_WHITE_RGB, 0.22);
  cairo_restore (cr);
}

void
hunch_art_draw_cover (cairo_t *cr, guint n_pegs)
{
  hunch_art_add_rounded_box (cr, n_pegs, 0.97, 0.34);
  hunch_art_fill (cr, 0x1b1740, 1);

  hunch_art_enter_cell (cr, 0, -0.06, 2);
  hunch_art_add_rounded_box (cr, n_pegs - 0.03, 0.88, 0.32);
  hunch_art_fill_downwards (cr, 0.88, 0x5b51c4, 0x342c86, 1);
  hunch_art_add_rounded_box (cr, n_pegs - 0.16, 0.75, 0.22);
  hunch_art_stroke (cr, 0x8f86e8, 0.03);

  for (guint i = 0; i < n_pegs; i++)
    {
      hunch_art_enter_cell (cr, 2.0 * i + 1 - n_pegs, 0, 1);
      cairo_arc (cr, 0, -0.42, 0.46, -G_PI, 0.3 * G_PI);
      cairo_curve_to (cr, 0.08, 0.08, 0, 0.14, 0, 0.32);
      cairo_move_to (cr, 0, 0.85);
      cairo_close_path (cr);
      hunch_art_stroke (cr, HUNCH_GOLD_RGB, 0.28);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}
