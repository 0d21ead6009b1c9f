/* Makes a field without guesses whenever a game of Minehunter waits for one. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_FIELD_MAKER (hunch_field_maker_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldMaker, hunch_field_maker, HUNCH, FIELD_MAKER, GObject)

HunchFieldMaker *hunch_field_maker_new (HunchMinehunterGame *game);

G_END_DECLS
