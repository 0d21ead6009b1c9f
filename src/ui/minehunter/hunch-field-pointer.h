/* Turns clicks and taps on a widget that shows a field into the actions game.click, game.flag and
 * game.mouse, and knows which cell the pointer is over. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "ui/minehunter/hunch-field-scroller.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_FIELD_POINTER (hunch_field_pointer_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldPointer, hunch_field_pointer, HUNCH, FIELD_POINTER, GObject)

/* @widget owns it, and is redrawn when the pointer comes to another cell. */
HunchFieldPointer *hunch_field_pointer_new (GtkWidget *widget, HunchFieldScroller *scroller);

/* The game whose cells take input, or NULL. */
void hunch_field_pointer_set_game (HunchFieldPointer *self, HunchMinehunterGame *game);

/* What a click does, for assistive technology. */
void hunch_field_pointer_click (HunchFieldPointer *self, guint cell);
/* Whether the change that is under way comes from the pointer. The field must not move under it. */
gboolean hunch_field_pointer_is_acting (HunchFieldPointer *self);

/* These may be HUNCH_NO_CELL. A drag and drop has to say where it is. */
guint hunch_field_pointer_get_hover (HunchFieldPointer *self);
void hunch_field_pointer_set_hover (HunchFieldPointer *self, guint cell);

G_END_DECLS
