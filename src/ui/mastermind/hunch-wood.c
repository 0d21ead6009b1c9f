#include "ui/mastermind/hunch-wood.h"

#include "ui/widgets/hunch-widget-utils.h"

#include <math.h>

#define FIBRE_SPACING 9
/* Keeps the grain off the rounded corners. */
#define MARGIN 8
#define KNOT_RADIUS 46.0
#define N_SEGMENTS 24
/* Fibres run lengthwise, so a short image of them can be stretched. It paints faster than paths. */
#define STRETCH 8

struct _HunchWood
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchWood, hunch_wood, GTK_TYPE_WIDGET)

/* How far the fibre through (@x, @y) is pushed aside: it waves a little, and parts round a knot. */
static double
get_sway (double x, double y, double width, double height)
{
  double across = (x - 0.62 * width) / KNOT_RADIUS;
  double down = (y - 0.36 * height) / (2.4 * KNOT_RADIUS);

  return 2.5 * sin (y / 70 + x / 45) +
         11 * tanh (4 * across) * exp (-across * across - down * down);
}

static cairo_surface_t *
draw_grain (int width, int height, GdkRGBA ink)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height / STRETCH + 1);
  cairo_t *cr = cairo_create (image);

  cairo_scale (cr, 1, 1.0 / STRETCH);
  for (int x = 2 * MARGIN; x < width - MARGIN; x += FIBRE_SPACING)
    {
      /* Any figure from 0 to 1 that jumps about from one fibre to the next. */
      double weight = fabs (sin (x * x));

      for (int i = 0; i <= N_SEGMENTS; i++)
        {
          double y = MARGIN + (double) (height - 2 * MARGIN) * i / N_SEGMENTS;

          cairo_line_to (cr, x - 4 * weight + get_sway (x, y, width, height), y);
        }
      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, ink.alpha * (1.2 - 0.8 * weight));
      cairo_set_line_width (cr, 0.8 + 3 * weight * weight * weight);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);
  return image;
}

static void
hunch_wood_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA ink = hunch_widget_get_color (widget);
  cairo_surface_t *grain;
  cairo_t *cr;

  if (ink.alpha == 0)
    return;

  grain = draw_grain (gtk_widget_get_width (widget), gtk_widget_get_height (widget), ink);
  cr = hunch_widget_append_cairo (widget, snapshot);
  cairo_scale (cr, 1, STRETCH);
  cairo_set_source_surface (cr, grain, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (grain);
}

static void
hunch_wood_class_init (HunchWoodClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hunch_wood_snapshot;
  gtk_widget_class_set_css_name (widget_class, "wood");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_wood_init (HunchWood *self)
{
}
