#include "config.h"

#include "ui/mastermind/hunch-codes-chart.h"

#include "mastermind/rules/hunch-mastermind-settings.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define SHORTEST_BAR 3
#define BAR_GAP 3
#define OTHER_BARS_ALPHA 0.55F

struct _HunchCodesChart
{
  GtkWidget parent_instance;

  guint counts[HUNCH_MAX_TRIES + 1];
  guint n_bars;
  guint current;
};

G_DEFINE_FINAL_TYPE (HunchCodesChart, hunch_codes_chart, GTK_TYPE_WIDGET)

void
hunch_codes_chart_show (HunchCodesChart *self, const HunchCodeReview *review, guint step)
{
  g_autoptr (GString) counts = g_string_new (NULL);
  g_autofree char *text_form = NULL;

  self->counts[0] = hunch_code_rules_count_secrets (&review->rules);
  self->n_bars = review->n_steps + 1;
  self->current = step + 1;
  for (guint i = 0; i < review->n_steps; i++)
    self->counts[i + 1] = review->steps[i].n_after;

  for (guint i = 0; i < self->n_bars; i++)
    g_string_append_printf (counts, i == 0 ? "%u" : ", %u", self->counts[i]);
  /* Translators: %s is a list of numbers. */
  text_form = g_strdup_printf (_ ("Codes left, turn by turn: %s"), counts->str);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), text_form);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
snapshot_bar (HunchCodesChart *self, GtkSnapshot *snapshot, guint index)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *count = g_strdup_printf ("%u", self->counts[index]);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, count);
  GdkRGBA color = hunch_widget_get_color (widget);
  int pitch = gtk_widget_get_width (widget) / (int) self->n_bars;
  int height = gtk_widget_get_height (widget);
  /* The turns run the same way as the review's slider. */
  guint column =
      gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? self->n_bars - 1 - index : index;
  graphene_rect_t bar;
  int text_width, text_height, bar_height;

  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  bar_height = SHORTEST_BAR + (int) ((height - text_height - SHORTEST_BAR) *
                                     log (self->counts[index]) / log (self->counts[0]));
  bar = GRAPHENE_RECT_INIT (column * pitch, height - bar_height, pitch - BAR_GAP, bar_height);

  if (text_width <= pitch)
    {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT (bar.origin.x + (bar.size.width - text_width) / 2,
                                          bar.origin.y - text_height));
      gtk_snapshot_append_layout (snapshot, layout, &color);
      gtk_snapshot_restore (snapshot);
    }

  if (index != self->current)
    color.alpha *= OTHER_BARS_ALPHA;
  gtk_snapshot_append_color (snapshot, &color, &bar);
}

static void
hunch_codes_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchCodesChart *self = HUNCH_CODES_CHART (widget);

  for (guint i = 0; i < self->n_bars; i++)
    snapshot_bar (self, snapshot, i);
}

static void
hunch_codes_chart_class_init (HunchCodesChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hunch_codes_chart_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hunch_codes_chart_init (HunchCodesChart *self)
{
}
