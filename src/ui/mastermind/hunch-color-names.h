/* Colours, codes and pins in the player's language. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

/* "Red", to stand alone. */
const char *hunch_color_get_title (HunchColor color);
/* "red", to go into a sentence; "empty" for HUNCH_COLOR_NONE. */
const char *hunch_color_get_name (HunchColor color);
/* "red, blue, green", from n_colors HunchColors. */
char *hunch_colors_describe (const guint8 *colors, guint n_colors);
/* "red, blue, green, green" */
char *hunch_code_describe (const HunchCodeRules *rules, const HunchCode *code);
/* "1 black, 0 white" */
char *hunch_pins_describe (HunchPins pins);

G_END_DECLS
