/* The illustration on the home page's Mastermind card. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_MASTERMIND_CARD_ART (hunch_mastermind_card_art_get_type ())
G_DECLARE_FINAL_TYPE (HunchMastermindCardArt,
                      hunch_mastermind_card_art,
                      HUNCH,
                      MASTERMIND_CARD_ART,
                      GtkWidget)

G_END_DECLS
