/* A result goes through these steps, any of which can be repeated without harm:
 *
 *   1. A note with the result and the game is put in pending/, before the player sees the end.
 *   2. Unless the history has the result already, the game is written to games/ and the result is
 *      added to the ledgers.
 *   3. The game's save is removed, and then the note. */

#include "records/hunch-store.h"

#include "records/hunch-files.h"
#include "records/hunch-ledger.h"
#include "records/hunch-puzzle-code.h"
#include "records/hunch-records-error.h"
#include "records/hunch-save.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define HISTORY "history"
/* The results of daily puzzles again, so that a streak is known without reading the history. */
#define DAILIES "dailies"
#define GAMES "games"
#define CLEARED "cleared"
#define PENDING "pending"
#define PLAYED_SUFFIX ".played"
#define SAVE_SUFFIX ".game"
#define NOTE_FORMAT_NAME "result"

/* What g_file_set_contents() adds to the name of a file until it is complete. */
#define PARTIAL_PATTERN "*" SAVE_SUFFIX ".??????"

/* Few enough to hold up no save. */
#define FILES_PER_SWEEP 200

struct HunchStore
{
  char *folder;
  HunchStoreNotify notify;
  gpointer user_data;
  int has_failed;
  /* Notes that could not be recorded, and may not be on disk either. */
  GPtrArray *unsettled;
};

HunchStore *
hunch_store_new (const char *folder, HunchStoreNotify notify, gpointer user_data)
{
  HunchStore *self = g_new0 (HunchStore, 1);

  self->folder = g_strdup (folder);
  self->notify = notify;
  self->user_data = user_data;
  self->unsettled = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
hunch_store_free (HunchStore *self)
{
  g_free (self->folder);
  g_ptr_array_unref (self->unsettled);
  g_free (self);
}

G_GNUC_PRINTF (2, 3)
static void
tell (HunchStore *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->notify (text, self->user_data);
}

static void
tell_failure (HunchStore *self, GFileError cause)
{
  g_autofree char *folder = g_filename_display_name (self->folder);

  if (!g_atomic_int_compare_and_exchange (&self->has_failed, FALSE, TRUE))
    return;

  if (cause == G_FILE_ERROR_NOSPC)
    tell (self, _ ("Games cannot be saved because the disk is full. You can play on."));
  else
    /* Translators: %s is the path of a folder. */
    tell (self, _ ("Games cannot be saved because “%s” cannot be written to. You can play on."),
          folder);
}

static char *
describe_damage (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  /* Translators: %s is the name of a file. */
  return g_strdup_printf (_ ("The file “%s” is damaged or missing."), name);
}

static gboolean
set_aside (HunchStore *self, const char *path, gboolean keep_original)
{
  g_autofree char *aside = hunch_file_get_aside_path (path);
  g_autofree char *name = g_filename_display_basename (aside);
  g_autofree char *damage = describe_damage (path);
  g_autoptr (GFile) from = g_file_new_for_path (path);
  g_autoptr (GFile) to = g_file_new_for_path (aside);

  if ((keep_original && g_file_copy (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL)) ||
      g_rename (path, aside) == 0)
    {
      /* Translators: %s is the name of a file. */
      tell (self, _ ("A damaged file has been set aside as “%s”."), name);
      return TRUE;
    }

  tell (self, "%s", damage);
  return FALSE;
}

/* Where a newer version has taken a name, we keep a file of our own beside it. */
static char *
find_file (HunchStore *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  if (!hunch_file_is_newer (path))
    return g_steal_pointer (&path);

  /* Translators: %s is the name of a file. */
  tell (self, _ ("The file “%s” is from a newer version of Hunch and has been left as it is."),
        name);
  return g_strdup_printf ("%s.v%d", path, HUNCH_FORMAT_VERSION);
}

static char *
find_save (HunchStore *self, HunchGameKind kind)
{
  g_autofree char *name = g_strconcat (hunch_game_kind_get_name (kind), SAVE_SUFFIX, NULL);

  return find_file (self, name);
}

static char *
find_finished_game (HunchStore *self, const char *id)
{
  g_autofree char *name = g_strconcat (id, SAVE_SUFFIX, NULL);

  return g_build_filename (self->folder, GAMES, name, NULL);
}

static char *
find_note (HunchStore *self, const char *id)
{
  return g_build_filename (self->folder, PENDING, id, NULL);
}

/* An empty file, named for the puzzle's code. NULL if the game has none. */
static char *
find_played_mark (HunchStore *self, HunchGame *game)
{
  g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);
  g_autofree char *digest = NULL;

  if (code == NULL)
    return NULL;

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, code, -1);
  return g_strconcat (self->folder, "/" GAMES "/", digest, PLAYED_SUFFIX, NULL);
}

gboolean
hunch_store_has_played (HunchStore *self, HunchGame *game)
{
  g_autofree char *mark = find_played_mark (self, game);

  return mark != NULL && g_file_test (mark, G_FILE_TEST_EXISTS);
}

