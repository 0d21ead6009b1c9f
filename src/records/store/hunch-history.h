/* The results of finished games, and the order of writes by which no crash loses or repeats one.
 * Whatever is read includes the results that still wait to be written. */

#pragma once

#include "records/formats/hunch-result.h"
#include "records/store/hunch-data-folder.h"

G_BEGIN_DECLS

typedef struct HunchHistory HunchHistory;

HunchHistory *hunch_history_new (HunchDataFolder *folder);
void hunch_history_free (HunchHistory *self);

/* These are for any thread, and never wait for a lock or for a write to reach the disk. */

/* From here on the result counts, and the game is never resumed. */
void hunch_history_note_result (HunchHistory *self, const HunchResult *result, HunchGame *game);
gboolean hunch_history_has_finished (HunchHistory *self, const char *id);
HunchGame *hunch_history_read_game (HunchHistory *self, const char *id, GError **error);
/* The HunchResults of daily puzzles, oldest first. */
GArray *hunch_history_read_dailies (HunchHistory *self);
/* A few HunchResults, oldest first, among which are the bests of every setup. */
GArray *hunch_history_read_bests (HunchHistory *self);

/* These wait, and are for other threads. */

/* Records every result that has been noted, by any process, and rebuilds what is derived from the
 * history if need be. Tells whether it was. */
gboolean hunch_history_settle (HunchHistory *self);
/* Settles too, and gives all HunchResults, oldest first. Damaged files are mended. */
GArray *hunch_history_read_all (HunchHistory *self);
/* Tells whether it was written. If not, nobody is told, as it can be worked out again. */
gboolean hunch_history_add_rating (HunchHistory *self, HunchGame *game, const HunchRating *rating);
void hunch_history_clear (HunchHistory *self);

G_END_DECLS
