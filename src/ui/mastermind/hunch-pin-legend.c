#include "config.h"

#include "ui/mastermind/hunch-pin-legend.h"

#include "ui/mastermind/hunch-pin-example.h"
#include "ui/mastermind/hunch-pin-view.h"

struct _HunchPinLegend
{
  GtkBox parent_instance;

  HunchPinExample *example;
};

G_DEFINE_FINAL_TYPE (HunchPinLegend, hunch_pin_legend, GTK_TYPE_BOX)

void
hunch_pin_legend_set_rule (HunchPinLegend *self, HunchPinRule pin_rule)
{
  hunch_pin_example_set_rule (self->example, pin_rule);
}

static void
hunch_pin_legend_class_init (HunchPinLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_PIN_EXAMPLE);
  g_type_ensure (HUNCH_TYPE_PIN_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-pin-legend.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPinLegend, example);
}

static void
hunch_pin_legend_init (HunchPinLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
