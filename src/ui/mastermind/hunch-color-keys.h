/* The key of each colour, which follows the translation. */

#pragma once

#include "mastermind/rules/hunch-code.h"
#include "ui/widgets/hunch-keys.h"

G_BEGIN_DECLS

/* As the palette shows it. */
const char *hunch_color_get_key (HunchColor color);
/* HUNCH_COLOR_NONE if no colour has this key. */
HunchColor hunch_color_for_key (const HunchKey *key);

G_END_DECLS
