/* The saves of finished games, each in a file named for its id. */

#pragma once

#include "records/formats/hunch-result.h"
#include "records/store/hunch-data-folder.h"

G_BEGIN_DECLS

/* All that is in this folder goes when the history is cleared. */
#define HUNCH_GAMES_FOLDER "games"

char *hunch_finished_game_get_path (HunchDataFolder *folder, const char *id);
/* The error's message is fit to be shown. */
HunchGame *hunch_finished_game_read (HunchDataFolder *folder, const char *id, GError **error);
/* When the game ended, as its file tells, or NULL. */
GDateTime *hunch_finished_game_get_time (HunchDataFolder *folder, const char *id);

/* The ids, in no order. */
GStrv hunch_finished_games_list (HunchDataFolder *folder);

/* The HunchResults of the games that are not among the @known, worked out from their saves. */
GArray *hunch_finished_games_derive_results (HunchDataFolder *folder, GArray *known);

/* Puts all of them out of reach at once. */
void hunch_finished_games_discard (HunchDataFolder *folder);
/* Deletes some of the discarded games, and tells whether any are left. */
gboolean hunch_finished_games_sweep (HunchDataFolder *folder);

G_END_DECLS
