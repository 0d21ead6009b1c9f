#include "config.h"

#include "ui/statistics/hunch-csv-export.h"

#include "records/formats/hunch-csv.h"
#include "ui/compat/hunch-dialogs.h"

#include <glib/gi18n.h>

static void
export_in_thread (GTask *task, gpointer file, gpointer results, GCancellable *cancellable)
{
  g_autoptr (GBytes) csv = hunch_csv_from_results (results);
  GError *error = NULL;

  if (g_file_replace_contents (file, g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), NULL,
                               FALSE, G_FILE_CREATE_NONE, NULL, NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (!g_task_propagate_boolean (G_TASK (result), &error) && gtk_widget_get_root (widget) != NULL)
    hunch_show_error (widget, _ ("The File Could Not Be Saved"), error->message);
}

void
hunch_export_csv (GtkWidget *widget, GArray *results, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, on_exported, g_object_ref (widget));

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_array_ref (results), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, export_in_thread);
}
