/* Minehunter's start screen: the wandering hunter, Begin!, and the options, which it remembers. */

#pragma once

#include <adwaita.h>

#include "minehunter/hunch-minehunter-settings.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_WELCOME (hunch_minehunter_welcome_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterWelcome,
                      hunch_minehunter_welcome,
                      HUNCH,
                      MINEHUNTER_WELCOME,
                      AdwBin)

/* Always valid. A number that has been typed but not yet confirmed counts. */
HunchMinehunterSettings hunch_minehunter_welcome_get_settings (HunchMinehunterWelcome *self);
void hunch_minehunter_welcome_unfold_options (HunchMinehunterWelcome *self);

G_END_DECLS
