/* Plays the sounds of data/sounds, through GSound. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Only connects to the server, so that the next sound need not wait for that. */
#define HUNCH_SILENCE "silence"

/* Returns at once. Nothing is loaded or opened before the first call. Without GSound or a sound
 * server, nothing happens. */
void hunch_speaker_play (const char *sound);

G_END_DECLS
