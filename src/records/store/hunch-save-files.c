#include "records/store/hunch-save-files.h"

#include "records/formats/hunch-save.h"

#include <glib/gstdio.h>

#define SUFFIX ".game"
#define SHELF_FOLDER "shelved/"

/* What g_file_set_contents() adds to the name of a file until it is complete. */
#define PARTIAL_PATTERN "*" SUFFIX ".??????"

static const char *const slot_endings[HUNCH_N_ORIGINS] = {
  [HUNCH_ORIGIN_FREE] = "",        [HUNCH_ORIGIN_PUZZLE] = "-puzzle",
  [HUNCH_ORIGIN_DAILY] = "-daily", [HUNCH_ORIGIN_LEVEL] = "-level",
  [HUNCH_ORIGIN_MATCH] = "-match", [HUNCH_ORIGIN_PRACTICE] = "-practice",
};

char *
hunch_save_file_get_name (HunchGameKind kind, HunchOrigin origin)
{
  return g_strconcat (hunch_game_kind_get_name (kind), slot_endings[origin], SUFFIX, NULL);
}

char *
hunch_save_file_get_shelved_name (HunchGameKind kind, const char *key)
{
  return g_strconcat (SHELF_FOLDER, hunch_game_kind_get_name (kind), "-", key, SUFFIX, NULL);
}

GStrv
hunch_save_files_list_shelf (HunchDataFolder *folder, HunchGameKind kind)
{
  g_autofree char *shelf = hunch_data_folder_build_path (folder, SHELF_FOLDER);
  g_autofree char *prefix = g_strconcat (hunch_game_kind_get_name (kind), "-", NULL);
  g_auto (GStrv) names = hunch_folder_list (shelf);
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_prefix (*name, prefix) && g_str_has_suffix (*name, SUFFIX))
      {
        (*name)[strlen (*name) - strlen (SUFFIX)] = '\0';
        g_strv_builder_add (keys, *name + strlen (prefix));
      }

  return g_strv_builder_end (keys);
}

static char *
find_slot (HunchDataFolder *folder, HunchGameKind kind, HunchOrigin origin)
{
  g_autofree char *name = hunch_save_file_get_name (kind, origin);

  return hunch_data_folder_find (folder, name, &hunch_save_format);
}

HunchGame *
hunch_save_file_read (HunchDataFolder *folder, const char *path, HunchGameKind kind)
{
  g_autoptr (GBytes) contents = hunch_data_folder_read (folder, path, HUNCH_MAX_SAVE_BYTES);
  HunchScanner text = hunch_file_scan (contents);
  g_autoptr (HunchGame) game = NULL;

  if (contents == NULL)
    return NULL;

  game = hunch_save_read (text.at, text.end - text.at);
  if (game == NULL || hunch_game_kind_from_type (G_OBJECT_TYPE (game)) != kind)
    {
      hunch_data_folder_set_aside (folder, path);
      return NULL;
    }

  return hunch_game_is_over (game) ? NULL : g_steal_pointer (&game);
}

static gboolean
move_unless_taken (const char *from, const char *to)
{
  return !g_file_test (to, G_FILE_TEST_EXISTS) && g_rename (from, to) == 0;
}

/* Where the slot's game may be other than in its file: in a fallback, or in the free game's file
 * or its fallbacks, as version 1 kept games of every origin there. */
static GStrv
list_strays (HunchDataFolder *folder, HunchGameKind kind, HunchOrigin origin)
{
  g_autofree char *name = hunch_save_file_get_name (kind, origin);
  g_autofree char *free_name = hunch_save_file_get_name (kind, HUNCH_ORIGIN_FREE);
  g_autofree char *free_path = hunch_data_folder_build_path (folder, free_name);
  g_autofree char *old_fallback = g_strconcat (free_path, ".v1", NULL);
  g_auto (GStrv) fallbacks = hunch_data_folder_list_fallbacks (folder, name, &hunch_save_format);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  g_strv_builder_addv (paths, (const char **) fallbacks);
  if (origin != HUNCH_ORIGIN_FREE)
    {
      if (hunch_file_is_older (free_path, &hunch_save_format))
        g_strv_builder_add (paths, free_path);
      g_strv_builder_add (paths, old_fallback);
    }

  return g_strv_builder_end (paths);
}

/* Takes a game out of the way of the slot whose file it is in: to its own slot, or to the fallback,
 * where it waits until that slot is empty. */
static void
move_out (HunchDataFolder *folder, const char *path, HunchGameKind kind, HunchOrigin origin)
{
  g_autofree char *own_slot = find_slot (folder, kind, origin);
  g_autofree char *fallback = g_strconcat (own_slot, ".v1", NULL);

  if (!move_unless_taken (path, own_slot))
    move_unless_taken (path, fallback);
}

HunchGame *
hunch_save_file_read_slot (HunchDataFolder *folder, HunchGameKind kind, HunchOrigin origin)
{
  g_autofree char *path = find_slot (folder, kind, origin);
  g_autoptr (HunchGame) game = hunch_save_file_read (folder, path, kind);
  g_auto (GStrv) strays = NULL;

  if (game != NULL && hunch_game_get_origin (game) == origin)
    return g_steal_pointer (&game);
  if (game != NULL)
    move_out (folder, path, kind, hunch_game_get_origin (game));

  strays = list_strays (folder, kind, origin);
  for (char **stray_path = strays; *stray_path != NULL; stray_path++)
    {
      g_autoptr (HunchGame) stray = hunch_save_file_read (folder, *stray_path, kind);

      if (stray != NULL && hunch_game_get_origin (stray) == origin)
        {
          move_unless_taken (*stray_path, path);
          return g_steal_pointer (&stray);
        }
    }

  return NULL;
}

static void
remove_if_same_game (const char *path, const char *id)
{
  g_autoptr (GBytes) contents = hunch_file_read (path, HUNCH_MAX_SAVE_BYTES, NULL);
  HunchScanner text = hunch_file_scan (contents);

  if (hunch_save_has_id (text.at, text.end - text.at, id))
    g_unlink (path);
}

static void
remove_with_fallbacks (HunchDataFolder *folder, const char *name, const char *id)
{
  g_autofree char *path = hunch_data_folder_find (folder, name, &hunch_save_format);
  g_auto (GStrv) fallbacks = hunch_data_folder_list_fallbacks (folder, name, &hunch_save_format);

  remove_if_same_game (path, id);
  for (char **fallback = fallbacks; *fallback != NULL; fallback++)
    remove_if_same_game (*fallback, id);
}

void
hunch_save_files_remove (HunchDataFolder *folder,
                         HunchGameKind kind,
                         const char *id,
                         const char *shelf_key)
{
  for (HunchOrigin origin = 0; origin < HUNCH_N_ORIGINS; origin++)
    {
      g_autofree char *name = hunch_save_file_get_name (kind, origin);

      remove_with_fallbacks (folder, name, id);
    }

  if (shelf_key != NULL)
    {
      g_autofree char *name = hunch_save_file_get_shelved_name (kind, shelf_key);

      remove_with_fallbacks (folder, name, id);
    }
}

void
hunch_save_files_remove_partial (HunchDataFolder *folder)
{
  g_auto (GStrv) names = hunch_folder_list (hunch_data_folder_get_path (folder));

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = hunch_data_folder_build_path (folder, *name);

      if (g_pattern_match_simple (PARTIAL_PATTERN, *name) &&
          !hunch_file_is_newer (path, &hunch_save_format))
        g_unlink (path);
    }
}
