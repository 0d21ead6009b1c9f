#include "records/store/hunch-finished-games.h"

#include "records/formats/hunch-records-error.h"
#include "records/formats/hunch-save.h"

#include <glib/gstdio.h>

#define SUFFIX ".game"
#define DISCARDED_FOLDER "cleared"

/* Few enough to hold up no save. */
#define FILES_PER_SWEEP 200

char *
hunch_finished_game_get_path (HunchDataFolder *folder, const char *id)
{
  g_autofree char *name = g_strconcat (HUNCH_GAMES_FOLDER "/", id, SUFFIX, NULL);

  return hunch_data_folder_build_path (folder, name);
}

HunchGame *
hunch_finished_game_read (HunchDataFolder *folder, const char *id, GError **error)
{
  g_autofree char *path = hunch_finished_game_get_path (folder, id);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = hunch_file_read (path, HUNCH_MAX_SAVE_BYTES, &cause);
  HunchScanner text = hunch_file_scan (contents);
  g_autoptr (HunchGame) game = hunch_save_read (text.at, text.end - text.at);
  g_autofree char *message = NULL;

  if (game != NULL && hunch_game_is_over (game))
    return g_steal_pointer (&game);

  message = hunch_describe_unusable_file (path, cause);
  g_set_error_literal (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_DAMAGED, message);
  return NULL;
}

GDateTime *
hunch_finished_game_get_time (HunchDataFolder *folder, const char *id)
{
  g_autofree char *path = hunch_finished_game_get_path (folder, id);
  GStatBuf status;

  return g_stat (path, &status) == 0 ? g_date_time_new_from_unix_local (status.st_mtime) : NULL;
}

GStrv
hunch_finished_games_list (HunchDataFolder *folder)
{
  g_autofree char *games = hunch_data_folder_build_path (folder, HUNCH_GAMES_FOLDER);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  g_auto (GStrv) names = hunch_folder_list (games);

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, SUFFIX))
      {
        (*name)[strlen (*name) - strlen (SUFFIX)] = '\0';
        g_strv_builder_add (ids, *name);
      }

  return g_strv_builder_end (ids);
}

static void
derive_result (HunchDataFolder *folder, const char *id, GArray *results)
{
  g_autoptr (HunchGame) game = hunch_finished_game_read (folder, id, NULL);
  g_autoptr (GDateTime) finished = hunch_finished_game_get_time (folder, id);
  HunchResult result;

  if (game == NULL || finished == NULL)
    return;

  result = hunch_result_for_game_at (game, finished);
  g_array_append_val (results, result);
}

GArray *
hunch_finished_games_derive_results (HunchDataFolder *folder, GArray *known)
{
  g_autoptr (GHashTable) known_ids = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *results = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_auto (GStrv) ids = hunch_finished_games_list (folder);

  for (guint i = 0; i < known->len; i++)
    g_hash_table_add (known_ids, g_array_index (known, HunchResult, i).id);

  for (char **id = ids; *id != NULL; id++)
    if (!g_hash_table_contains (known_ids, *id))
      derive_result (folder, *id, results);

  return results;
}

void
hunch_finished_games_discard (HunchDataFolder *folder)
{
  g_autofree char *games = hunch_data_folder_build_path (folder, HUNCH_GAMES_FOLDER);
  g_autofree char *discarded = hunch_data_folder_build_path (folder, DISCARDED_FOLDER);

  while (hunch_finished_games_sweep (folder))
    continue;

  g_rename (games, discarded);
}

gboolean
hunch_finished_games_sweep (HunchDataFolder *folder)
{
  g_autofree char *discarded = hunch_data_folder_build_path (folder, DISCARDED_FOLDER);

  return hunch_folder_shrink (discarded, FILES_PER_SWEEP);
}
