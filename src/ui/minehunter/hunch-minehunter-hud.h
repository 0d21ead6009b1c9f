/* The strip above the field: the score, the flags that are left, and the tools. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_HUD (hunch_minehunter_hud_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterHud,
                      hunch_minehunter_hud,
                      HUNCH,
                      MINEHUNTER_HUD,
                      HunchSessionView)

/* The widget that flags are dragged from. */
GtkWidget *hunch_minehunter_hud_get_flag_counter (HunchMinehunterHud *self);

G_END_DECLS
