#include "records/store/hunch-pending-results.h"

#include "records/formats/hunch-save.h"

#include <glib/gstdio.h>

#define NOTES_FOLDER "pending"

/* A full disk still has room for an empty file, so a result without room goes into the name of one,
 * with these for its spaces. It is not in NOTES_FOLDER, as there may be no room to make that. */
#define STUB_PREFIX "result_"
#define STUB_SPACE "_"

struct HunchPendingResults
{
  HunchDataFolder *folder;

  GMutex mutex;
  /* This process's own, of which the disk may have no trace. */
  GArray *own;
};

static const HunchFormat note_format = { "result", 2 };

static void
clear_pending (gpointer data)
{
  g_free (((HunchPendingResult *) data)->save);
}

static GArray *
new_list (void)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (HunchPendingResult));

  g_array_set_clear_func (list, clear_pending);
  return list;
}

static gboolean
find_in_list (GArray *list, const HunchResult *result, guint *index)
{
  for (*index = 0; *index < list->len; (*index)++)
    {
      const HunchResult *listed = &g_array_index (list, HunchPendingResult, *index).result;

      if (g_str_equal (listed->id, result->id) && listed->outcome == result->outcome)
        return TRUE;
    }

  return FALSE;
}

static void
add_to_list (GArray *list, const HunchResult *result, const char *save, gsize length)
{
  guint index;

  if (!find_in_list (list, result, &index))
    g_array_append_vals (list, &(HunchPendingResult){ *result, g_strndup (save, length) }, 1);
}

HunchPendingResults *
hunch_pending_results_new (HunchDataFolder *folder)
{
  HunchPendingResults *self = g_new (HunchPendingResults, 1);

  self->folder = folder;
  g_mutex_init (&self->mutex);
  self->own = new_list ();
  return self;
}

void
hunch_pending_results_free (HunchPendingResults *self)
{
  g_array_unref (self->own);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

static char *
build_note_path (HunchPendingResults *self, const char *id)
{
  return g_build_filename (hunch_data_folder_get_path (self->folder), NOTES_FOLDER, id, NULL);
}

static char *
build_stub_path (HunchPendingResults *self, const HunchResult *result)
{
  g_autoptr (GString) name = g_string_new (STUB_PREFIX);

  hunch_result_write (result, name);
  return hunch_data_folder_build_path (self->folder,
                                       g_strdelimit (g_strchomp (name->str), " ", *STUB_SPACE));
}

gboolean
hunch_pending_results_add (HunchPendingResults *self, const HunchResult *result, const char *save)
{
  g_autofree char *path = build_note_path (self, result->id);
  g_autoptr (GString) note = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  hunch_format_write_header (&note_format, note);
  hunch_result_write (result, note);
  g_string_append (note, save);

  if (!hunch_file_write (path, note->str, FALSE, &error))
    {
      g_autofree char *stub = build_stub_path (self, result);

      hunch_file_write (stub, "", FALSE, NULL);
      hunch_data_folder_report_failed_write (self->folder, error);
    }

  g_mutex_lock (&self->mutex);
  add_to_list (self->own, result, save, strlen (save));
  g_mutex_unlock (&self->mutex);
  return error == NULL;
}

void
hunch_pending_results_remove (HunchPendingResults *self, const HunchResult *result)
{
  g_autofree char *note = build_note_path (self, result->id);
  g_autofree char *stub = build_stub_path (self, result);
  guint index;

  g_unlink (note);
  g_unlink (stub);

  g_mutex_lock (&self->mutex);
  if (find_in_list (self->own, result, &index))
    g_array_remove_index (self->own, index);
  g_mutex_unlock (&self->mutex);
}

static void
list_own (HunchPendingResults *self, GArray *list)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  for (guint i = 0; i < self->own->len; i++)
    {
      const HunchPendingResult *own = &g_array_index (self->own, HunchPendingResult, i);

      add_to_list (list, &own->result, own->save, strlen (own->save));
    }
}

static void
list_note (HunchPendingResults *self, const char *id, GArray *list)
{
  g_autofree char *path = build_note_path (self, id);
  g_autoptr (GBytes) contents = hunch_data_folder_read (self->folder, path, HUNCH_MAX_SAVE_BYTES);
  HunchScanner note = hunch_file_scan (contents);
  HunchScanner line;
  HunchResult result;

  if (contents == NULL || hunch_format_is_newer (&note_format, note))
    return;

  if (hunch_format_take_header (&note_format, &note) != 0 &&
      hunch_scanner_take_line (&note, &line) && hunch_result_read (&result, line) &&
      !hunch_scanner_is_done (&note))
    add_to_list (list, &result, note.at, note.end - note.at);
  else
    hunch_data_folder_set_aside (self->folder, path);
}

static void
list_stub (char *name, GArray *list)
{
  HunchScanner line = hunch_scanner_for_text (name, strlen (name));
  HunchResult result;

  if (!hunch_scanner_take (&line, STUB_PREFIX))
    return;

  g_strdelimit (name, STUB_SPACE, ' ');
  if (hunch_result_read (&result, line))
    add_to_list (list, &result, NULL, 0);
}

GArray *
hunch_pending_results_list (HunchPendingResults *self)
{
  g_autofree char *notes_folder = hunch_data_folder_build_path (self->folder, NOTES_FOLDER);
  g_auto (GStrv) notes = NULL;
  g_auto (GStrv) names = NULL;
  GArray *list = new_list ();

  list_own (self, list);

  notes = hunch_folder_list (notes_folder);
  for (char **id = notes; *id != NULL; id++)
    if (g_uuid_string_is_valid (*id))
      list_note (self, *id, list);

  names = hunch_folder_list (hunch_data_folder_get_path (self->folder));
  for (char **name = names; *name != NULL; name++)
    list_stub (*name, list);

  /* Streaks depend on the order. */
  g_array_sort (list, hunch_result_compare_finish_times);
  return list;
}
