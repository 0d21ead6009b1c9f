#include "ui/mastermind/hunch-vector-art.h"

#include <math.h>

void
hunch_art_enter_cell (cairo_t *cr, double x, double y, double side)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  /* A scale of nothing would put the context in error. */
  cairo_scale (cr, MAX (side, 0.01) / 2, MAX (side, 0.01) / 2);
}

void
hunch_art_add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
hunch_art_add_rounded_box (cairo_t *cr, double half_width, double half_height, double radius)
{
  double x = half_width - radius;
  double y = half_height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, G_PI / 2);
  cairo_arc (cr, -x, y, radius, G_PI / 2, G_PI);
  cairo_arc (cr, -x, -y, radius, G_PI, 3 * G_PI / 2);
  cairo_arc (cr, x, -y, radius, 3 * G_PI / 2, 2 * G_PI);
  cairo_close_path (cr);
}

void
hunch_art_add_star (cairo_t *cr, int n_corners, double radius, double other_radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++)
    {
      double angle = 2 * G_PI * i / n_corners;
      double reach = i % 2 == 0 ? radius : other_radius;

      cairo_line_to (cr, reach * sin (angle), -reach * cos (angle));
    }
  cairo_close_path (cr);
}

static double
channel (guint32 rgb, int shift)
{
  return (rgb >> shift & 0xff) / 255.0;
}

void
hunch_art_set_color (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, channel (rgb, 16), channel (rgb, 8), channel (rgb, 0), alpha);
}

void
hunch_art_add_stop (cairo_pattern_t *pattern, double offset, guint32 rgb, double alpha)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, channel (rgb, 16), channel (rgb, 8),
                                     channel (rgb, 0), alpha);
}

void
hunch_art_fill (cairo_t *cr, guint32 rgb, double alpha)
{
  hunch_art_set_color (cr, rgb, alpha);
  cairo_fill (cr);
}

void
hunch_art_fill_with (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
  cairo_fill (cr);
}

void
hunch_art_fill_downwards (cairo_t *cr, double reach, guint32 top, guint32 bottom, double alpha)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (0, -reach, 0, reach);

  hunch_art_add_stop (pattern, 0, top, alpha);
  hunch_art_add_stop (pattern, 1, bottom, alpha);
  hunch_art_fill_with (cr, pattern);
}

void
hunch_art_stroke (cairo_t *cr, guint32 rgb, double width)
{
  hunch_art_set_color (cr, rgb, 1);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}
