/* A small map of a field that does not fit its view. A frame shows the part that is in view, and a
 * click or a drag moves it. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "ui/minehunter/hunch-field-scroller.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_FIELD_MAP (hunch_field_map_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldMap, hunch_field_map, HUNCH, FIELD_MAP, GtkWidget)

GtkWidget *hunch_field_map_new (HunchFieldScroller *scroller);

/* @game may be NULL. */
void hunch_field_map_set_game (HunchFieldMap *self, HunchMinehunterGame *game);
/* Any cell may have changed. This costs nothing until the map is next seen. */
void hunch_field_map_invalidate (HunchFieldMap *self);

G_END_DECLS
