/* Shared by the files that make up HunchStore. */

#pragma once

#include "records/store/hunch-store.h"

G_BEGIN_DECLS

#define HUNCH_GAMES_FOLDER "games"
#define HUNCH_PENDING_FOLDER "pending"

struct HunchStore
{
  char *folder;
  HunchStoreNotify notify;
  gpointer user_data;
  int has_failed;
  /* Notes that could not be recorded, and may not be on disk either. */
  GPtrArray *unsettled;
};

void hunch_store_report (HunchStore *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void hunch_store_report_failure (HunchStore *self, GFileError cause);
gboolean hunch_store_set_aside (HunchStore *self, const char *path, gboolean keep_original);

/* Where a newer version has taken a name, we keep a file of our own beside it. */
char *hunch_store_find_file (HunchStore *self, const char *name, const HunchFormat *format);
char *hunch_store_find_finished_game (HunchStore *self, const char *id);
char *hunch_store_find_note (HunchStore *self, const char *id);
/* An empty file, named for the puzzle's code. NULL if the game has none. */
char *hunch_store_find_played_mark (HunchStore *self, HunchGame *game);

void hunch_store_remove_save (HunchStore *self, const HunchResult *result);
/* Saves are written under the lock, so a partial one is what a killed process left. */
void hunch_store_remove_partial_saves (HunchStore *self);

G_END_DECLS
