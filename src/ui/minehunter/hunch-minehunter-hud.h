/* The strip above the field: the score, the flags that are left, and the tools. */

#pragma once

#include <adwaita.h>

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

/* Property: flag-mode, the state of the reveal/flag switch. Its buttons use the "game" actions. */
#define HUNCH_TYPE_MINEHUNTER_HUD (hunch_minehunter_hud_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterHud, hunch_minehunter_hud, HUNCH, MINEHUNTER_HUD, AdwBin)

/* @game may be NULL. Unless it is @interactive there are no tools but the zoom. */
void hunch_minehunter_hud_set_game (HunchMinehunterHud *self,
                                    HunchMinehunterGame *game,
                                    gboolean interactive);

/* The widget that flags are dragged from. */
GtkWidget *hunch_minehunter_hud_get_flag_counter (HunchMinehunterHud *self);

G_END_DECLS
