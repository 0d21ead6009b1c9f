/* A game on the home page: its picture, Play or Continue, and its daily puzzle. */

#pragma once

#include <adwaita.h>

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

/* Properties, for a template: game (its name), tagline, art (a widget). */
#define HUNCH_TYPE_GAME_CARD (hunch_game_card_get_type ())
G_DECLARE_FINAL_TYPE (HunchGameCard, hunch_game_card, HUNCH, GAME_CARD, AdwBin)

void hunch_game_card_refresh (HunchGameCard *self, HunchRecords *records);
void hunch_game_card_refresh_daily (HunchGameCard *self, HunchRecords *records);

G_END_DECLS
