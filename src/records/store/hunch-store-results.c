/* A result goes through these steps, any of which can be repeated without harm:
 *
 *   1. A note with the result and the game is put in pending/, before the player sees the end.
 *   2. Unless the history has the result already, the game is written to games/ and the result is
 *      added to the ledgers.
 *   3. The game's save is removed, and then the note. */

#include "records/formats/hunch-save.h"
#include "records/store/hunch-files.h"
#include "records/store/hunch-ledger.h"
#include "records/store/hunch-store-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define HISTORY "history"
/* The results of daily puzzles again, so that a streak is known without reading the history. */
#define DAILIES "dailies"
#define CLEARED "cleared"

/* Few enough to hold up no save. */
#define FILES_PER_SWEEP 200

static const HunchFormat note_format = { "result", 1 };

char *
hunch_store_note_result (HunchStore *self, const HunchResult *result, HunchGame *game)
{
  g_autofree char *path = hunch_store_find_note (self, result->id);
  g_autofree char *mark = hunch_store_find_played_mark (self, game);
  g_autofree char *save = hunch_save_write (game);
  GString *note = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  hunch_format_write_header (&note_format, note);
  hunch_result_write (result, note);
  g_string_append (note, save);

  if (!hunch_file_write (path, note->str, FALSE, &error))
    {
      /* A full disk still lets a file be removed, so even then a loss cannot be undone. */
      hunch_store_remove_save (self, result);
      hunch_store_report_failure (self, error->code);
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

  return hunch_format_take_header (&note_format, note) != 0 &&
         hunch_scanner_take_line (note, &line) && hunch_result_read (result, line) &&
         !hunch_scanner_is_done (note);
}

/* The paths of the notes that are complete and of our version. */
static GStrv
list_notes (HunchStore *self)
{
  g_autofree char *pending = g_build_filename (self->folder, HUNCH_PENDING_FOLDER, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_auto (GStrv) names = hunch_folder_list (pending);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = hunch_store_find_note (self, *name);

      if (g_uuid_string_is_valid (*name) && !hunch_file_is_newer (path, &note_format))
        g_strv_builder_add (paths, path);
    }

  return g_strv_builder_end (paths);
}

GArray *
hunch_store_read_dailies (HunchStore *self)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autofree char *dailies = hunch_store_find_file (self, DAILIES, &hunch_ledger_format);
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

static gboolean
add_to_ledgers (HunchStore *self, const HunchResult *result, HunchScanner game, GError **error)
{
  g_autofree char *history = hunch_store_find_file (self, HISTORY, &hunch_ledger_format);
  g_autofree char *dailies = hunch_store_find_file (self, DAILIES, &hunch_ledger_format);
  g_autofree char *path = hunch_store_find_finished_game (self, result->id);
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
  g_autofree char *note = hunch_store_find_note (self, result->id);
  g_autoptr (GError) error = NULL;
  gboolean recorded = add_to_ledgers (self, result, game, &error);

  hunch_store_remove_save (self, result);
  if (recorded)
    g_unlink (note);
  else
    hunch_store_report_failure (self, error->code);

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
        hunch_store_set_aside (self, *path, FALSE);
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
  hunch_store_remove_partial_saves (self);
}

static GArray *
read_and_mend (HunchStore *self, const char *name)
{
  g_autofree char *path = hunch_store_find_file (self, name, &hunch_ledger_format);
  g_autoptr (GError) error = NULL;
  gboolean damaged;
  GArray *results = hunch_ledger_read (path, &damaged);

  if (damaged && hunch_store_set_aside (self, path, TRUE) &&
      !hunch_ledger_write (path, results, &error))
    hunch_store_report_failure (self, error->code);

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
  g_autofree char *path = hunch_store_find_file (self, name, &hunch_ledger_format);

  if (g_unlink (path) == 0 || errno == ENOENT)
    return TRUE;

  hunch_store_report (
      self, _ ("The statistics could not be cleared, because their folder cannot be written to."));
  return FALSE;
}

void
hunch_store_clear_history (HunchStore *self)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = NULL;
  g_autofree char *games = g_build_filename (self->folder, HUNCH_GAMES_FOLDER, NULL);
  g_autofree char *cleared = g_build_filename (self->folder, CLEARED, NULL);
  g_autofree char *history = g_build_filename (self->folder, HISTORY, NULL);

  while (hunch_store_sweep (self))
    continue;

  lock = hunch_folder_lock_new (self->folder);
  if (!remove_ledger (self, HISTORY) || !remove_ledger (self, DAILIES))
    return;

  /* The history of a newer version may have games here too. */
  if (!hunch_file_is_newer (history, &hunch_ledger_format))
    g_rename (games, cleared);
  g_ptr_array_set_size (self->unsettled, 0);
}

gboolean
hunch_store_sweep (HunchStore *self)
{
  g_autofree char *cleared = g_build_filename (self->folder, CLEARED, NULL);

  return hunch_folder_shrink (cleared, FILES_PER_SWEEP);
}
