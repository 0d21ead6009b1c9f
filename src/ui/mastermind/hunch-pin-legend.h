/* What the pins mean, under the rule that is in force. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PIN_LEGEND (hunch_pin_legend_get_type ())
G_DECLARE_FINAL_TYPE (HunchPinLegend, hunch_pin_legend, HUNCH, PIN_LEGEND, GtkBox)

void hunch_pin_legend_set_rule (HunchPinLegend *self, HunchPinRule pin_rule);

G_END_DECLS
