#include "records/store/hunch-writer.h"

#include <glib/gstdio.h>

struct HunchWriter
{
  HunchDataFolder *folder;
  HunchWriterChore chore;
  gpointer owner;

  GThreadPool *thread;
  /* The tasks and flushes that wait for the thread. Atomic. */
  int n_waiting;

  GMutex mutex;
  /* The latest Unwritten for each file name. */
  GHashTable *unwritten;
};

typedef struct
{
  const HunchFormat *format;
  GRefString *text;
} Unwritten;

typedef struct
{
  HunchWriterJob job;
  gpointer owner;
  gpointer data;
} Task;

static void
unwritten_free (gpointer data)
{
  Unwritten *unwritten = data;

  g_ref_string_release (unwritten->text);
  g_free (unwritten);
}

HunchWriter *
hunch_writer_new (HunchDataFolder *folder, HunchWriterChore chore, gpointer owner)
{
  HunchWriter *self = g_new (HunchWriter, 1);

  *self = (HunchWriter){ folder, chore, owner };
  g_mutex_init (&self->mutex);
  self->unwritten = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unwritten_free);
  return self;
}

void
hunch_writer_free (HunchWriter *self)
{
  g_warn_if_fail (self->thread == NULL);

  g_hash_table_unref (self->unwritten);
  g_mutex_clear (&self->mutex);
  g_free (self);
}

HunchDataFolder *
hunch_writer_get_folder (HunchWriter *self)
{
  return self->folder;
}

static void
run_task (gpointer data, gpointer user_data)
{
  g_autofree Task *task = data;
  HunchWriter *self = user_data;

  g_atomic_int_add (&self->n_waiting, -1);
  task->job (task->owner, task->data);

  while (g_atomic_int_get (&self->n_waiting) == 0 && self->chore (self->owner))
    continue;
}

static void
queue_task (HunchWriter *self, Task task)
{
  if (self->thread == NULL)
    self->thread = g_thread_pool_new (run_task, self, 1, FALSE, NULL);

  g_atomic_int_inc (&self->n_waiting);
  g_thread_pool_push (self->thread, g_memdup2 (&task, sizeof task), NULL);
}

void
hunch_writer_queue (HunchWriter *self, HunchWriterJob job, gpointer data)
{
  queue_task (self, (Task){ job, self->owner, data });
}

/* With a reference to the text, which is NULL if nothing waits. */
static Unwritten
look_up (HunchWriter *self, const char *name)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const Unwritten *found = g_hash_table_lookup (self->unwritten, name);

  if (found == NULL)
    return (Unwritten){ 0 };

  return (Unwritten){ found->format, g_ref_string_acquire (found->text) };
}

static void
forget_if_latest (HunchWriter *self, const char *name, const char *text)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const Unwritten *latest = g_hash_table_lookup (self->unwritten, name);

  if (latest != NULL && latest->text == text)
    g_hash_table_remove (self->unwritten, name);
}

static gboolean
write_file (HunchDataFolder *folder, const char *name, const Unwritten *unwritten)
{
  G_GNUC_UNUSED g_autoptr (HunchFolderLock) lock = NULL;
  g_autofree char *path = hunch_data_folder_find (folder, name, unwritten->format);
  g_autoptr (GError) error = NULL;

  /* It must exist to be locked. If it cannot be made, the write says so. */
  hunch_folder_make (hunch_data_folder_get_path (folder), NULL);
  lock = hunch_folder_lock_new (hunch_data_folder_get_path (folder));

  if (*unwritten->text == '\0')
    return g_unlink (path) == 0 || !g_file_test (path, G_FILE_TEST_EXISTS);
  if (hunch_file_write (path, unwritten->text, TRUE, &error))
    return TRUE;

  hunch_data_folder_report_failed_write (folder, error);
  return FALSE;
}

static void
write_job (gpointer owner, gpointer data)
{
  g_autofree char *name = data;
  HunchWriter *self = owner;
  Unwritten unwritten = look_up (self, name);

  if (unwritten.text == NULL)
    return;

  if (write_file (self->folder, name, &unwritten))
    forget_if_latest (self, name, unwritten.text);
  g_ref_string_release (unwritten.text);
}

void
hunch_writer_write (HunchWriter *self, const char *name, const HunchFormat *format, char *text)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  Unwritten unwritten = { format, g_ref_string_new (text) };

  g_free (text);
  g_hash_table_replace (self->unwritten, g_strdup (name), g_memdup2 (&unwritten, sizeof unwritten));
  queue_task (self, (Task){ write_job, self, g_strdup (name) });
}

GBytes *
hunch_writer_peek (HunchWriter *self, const char *name)
{
  char *text = look_up (self, name).text;

  if (text == NULL)
    return NULL;

  return g_bytes_new_with_free_func (text, g_ref_string_length (text),
                                     (GDestroyNotify) g_ref_string_release, text);
}

static gboolean
name_has_prefix (gpointer name, gpointer unwritten, gpointer prefix)
{
  return g_str_has_prefix (name, prefix);
}

void
hunch_writer_cancel (HunchWriter *self, const char *prefix)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  g_hash_table_foreach_remove (self->unwritten, name_has_prefix, (gpointer) prefix);
}

static void
queue_again (gpointer name, gpointer unwritten, gpointer self)
{
  queue_task (self, (Task){ write_job, self, g_strdup (name) });
}

void
hunch_writer_flush (HunchWriter *self)
{
  g_mutex_lock (&self->mutex);
  g_hash_table_foreach (self->unwritten, queue_again, self);
  g_mutex_unlock (&self->mutex);
  if (self->thread == NULL)
    return;

  g_atomic_int_inc (&self->n_waiting);
  g_thread_pool_free (g_steal_pointer (&self->thread), FALSE, TRUE);
  g_atomic_int_add (&self->n_waiting, -1);
}