static HunchGame *
read_save (const char *path)
{
  g_autoptr (GBytes) contents = hunch_file_read (path, HUNCH_MAX_SAVE_BYTES);
  HunchScanner text = hunch_file_scan (contents);

  return hunch_save_read (text.at, text.end - text.at);
}

static gboolean
has_finished (HunchStore *self, const char *id)
{
  g_autofree char *note = find_note (self, id);
  g_autofree char *finished = find_finished_game (self, id);

  /* In this order, because the note goes only once the other is there. */
  return g_file_test (note, G_FILE_TEST_EXISTS) || g_file_test (finished, G_FILE_TEST_EXISTS);
}

HunchGame *
hunch_store_read_game (HunchStore *self, HunchGameKind kind)
{
  g_autofree char *path = find_save (self, kind);
  g_autoptr (HunchGame) game = NULL;

  /* Asked before and after, as another process may be making or removing the file. */
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;

  game = read_save (path);
  if (game == NULL || hunch_game_kind_from_type (G_OBJECT_TYPE (game)) != kind)
    {
      if (g_file_test (path, G_FILE_TEST_EXISTS))
        set_aside (self, path, FALSE);
      return NULL;
    }

  if (hunch_game_is_over (game) || has_finished (self, hunch_game_get_id (game)))
    return NULL;

  return g_steal_pointer (&game);
}

HunchGame *
hunch_store_read_finished_game (HunchStore *self, const char *id, GError **error)
{
  g_autofree char *path = find_finished_game (self, id);
  g_autoptr (HunchGame) game = read_save (path);
  g_autofree char *damage = NULL;

  if (game != NULL && hunch_game_is_over (game))
    return g_steal_pointer (&game);

  damage = describe_damage (path);
  g_set_error_literal (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_DAMAGED, damage);
  return NULL;
}

static void
remove_save (HunchStore *self, const HunchResult *result)
{
  g_autofree char *path = find_save (self, result->setup.kind);
  g_autoptr (GBytes) contents = hunch_file_read (path, HUNCH_MAX_SAVE_BYTES);
  HunchScanner text = hunch_file_scan (contents);

  if (hunch_save_has_id (text.at, text.end - text.at, result->id))
    g_unlink (path);
}

char *
hunch_store_note_result (HunchStore *self, const HunchResult *result, HunchGame *game)
{
  g_autofree char *path = find_note (self, result->id);
  g_autofree char *mark = find_played_mark (self, game);
  g_autofree char *save = hunch_save_write (game);
  GString *note = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  hunch_format_write_header (note, NOTE_FORMAT_NAME);
  hunch_result_write (result, note);
  g_string_append (note, save);

  if (!hunch_file_write (path, note->str, FALSE, &error))
    {
      /* A full disk still lets a file be removed, so even then a loss cannot be undone. */
      remove_save (self, result);
      tell_failure (self, error->code);
    }

  /* If this fails, so has the note or will the record, and the player is told of that. */
  if (mark != NULL)
    hunch_file_write (mark, "", FALSE, NULL);

  return g_string_free (note, FALSE);
}

/* Leaves the scanner at the game. */
static gboolean
read_note (HunchScanner *note, HunchResult *result)
{
  HunchScanner line;

  return hunch_format_take_header (note, NOTE_FORMAT_NAME) &&
         hunch_scanner_take_line (note, &line) && hunch_result_read (result, line) &&
         !hunch_scanner_is_done (note);
}

/* The paths of the notes that are complete and of our version. */
static GStrv
list_notes (HunchStore *self)
{
  g_autofree char *pending = g_build_filename (self->folder, PENDING, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) names = hunch_folder_list (pending);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = find_note (self, *name);

      if (g_uuid_string_is_valid (*name) && !hunch_file_is_newer (path))
        g_strv_builder_add (paths, path);
    }

  return g_strv_builder_end (paths);
}

GArray *
hunch_store_read_dailies (HunchStore *self)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autofree char *dailies = find_file (self, DAILIES);
  g_auto (GStrv) paths = list_notes (self);

  /* The notes come first, so that one that is settled meanwhile is found in the ledger. */
  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) contents = hunch_file_read (*path, HUNCH_MAX_SAVE_BYTES);
      HunchScanner note = hunch_file_scan (contents);
      HunchResult result;

      if (read_note (&note, &result) && g_date_valid (&result.day))
        g_array_append_val (pending, result);
    }

  return g_array_append_vals (hunch_ledger_read (dailies, NULL), pending->data, pending->len);
}

void
hunch_store_write_game (HunchStore *self, HunchGameKind kind, const char *save)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = NULL;
  g_autofree char *path = find_save (self, kind);
  g_autoptr (GError) error = NULL;

  /* It must exist to be locked. If it cannot be made, the write says so. */
  hunch_folder_make (self->folder, NULL);
  lock = hunch_folder_lock_new (self->folder);

  if (*save == '\0')
    g_unlink (path);
  else if (!hunch_file_write (path, save, TRUE, &error))
    tell_failure (self, error->code);
}

