#include "records/store/hunch-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define FOLDER_MODE 0700
#define FILE_MODE 0600
#define MAX_HEADER_BYTES 64

struct HunchFolderLock
{
  int descriptor;
};

static gboolean
fail (int cause, GError **error)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

/* Up to @max_bytes from the start of the file, or none if it has more and must be read @whole. */
static GBytes *
read_bytes (const char *path, goffset max_bytes, gboolean whole, GError **error)
{
  /* Without O_NONBLOCK, a pipe in the file's place would hold us up for good. */
  int descriptor = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  g_autofree char *contents = NULL;
  struct stat status;
  gssize length = 0;

  if (descriptor < 0)
    {
      fail (errno, error);
      return NULL;
    }

  if (fstat (descriptor, &status) == 0 && S_ISREG (status.st_mode) &&
      (!whole || status.st_size <= max_bytes))
    {
      gsize size = MIN (status.st_size, max_bytes);

      contents = g_malloc (size);
      length = read (descriptor, contents, size);
      if (length < 0)
        fail (errno, error);
    }

  g_close (descriptor, NULL);
  return length < 0 ? NULL : g_bytes_new_take (g_steal_pointer (&contents), length);
}

GBytes *
hunch_file_read (const char *path, goffset max_bytes, GError **error)
{
  return read_bytes (path, max_bytes, TRUE, error);
}

GBytes *
hunch_file_read_head (const char *path, GError **error)
{
  return read_bytes (path, MAX_HEADER_BYTES, FALSE, error);
}

HunchScanner
hunch_file_scan (GBytes *contents)
{
  gsize length = contents != NULL ? g_bytes_get_size (contents) : 0;

  return hunch_scanner_for_text (length > 0 ? g_bytes_get_data (contents, NULL) : "", length);
}

gboolean
hunch_file_error_is_absence (const GError *error)
{
  return error->code == G_FILE_ERROR_NOENT || error->code == G_FILE_ERROR_NOTDIR;
}

gboolean
hunch_file_is_newer (const char *path, const HunchFormat *format)
{
  g_autoptr (GBytes) head = hunch_file_read_head (path, NULL);

  return hunch_format_is_newer (format, hunch_file_scan (head));
}

gboolean
hunch_file_is_older (const char *path, const HunchFormat *format)
{
  g_autoptr (GBytes) head = hunch_file_read_head (path, NULL);
  HunchScanner scanner = hunch_file_scan (head);
  guint version = hunch_format_take_header (format, &scanner);

  return version != 0 && version < format->version;
}

gboolean
hunch_file_write (const char *path, const char *text, gboolean durable, GError **error)
{
  GFileSetContentsFlags flags =
      G_FILE_SET_CONTENTS_CONSISTENT |
      (durable ? G_FILE_SET_CONTENTS_DURABLE : G_FILE_SET_CONTENTS_ONLY_EXISTING);
  g_autofree char *folder = g_path_get_dirname (path);

  return hunch_folder_make (folder, error) &&
         g_file_set_contents_full (path, text, -1, flags, FILE_MODE, error);
}

/* Returns 0, or the errno of the failure. */
static int
write_durably (int descriptor, const char *text)
{
  for (gsize left = strlen (text); left > 0;)
    {
      gssize written = write (descriptor, text, left);

      if (written < 0 && errno != EINTR)
        return errno;

      text += MAX (written, 0);
      left -= MAX (written, 0);
    }

  return g_fsync (descriptor) == 0 ? 0 : errno;
}

gboolean
hunch_file_append_line (const char *path, const char *line, GError **error)
{
  int descriptor = g_open (path, O_RDWR | O_APPEND | O_NONBLOCK | O_CLOEXEC, 0);
  g_autofree char *text = NULL;
  gboolean ends_in_line;
  off_t old_length;
  char last;
  int cause;

  if (descriptor < 0)
    return fail (errno, error);

  /* A line that was cut off must not take this one with it. */
  old_length = lseek (descriptor, 0, SEEK_END);
  ends_in_line = pread (descriptor, &last, 1, old_length - 1) == 1 && last != '\n';
  text = g_strconcat (ends_in_line ? "\n" : "", line, NULL);

  cause = write_durably (descriptor, text);
  if (cause != 0 && ftruncate (descriptor, old_length) != 0)
    cause = errno;

  g_close (descriptor, NULL);
  return cause == 0 || fail (cause, error);
}

char *
hunch_file_get_aside_path (const char *path)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", path, number);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&aside);
    }
}

gboolean
hunch_folder_make (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, FOLDER_MODE) == 0 || fail (errno, error);
}

GStrv
hunch_folder_list (const char *path)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    g_strv_builder_add (names, name);

  return g_strv_builder_end (names);
}

gboolean
hunch_folder_shrink (const char *path, guint n_files)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      if (g_unlink (file) == 0 && --n_files == 0)
        return TRUE;
    }

  g_rmdir (path);
  return FALSE;
}

HunchFolderLock *
hunch_folder_lock_new (const char *path)
{
  HunchFolderLock *self = g_new (HunchFolderLock, 1);

  /* The folder itself is locked, so that no lock file is needed and a killed process leaves
   * nothing behind. */
  self->descriptor = g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  while (self->descriptor >= 0 && flock (self->descriptor, LOCK_EX) != 0 && errno == EINTR)
    continue;

  return self;
}

void
hunch_folder_lock_free (HunchFolderLock *self)
{
  if (self->descriptor >= 0)
    g_close (self->descriptor, NULL);
  g_free (self);
}
