/* One pin rule, with the example that tells it from the other. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

/* Property, for a template: pin-rule, "original" or "classic". */
#define HUNCH_TYPE_PIN_EXAMPLE (hunch_pin_example_get_type ())
G_DECLARE_FINAL_TYPE (HunchPinExample, hunch_pin_example, HUNCH, PIN_EXAMPLE, GtkBox)

void hunch_pin_example_set_rule (HunchPinExample *self, HunchPinRule pin_rule);
/* The example in words. */
const char *hunch_pin_example_get_description (HunchPinExample *self);

G_END_DECLS
