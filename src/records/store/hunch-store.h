/* The data folder, and the order of writes by which no crash loses or repeats a result. */

#pragma once

#include "records/formats/hunch-result.h"

G_BEGIN_DECLS

typedef struct HunchStore HunchStore;

/* Is given a message for the player, in the thread that came upon the trouble. */
typedef void (*HunchStoreNotify) (const char *text, gpointer user_data);

HunchStore *hunch_store_new (const char *folder, HunchStoreNotify notify, gpointer user_data);
void hunch_store_free (HunchStore *self);

/* These are for the main thread, and never wait for a lock or for a write to reach the disk. */

/* The unfinished game or NULL. A damaged one is set aside. */
HunchGame *hunch_store_read_game (HunchStore *self, HunchGameKind kind);
HunchGame *hunch_store_read_finished_game (HunchStore *self, const char *id, GError **error);
/* Whether a game with the same puzzle code has been finished. */
gboolean hunch_store_has_played (HunchStore *self, HunchGame *game);
/* The HunchResults of daily puzzles, pending ones included, in no order. */
GArray *hunch_store_read_dailies (HunchStore *self);
/* Leaves a note from which any process can record the result, and returns its text. From here on
 * the game is never resumed. */
char *hunch_store_note_result (HunchStore *self, const HunchResult *result, HunchGame *game);

/* These wait, and are for one other thread. */

/* An empty @save removes the file. */
void hunch_store_write_game (HunchStore *self, HunchGameKind kind, const char *save);
/* Records @note, if given, and any note that a crash or a failed write has left over. */
void hunch_store_settle (HunchStore *self, const char *note);
/* All HunchResults, oldest first. Damaged lines are set aside. */
GArray *hunch_store_read_history (HunchStore *self);
void hunch_store_clear_history (HunchStore *self);
/* Deletes some of the games of a cleared history, and tells whether any are left. */
gboolean hunch_store_sweep (HunchStore *self);

G_END_DECLS
