/* Which games have shown the player a layout. */

#pragma once

#include "core/hunch-game.h"
#include "records/store/hunch-writer.h"

G_BEGIN_DECLS

/* Notes that @game shows its layout, if it has one, from today on. */
void hunch_met_layouts_add (HunchWriter *writer, HunchGame *game);
/* Takes that back, for a game that was put away untouched. */
void hunch_met_layouts_remove (HunchWriter *writer, HunchGame *game);

/* Whether a game other than @game has shown its layout. @untouched are the games under way in which
 * the player has done nothing yet. */
gboolean hunch_met_layouts_contain (HunchWriter *writer, HunchGame *game, GPtrArray *untouched);

/* Whether @game was the first to show its layout, and another has shown it since. */
gboolean hunch_met_layouts_was_given_away (HunchWriter *writer, HunchGame *game);

/* Whether @game is a daily puzzle that was first opened after its day. */
gboolean hunch_met_layouts_was_opened_late (HunchWriter *writer, HunchGame *game);

G_END_DECLS
