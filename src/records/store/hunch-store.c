/* The folder, its names and the games in it. Results are in hunch-store-results.c. */

#include "records/formats/hunch-puzzle-code.h"
#include "records/formats/hunch-records-error.h"
#include "records/formats/hunch-save.h"
#include "records/store/hunch-files.h"
#include "records/store/hunch-store-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define PLAYED_SUFFIX ".played"
#define SAVE_SUFFIX ".game"

/* What g_file_set_contents() adds to the name of a file until it is complete. */
#define PARTIAL_PATTERN "*" SAVE_SUFFIX ".??????"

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

void
hunch_store_report (HunchStore *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->notify (text, self->user_data);
}

void
hunch_store_report_failure (HunchStore *self, GFileError cause)
{
  g_autofree char *folder = g_filename_display_name (self->folder);

  if (!g_atomic_int_compare_and_exchange (&self->has_failed, FALSE, TRUE))
    return;

  if (cause == G_FILE_ERROR_NOSPC)
    hunch_store_report (self,
                        _ ("Games cannot be saved because the disk is full. You can play on."));
  else
    /* Translators: %s is the path of a folder. */
    hunch_store_report (
        self, _ ("Games cannot be saved because “%s” cannot be written to. You can play on."),
        folder);
}

static char *
describe_damage (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  /* Translators: %s is the name of a file. */
  return g_strdup_printf (_ ("The file “%s” is damaged or missing."), name);
}

gboolean
hunch_store_set_aside (HunchStore *self, const char *path, gboolean keep_original)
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
      hunch_store_report (self, _ ("A damaged file has been set aside as “%s”."), name);
      return TRUE;
    }

  hunch_store_report (self, "%s", damage);
  return FALSE;
}

char *
hunch_store_find_file (HunchStore *self, const char *name, const HunchFormat *format)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  if (!hunch_file_is_newer (path, format))
    return g_steal_pointer (&path);

  /* Translators: %s is the name of a file. */
  hunch_store_report (
      self, _ ("The file “%s” is from a newer version of Hunch and has been left as it is."), name);
  return g_strdup_printf ("%s.v%u", path, format->version);
}

static char *
find_save (HunchStore *self, HunchGameKind kind)
{
  g_autofree char *name = g_strconcat (hunch_game_kind_get_name (kind), SAVE_SUFFIX, NULL);

  return hunch_store_find_file (self, name, &hunch_save_format);
}

char *
hunch_store_find_finished_game (HunchStore *self, const char *id)
{
  g_autofree char *name = g_strconcat (id, SAVE_SUFFIX, NULL);

  return g_build_filename (self->folder, HUNCH_GAMES_FOLDER, name, NULL);
}

char *
hunch_store_find_note (HunchStore *self, const char *id)
{
  return g_build_filename (self->folder, HUNCH_PENDING_FOLDER, id, NULL);
}

char *
hunch_store_find_played_mark (HunchStore *self, HunchGame *game)
{
  g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);
  g_autofree char *digest = NULL;

  if (code == NULL)
    return NULL;

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, code, -1);
  return g_strconcat (self->folder, "/" HUNCH_GAMES_FOLDER "/", digest, PLAYED_SUFFIX, NULL);
}

gboolean
hunch_store_has_played (HunchStore *self, HunchGame *game)
{
  g_autofree char *mark = hunch_store_find_played_mark (self, game);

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
  g_autofree char *note = hunch_store_find_note (self, id);
  g_autofree char *finished = hunch_store_find_finished_game (self, id);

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
        hunch_store_set_aside (self, path, FALSE);
      return NULL;
    }

  if (hunch_game_is_over (game) || has_finished (self, hunch_game_get_id (game)))
    return NULL;

  return g_steal_pointer (&game);
}

HunchGame *
hunch_store_read_finished_game (HunchStore *self, const char *id, GError **error)
{
  g_autofree char *path = hunch_store_find_finished_game (self, id);
  g_autoptr (HunchGame) game = read_save (path);
  g_autofree char *damage = NULL;

  if (game != NULL && hunch_game_is_over (game))
    return g_steal_pointer (&game);

  damage = describe_damage (path);
  g_set_error_literal (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_DAMAGED, damage);
  return NULL;
}

void
hunch_store_remove_save (HunchStore *self, const HunchResult *result)
{
  g_autofree char *path = find_save (self, result->setup.kind);
  g_autoptr (GBytes) contents = hunch_file_read (path, HUNCH_MAX_SAVE_BYTES);
  HunchScanner text = hunch_file_scan (contents);

  if (hunch_save_has_id (text.at, text.end - text.at, result->id))
    g_unlink (path);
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
    hunch_store_report_failure (self, error->code);
}

void
hunch_store_remove_partial_saves (HunchStore *self)
{
  g_auto (GStrv) names = hunch_folder_list (self->folder);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (self->folder, *name, NULL);

      if (g_pattern_match_simple (PARTIAL_PATTERN, *name) &&
          !hunch_file_is_newer (path, &hunch_save_format))
        g_unlink (path);
    }
}
