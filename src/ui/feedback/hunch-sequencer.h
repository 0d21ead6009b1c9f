/* Decides when each sound that is asked for is due. */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* Signals:
 *   due (const char *sound)   it is time for this sound of data/sounds
 *
 * What is still to come goes with the sequencer. */
#define HUNCH_TYPE_SEQUENCER (hunch_sequencer_get_type ())
G_DECLARE_FINAL_TYPE (HunchSequencer, hunch_sequencer, HUNCH, SEQUENCER, GObject)

HunchSequencer *hunch_sequencer_new (void);

/* With no delay it is due before this returns. */
void hunch_sequencer_play (HunchSequencer *self, guint delay_ms, const char *sound);
/* The sound "SERIES-NUMBER". */
void
hunch_sequencer_play_numbered (HunchSequencer *self, guint delay_ms, const char *series, guint n);

/* For a move that may be only the first half of an act, as the walk to a clicked cell is. It is
 * left out if another sound is asked for before the main loop turns. */
void hunch_sequencer_play_if_alone (HunchSequencer *self, const char *sound);

G_END_DECLS
