#include "ui/mastermind/hunch-reply-chart.h"

#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-note-art.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

/* In pixels. */
#define WIDEST_COLUMN 40.0
#define LARGEST_PIN 11.0
#define SHORTEST_BAR 2
#define BAR_ALPHA 0.7

struct _HunchReplyChart
{
  GtkWidget parent_instance;

  HunchCodeReplies replies;
};

G_DEFINE_FINAL_TYPE (HunchReplyChart, hunch_reply_chart, GTK_TYPE_WIDGET)

/* A reply's pins hang under its bar, one below the other, so that a column can be narrow. */
static void
draw_pins (cairo_t *cr, HunchPins pins, guint n_sockets)
{
  cairo_translate (cr, 0, n_sockets);
  hunch_art_add_rounded_box (cr, 1.1, n_sockets + 0.1, 0.6);
  hunch_art_fill (cr, HUNCH_PLATE_RGB, 1);

  for (guint i = 0; i < pins.black + pins.white; i++)
    {
      hunch_art_enter_cell (cr, 0, 2.0 * i + 1 - n_sockets, 1.5);
      hunch_art_draw_pin (cr, i < pins.black);
      cairo_restore (cr);
    }
}

static void
hunch_reply_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const HunchCodeReplies *replies = &HUNCH_REPLY_CHART (widget)->replies;
  g_autofree char *largest = g_strdup_printf ("%u", replies->most_left);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, largest);
  double column = MIN (WIDEST_COLUMN, (double) gtk_widget_get_width (widget) / replies->length);
  double pin = MIN (LARGEST_PIN, 0.8 * column);
  double base = gtk_widget_get_height (widget) - pin * (replies->n_pegs + 0.5);
  double x = (gtk_widget_get_width (widget) - column * (replies->length - 1)) / 2;
  GdkRGBA color = hunch_widget_get_color (widget);
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);
  int text_width, text_height;

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  color.alpha *= BAR_ALPHA;
  for (guint i = 0; i < replies->length; i++, x += column)
    {
      g_autofree char *count = g_strdup_printf ("%u", replies->n_codes[i]);
      double height = SHORTEST_BAR + (base - text_height - SHORTEST_BAR) * replies->n_codes[i] /
                                         replies->most_left;

      gdk_cairo_set_source_rgba (cr, &color);
      cairo_rectangle (cr, x - 0.4 * column, base - height, 0.8 * column, height);
      cairo_fill (cr);
      if (text_width <= column)
        hunch_art_write (cr, widget, count, x, base - height - text_height / 2.0);

      hunch_art_enter_cell (cr, x, base + 0.3 * pin, pin);
      draw_pins (cr, replies->pins[i], replies->n_pegs);
      cairo_restore (cr);
    }

  cairo_destroy (cr);
}

static void
hunch_reply_chart_class_init (HunchReplyChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hunch_reply_chart_snapshot;
  gtk_widget_class_set_css_name (widget_class, "reply-chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hunch_reply_chart_init (HunchReplyChart *self)
{
}

void
hunch_reply_chart_show (HunchReplyChart *self, const HunchCodeReplies *replies)
{
  g_autoptr (GString) text = g_string_new (_ ("Codes left after each reply"));

  for (guint i = 0; i < replies->length; i++)
    {
      g_autofree char *pins = hunch_pins_describe (replies->pins[i]);

      g_string_append_printf (text, "\n%s: %u", pins, replies->n_codes[i]);
    }

  self->replies = *replies;
  hunch_widget_set_accessible_label (GTK_WIDGET (self), text->str);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
