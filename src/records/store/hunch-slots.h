/* The games under way, one for each kind of game and origin, each saved whenever it changes. */

#pragma once

#include "records/store/hunch-history.h"
#include "records/store/hunch-writer.h"

G_BEGIN_DECLS

/* Signals:
 *   finished (HunchGame *game)   the game of a slot has ended, and will not be saved again
 *   changed                      a slot has another game, or its game has begun or taken help
 */
#define HUNCH_TYPE_SLOTS (hunch_slots_get_type ())
G_DECLARE_FINAL_TYPE (HunchSlots, hunch_slots, HUNCH, SLOTS, GObject)

/* @history knows which saves are of games that have ended. */
HunchSlots *hunch_slots_new (HunchWriter *writer, HunchHistory *history);

/* The unfinished game or NULL. A slot is read from disk when it is first asked for. */
HunchGame *hunch_slots_get (HunchSlots *self, HunchGameKind kind, HunchOrigin origin);
HunchGame *hunch_slots_get_last_played (HunchSlots *self, HunchGameKind kind);

/* Puts @game in its slot, in place of whatever was there. */
void hunch_slots_put (HunchSlots *self, HunchGame *game);

/* Hands the writer all that is not yet saved, such as the time on running clocks. */
void hunch_slots_save (HunchSlots *self);

/* The shelf keeps unfinished games that have had to leave their slot, each under a key. */

/* The day of a daily puzzle, or the ID of a level. NULL for a game that is never shelved. */
const char *hunch_slots_get_shelf_key (HunchGame *game);
void hunch_slots_shelve (HunchSlots *self, HunchGame *game);
/* A new reference to the unfinished game with that key, from its slot or the shelf, or NULL. */
HunchGame *
hunch_slots_find (HunchSlots *self, HunchGameKind kind, HunchOrigin origin, const char *key);

G_END_DECLS
