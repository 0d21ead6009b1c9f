/* The Minehunter page: its welcome screen, its field, its keys and its words. */

#pragma once

#include "ui/play/hunch-game-page.h"

G_BEGIN_DECLS

/* Adds to the "game" actions: hint, odds (stateful), retry, take-back, zoom-in, zoom-out and
 * zoom-to-fit. */
#define HUNCH_TYPE_MINEHUNTER_PAGE (hunch_minehunter_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterPage,
                      hunch_minehunter_page,
                      HUNCH,
                      MINEHUNTER_PAGE,
                      HunchGamePage)

G_END_DECLS
