/* Keeps the games under way and the results of finished ones: all that the layers above need. */

#pragma once

#include "records/formats/hunch-daily.h"
#include "records/statistics/hunch-bests.h"
#include "records/statistics/hunch-daily-log.h"
#include "records/statistics/hunch-result-list.h"

G_BEGIN_DECLS

/* Signals, both always from the main loop:
 *   changed                     a slot or a result has changed
 *   notice (const char *text)   a file is damaged, unreadable or from a newer version, or writes
 *       have begun to fail; a sentence or two for the player, never markup
 */
#define HUNCH_TYPE_RECORDS (hunch_records_get_type ())
G_DECLARE_FINAL_TYPE (HunchRecords, hunch_records, HUNCH, RECORDS, GObject)

/* @folder is NULL for "hunch" in the XDG data folder. Nothing is read yet. */
HunchRecords *hunch_records_new (const char *folder);

/* Returns once everything is on disk. */
void hunch_records_flush (HunchRecords *self);

/* Games under way. There is a slot for each kind of game and origin. */

/* A new reference to the unfinished game in that slot, or NULL. It is read from disk once. */
HunchGame *hunch_records_load_game (HunchRecords *self, HunchGameKind kind, HunchOrigin origin);
/* The same for the unfinished game that was last tracked or changed. */
HunchGame *hunch_records_load_last_game (HunchRecords *self, HunchGameKind kind);
/* The same for the unfinished game of a level, each of which keeps its own. */
HunchGame *hunch_records_load_level (HunchRecords *self, HunchGameKind kind, const char *id);
/* The level last played if it is unfinished, or else any that was left under way. */
HunchGame *hunch_records_load_any_level (HunchRecords *self, HunchGameKind kind);

/* Saves @game now and whenever it changes, and records its result when it finishes, unless it is a
 * level, a match or practice. It replaces the game in its slot, which counts as abandoned if the
 * player had moved in it. Only another level, or another day's puzzle, is kept, to be opened again.
 * A game that is over already is passed by. */
void hunch_records_track (HunchRecords *self, HunchGame *game);

/* Whether another game has shown the player the layout of this unfinished one. */
gboolean hunch_records_has_met_layout (HunchRecords *self, HunchGame *game);
/* The code of @game is out, so a game that is opened from it has a layout that was met. */
void hunch_records_note_code_copied (HunchRecords *self, HunchGame *game);

/* Daily puzzles. */

/* Fills @statuses for @n_days days from @first on. Each has the streak as it stood on its day. */
void hunch_records_get_daily_statuses (HunchRecords *self,
                                       HunchGameKind kind,
                                       const GDate *first,
                                       guint n_days,
                                       HunchDailyStatus *statuses);
HunchDailyStatus
hunch_records_get_daily_status (HunchRecords *self, HunchGameKind kind, const GDate *day);

/* A new reference to the puzzle of @day, not yet tracked: the finished game if the day has been
 * played, the game under way if there is one, otherwise a new game. */
HunchGame *hunch_records_open_daily (HunchRecords *self, HunchGameKind kind, const GDate *day);

/* Finished games. */

/* Levels, matches and practice stay out of the history. */
gboolean hunch_records_keep_result_of (HunchGame *game);

/* Quick however long the history is. A game counts from the moment that it finishes. */
HunchBests hunch_records_get_bests (HunchRecords *self, const HunchSetup *setup);

/* Gives a HunchStatistics for each setup that was played, the last played first. */
void hunch_records_load_history_async (HunchRecords *self,
                                       GCancellable *cancellable,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);
GListModel *hunch_records_load_history_finish (GAsyncResult *result, GError **error);

/* A game is rated soon after it ends. This catches up on the latest of @history that were not, such
 * as those of version 1. "changed" comes once they are. */
void hunch_records_rate_latest (HunchRecords *self, HunchResultList *history);

/* The finished game with the id of a HunchResult. */
HunchGame *hunch_records_load_finished_game (HunchRecords *self, const char *id, GError **error);

/* Forgets every finished game. Games under way and documents are kept. */
void hunch_records_clear_history (HunchRecords *self);

/* Documents: small texts that others keep in the data folder as safely as a game, each in a file
 * named after its @format, which must be static. A body is lines. It comes back without blank
 * lines or white space at either end of one, and with a line feed after each. */

/* NULL if there is none. */
char *hunch_records_read_document (HunchRecords *self, const HunchFormat *format);
/* A NULL @body removes the document. */
void hunch_records_write_document (HunchRecords *self, const HunchFormat *format, const char *body);

G_END_DECLS
