#include "ui/compat/hunch-file-chooser.h"

/* GTK does not keep a native dialog alive, so the widget that asked does. */
#define DIALOG_KEY "hunch-file-chooser"

typedef struct
{
  GtkWidget *asker;
  HunchFileChosenFunc chosen;
  GtkFileChooserNative *dialog;
} Request;

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  g_signal_handlers_disconnect_by_data (request->dialog, request);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (request->dialog));
  g_object_unref (request->dialog);
}

static void
on_response (GtkFileChooser *dialog, int response, Request *request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL;

  if (file != NULL)
    request->chosen (request->asker, file);
}

static GtkFileChooser *
new_dialog (GtkWidget *asker,
            const char *title,
            GtkFileChooserAction action,
            HunchFileChosenFunc chosen)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (asker)), action, NULL, NULL);
  Request *request = g_new (Request, 1);

  *request = (Request){ asker, chosen, dialog };
  g_object_set_data_full (G_OBJECT (asker), DIALOG_KEY, request, request_free);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  return GTK_FILE_CHOOSER (dialog);
}

void
hunch_choose_file_to_save (GtkWidget *asker,
                           const char *title,
                           const char *suggested_name,
                           HunchFileChosenFunc chosen)
{
  GtkFileChooser *dialog = new_dialog (asker, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);

  gtk_file_chooser_set_current_name (dialog, suggested_name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

void
hunch_choose_file_to_open (GtkWidget *asker,
                           const char *title,
                           GtkFileFilter *filter,
                           HunchFileChosenFunc chosen)
{
  GtkFileChooser *dialog = new_dialog (asker, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen);

  gtk_file_chooser_add_filter (dialog, filter);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

G_GNUC_END_IGNORE_DEPRECATIONS
