/* Keeps the games under way and the results of finished ones: all that the window needs. */

#pragma once

#include "core/hunch-game.h"
#include "records/statistics/hunch-daily.h"

G_BEGIN_DECLS

/* Signals:
 *   notice (const char *text)   a file was damaged or is from a newer version, or writes have begun
 *       to fail; a sentence or two for the player, never markup; always from the main loop
 */
#define HUNCH_TYPE_RECORDS (hunch_records_get_type ())
G_DECLARE_FINAL_TYPE (HunchRecords, hunch_records, HUNCH, RECORDS, GObject)

/* @folder is NULL for "hunch" in the XDG data folder. Nothing is read yet. */
HunchRecords *hunch_records_new (const char *folder);

/* A new reference to the unfinished game of that type, be it tracked or on disk, or NULL. */
HunchGame *hunch_records_load_game (HunchRecords *self, GType game_type);

/* Saves @game now and whenever it changes, and records its result when it finishes. It replaces
 * the unfinished game of its type, which counts as lost if the player had moved in it. A puzzle
 * that has been played before becomes a retry. */
void hunch_records_track (HunchRecords *self, HunchGame *game);

/* Returns once everything is on disk. */
void hunch_records_flush (HunchRecords *self);

HunchDailyStatus
hunch_records_get_daily_status (HunchRecords *self, GType game_type, const GDate *today);

/* A new reference to the puzzle of @day, not yet tracked: the unfinished game if it is that
 * puzzle, otherwise a new game, which is a retry if the puzzle has been played. */
HunchGame *hunch_records_open_daily (HunchRecords *self, GType game_type, const GDate *day);

/* Gives a HunchStatistics for each setup that was played, the last played first. */
void hunch_records_load_history_async (HunchRecords *self,
                                       GCancellable *cancellable,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);
GListModel *hunch_records_load_history_finish (GAsyncResult *result, GError **error);

/* The finished game with the id of a HunchResult. */
HunchGame *hunch_records_load_finished_game (HunchRecords *self, const char *id, GError **error);

/* Forgets every finished game. Games under way are kept. */
void hunch_records_clear_history (HunchRecords *self);

G_END_DECLS
