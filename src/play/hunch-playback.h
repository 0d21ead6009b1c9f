/* Plays the game under review again at the pace at which it was played. */

#pragma once

#include "play/hunch-replay.h"

G_BEGIN_DECLS

/* While it plays, the replay's position follows it. Setting that position is how one scrubs: the
 * playback goes on from there, or will when it is next started.
 *
 * Properties, read-only:
 *   playing
 *   speed        1 is real time
 *   time         what the game's clock showed at this point, in milliseconds
 *   shown-game   while playing, a game on which the moves are being made; otherwise NULL
 */
#define HUNCH_TYPE_PLAYBACK (hunch_playback_get_type ())
G_DECLARE_FINAL_TYPE (HunchPlayback, hunch_playback, HUNCH, PLAYBACK, GObject)

HunchPlayback *hunch_playback_new (HunchReplay *replay);

/* Whether the replay is ready, and its moves have times. */
gboolean hunch_playback_is_possible (HunchPlayback *self);

gboolean hunch_playback_get_playing (HunchPlayback *self);
/* It starts from the beginning if the review is at its end, or still where it opened. */
void hunch_playback_set_playing (HunchPlayback *self, gboolean playing);

double hunch_playback_get_speed (HunchPlayback *self);
/* Doubles the speed; after the highest comes half of real time. */
void hunch_playback_change_speed (HunchPlayback *self);

guint64 hunch_playback_get_time (HunchPlayback *self);
HunchGame *hunch_playback_get_shown_game (HunchPlayback *self);

G_END_DECLS