static gboolean
add_to_ledgers (HunchStore *self, const HunchResult *result, HunchScanner game, GError **error)
{
  g_autofree char *history = find_file (self, HISTORY);
  g_autofree char *dailies = find_file (self, DAILIES);
  g_autofree char *path = find_finished_game (self, result->id);
  g_autofree char *save = g_strndup (game.at, game.end - game.at);

  if (hunch_ledger_has (history, result))
    return TRUE;
  if (!hunch_file_write (path, save, TRUE, error))
    return FALSE;
  if (g_date_valid (&result->day) && !hunch_ledger_has (dailies, result) &&
      !hunch_ledger_add (dailies, result, error))
    return FALSE;

  return hunch_ledger_add (history, result, error);
}

static gboolean
record (HunchStore *self, const HunchResult *result, HunchScanner game)
{
  g_autofree char *note = find_note (self, result->id);
  g_autoptr (GError) error = NULL;
  gboolean recorded = add_to_ledgers (self, result, game, &error);

  remove_save (self, result);
  if (recorded)
    g_unlink (note);
  else
    tell_failure (self, error->code);

  return recorded;
}

static void
record_unsettled (HunchStore *self)
{
  for (guint i = 0; i < self->unsettled->len;)
    {
      const char *text = g_ptr_array_index (self->unsettled, i);
      HunchScanner note = hunch_scanner_for_text (text, strlen (text));
      HunchResult result;

      if (read_note (&note, &result) && record (self, &result, note))
        g_ptr_array_remove_index (self->unsettled, i);
      else
        i++;
    }
}

static void
record_pending (HunchStore *self)
{
  g_auto (GStrv) paths = list_notes (self);

  /* Streaks depend on the order. */
  hunch_files_sort_by_age (paths);
  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) contents = hunch_file_read (*path, HUNCH_MAX_SAVE_BYTES);
      HunchScanner note = hunch_file_scan (contents);
      HunchResult result;

      if (read_note (&note, &result))
        record (self, &result, note);
      else
        set_aside (self, *path, FALSE);
    }
}

/* Saves are written under the lock, so a partial one is what a killed process left. */
static void
remove_partial_saves (HunchStore *self)
{
  g_auto (GStrv) names = hunch_folder_list (self->folder);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (self->folder, *name, NULL);

      if (g_pattern_match_simple (PARTIAL_PATTERN, *name) && !hunch_file_is_newer (path))
        g_unlink (path);
    }
}

void
hunch_store_settle (HunchStore *self, const char *note)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = hunch_folder_lock_new (self->folder);

  if (note != NULL)
    g_ptr_array_add (self->unsettled, g_strdup (note));

  record_unsettled (self);
  record_pending (self);
  remove_partial_saves (self);
}

static GArray *
read_and_mend (HunchStore *self, const char *name)
{
  g_autofree char *path = find_file (self, name);
  g_autoptr (GError) error = NULL;
  gboolean damaged;
  GArray *results = hunch_ledger_read (path, &damaged);

  if (damaged && set_aside (self, path, TRUE) && !hunch_ledger_write (path, results, &error))
    tell_failure (self, error->code);

  return results;
}

GArray *
hunch_store_read_history (HunchStore *self)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = hunch_folder_lock_new (self->folder);

  g_array_unref (read_and_mend (self, DAILIES));
  return read_and_mend (self, HISTORY);
}

static gboolean
remove_ledger (HunchStore *self, const char *name)
{
  g_autofree char *path = find_file (self, name);

  if (g_unlink (path) == 0 || errno == ENOENT)
    return TRUE;

  tell (self,
        _ ("The statistics could not be cleared, because their folder cannot be written to."));
  return FALSE;
}

void
hunch_store_clear_history (HunchStore *self)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = NULL;
  g_autofree char *games = g_build_filename (self->folder, GAMES, NULL);
  g_autofree char *cleared = g_build_filename (self->folder, CLEARED, NULL);
  g_autofree char *history = g_build_filename (self->folder, HISTORY, NULL);

  while (hunch_store_sweep (self))
    continue;

  lock = hunch_folder_lock_new (self->folder);
  if (!remove_ledger (self, HISTORY) || !remove_ledger (self, DAILIES))
    return;

  /* The history of a newer version may have games here too. */
  if (!hunch_file_is_newer (history))
    g_rename (games, cleared);
  g_ptr_array_set_size (self->unsettled, 0);
}

gboolean
hunch_store_sweep (HunchStore *self)
{
  g_autofree char *cleared = g_build_filename (self->folder, CLEARED, NULL);

  return hunch_folder_shrink (cleared, FILES_PER_SWEEP);
}
