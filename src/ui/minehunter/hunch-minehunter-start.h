/* Minehunter's start screen: the wandering hunter, Begin!, and the options, which it remembers. */

#pragma once

#include <adwaita.h>

#include "minehunter/rules/hunch-minehunter-settings.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_START (hunch_minehunter_start_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterStart, hunch_minehunter_start, HUNCH, MINEHUNTER_START, AdwBin)

/* Always valid. A number that has been typed but not yet confirmed counts. */
HunchMinehunterSettings hunch_minehunter_start_get_settings (HunchMinehunterStart *self);

G_END_DECLS
