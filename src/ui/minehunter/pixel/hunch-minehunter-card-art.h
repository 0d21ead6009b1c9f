/* The illustration on the home page's Minehunter card. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_CARD_ART (hunch_minehunter_card_art_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterCardArt,
                      hunch_minehunter_card_art,
                      HUNCH,
                      MINEHUNTER_CARD_ART,
                      GtkWidget)

G_END_DECLS
