#include "records/store/hunch-data-folder.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct HunchDataFolder
{
  char *path;
  HunchNoticeFunc notify;
  gpointer user_data;
  /* Atomic. */
  int has_failed;
};

HunchDataFolder *
hunch_data_folder_new (const char *path, HunchNoticeFunc notify, gpointer user_data)
{
  HunchDataFolder *self = g_new (HunchDataFolder, 1);

  *self = (HunchDataFolder){ g_strdup (path), notify, user_data };
  return self;
}

void
hunch_data_folder_free (HunchDataFolder *self)
{
  g_free (self->path);
  g_free (self);
}

const char *
hunch_data_folder_get_path (HunchDataFolder *self)
{
  return self->path;
}

char *
hunch_data_folder_build_path (HunchDataFolder *self, const char *name)
{
  return g_build_filename (self->path, name, NULL);
}

void
hunch_data_folder_report (HunchDataFolder *self, const char *text)
{
  self->notify (text, self->user_data);
}

static void
report_and_free (HunchDataFolder *self, char *text)
{
  hunch_data_folder_report (self, text);
  g_free (text);
}

void
hunch_data_folder_report_failed_write (HunchDataFolder *self, const GError *error)
{
  g_autofree char *folder = g_filename_display_name (self->path);

  if (!g_atomic_int_compare_and_exchange (&self->has_failed, FALSE, TRUE))
    return;

  if (error->code == G_FILE_ERROR_NOSPC)
    hunch_data_folder_report (
        self, _ ("Games cannot be saved because the disk is full. You can play on."));
  else
    report_and_free (
        self, g_strdup_printf (
                  /* Translators: %s is the path of a folder. */
                  _ ("Games cannot be saved because “%s” cannot be written to. You can play on."),
                  folder));
}

char *
hunch_describe_unusable_file (const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (error == NULL || hunch_file_error_is_absence (error))
    /* Translators: %s is the name of a file. */
    return g_strdup_printf (_ ("The file “%s” is damaged or missing."), name);

  /* Translators: the first %s is the name of a file or a folder, the second the system's words for
   * the cause, such as "Permission denied". */
  return g_strdup_printf (_ ("“%s” cannot be read and has been left as it is: %s."), name,
                          error->message);
}

static void
report_unreadable (HunchDataFolder *self, const char *path, const GError *error)
{
  /* Where not even the name can be seen, the folder is to blame, and one notice does for all. */
  gboolean is_seen = g_file_test (path, G_FILE_TEST_EXISTS);

  report_and_free (self, hunch_describe_unusable_file (is_seen ? path : self->path, error));
}

static char *
build_fallback_path (HunchDataFolder *self, const char *name, guint version)
{
  g_autofree char *path = hunch_data_folder_build_path (self, name);

  return g_strdup_printf ("%s.v%u", path, version);
}

char *
hunch_data_folder_find (HunchDataFolder *self, const char *name, const HunchFormat *format)
{
  g_autofree char *path = hunch_data_folder_build_path (self, name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) head = hunch_file_read_head (path, &error);

  if (head == NULL && !hunch_file_error_is_absence (error))
    report_unreadable (self, path, error);
  else if (hunch_format_is_newer (format, hunch_file_scan (head)))
    report_and_free (
        self, g_strdup_printf (
                  /* Translators: %s is the name of a file. */
                  _ ("The file “%s” is from a newer version of Hunch and has been left as it is."),
                  name));
  else
    return g_steal_pointer (&path);

  return build_fallback_path (self, name, format->version);
}

GStrv
hunch_data_folder_list_fallbacks (HunchDataFolder *self,
                                  const char *name,
                                  const HunchFormat *format)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autofree char *in_use = hunch_data_folder_find (self, name, format);

  for (guint version = format->version; version > 0; version--)
    {
      g_autofree char *path = build_fallback_path (self, name, version);

      if (!g_str_equal (path, in_use) && g_file_test (path, G_FILE_TEST_EXISTS))
        g_strv_builder_add (paths, path);
    }

  return g_strv_builder_end (paths);
}

GBytes *
hunch_data_folder_read (HunchDataFolder *self, const char *path, goffset max_bytes)
{
  g_autoptr (GError) error = NULL;
  GBytes *contents = hunch_file_read (path, max_bytes, &error);

  if (contents == NULL && !hunch_file_error_is_absence (error))
    report_unreadable (self, path, error);

  return contents;
}

/* @aside is NULL if the file is still where it was. */
static void
report_damage (HunchDataFolder *self, const char *path, const char *aside)
{
  g_autofree char *name = aside != NULL ? g_filename_display_basename (aside) : NULL;

  if (name == NULL)
    report_and_free (self, hunch_describe_unusable_file (path, NULL));
  else
    /* Translators: %s is the name of a file. */
    report_and_free (self,
                     g_strdup_printf (_ ("A damaged file has been set aside as “%s”."), name));
}

void
hunch_data_folder_set_aside (HunchDataFolder *self, const char *path)
{
  g_autofree char *aside = hunch_file_get_aside_path (path);

  report_damage (self, path, g_rename (path, aside) == 0 ? aside : NULL);
}

void
hunch_data_folder_mend (HunchDataFolder *self, const char *path, const char *text)
{
  g_autofree char *aside = hunch_file_get_aside_path (path);
  g_autoptr (GFile) from = g_file_new_for_path (path);
  g_autoptr (GFile) to = g_file_new_for_path (aside);
  gboolean mended;

  /* A folder or a pipe in the file's place holds nothing that could be lost. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    {
      hunch_data_folder_set_aside (self, path);
      hunch_file_write (path, text, TRUE, NULL);
      return;
    }

  mended = g_file_copy (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL) &&
           hunch_file_write (path, text, TRUE, NULL);
  if (!mended)
    g_unlink (aside);

  report_damage (self, path, mended ? aside : NULL);
}
