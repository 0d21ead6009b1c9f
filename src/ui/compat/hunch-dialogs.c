#include "config.h"

#include "ui/compat/hunch-dialogs.h"

#include "ui/compat/hunch-accessibility.h"
#include "ui/compat/hunch-drag.h"
#include "ui/compat/hunch-held-key.h"
#include "ui/compat/hunch-quick-click.h"

#include <adwaita.h>
#include <glib/gi18n.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

void
hunch_present_dialog (GtkWidget *parent, gpointer dialog)
{
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  hunch_accessibility_mend (dialog);
  hunch_drag_guard_window (dialog);
  hunch_held_key_guard (dialog);
  hunch_quick_click_guard (dialog);
  hunch_held_key_ignore ();
  gtk_window_present (dialog);
}

static AdwMessageDialog *
new_message (const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (NULL, heading, body);

  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, body, -1);
  return ADW_MESSAGE_DIALOG (dialog);
}

static void
on_response (AdwMessageDialog *dialog,
             const char *signal,
             GtkWidget *asker,
             void (*callback) (gpointer))
{
  if (callback != NULL)
    g_signal_connect_object (dialog, signal, G_CALLBACK (callback), asker, G_CONNECT_SWAPPED);
}

GtkWindow *
hunch_ask (GtkWidget *asker, const HunchQuestion *question)
{
  AdwMessageDialog *dialog = new_message (question->heading, question->body);

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  if (question->alternative_label != NULL)
    adw_message_dialog_add_response (dialog, "alternative", question->alternative_label);
  adw_message_dialog_add_response (dialog, "accept", question->accept_label);
  adw_message_dialog_set_response_appearance (
      dialog, "accept", question->destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, question->destructive ? "cancel" : "accept");
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_extra_child (dialog, question->extra_child);
  if (question->css_class != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (dialog), question->css_class);

  on_response (dialog, "response::accept", asker, question->accepted);
  on_response (dialog, "response::alternative", asker, question->alternative);
  on_response (dialog, "response::cancel", asker, question->cancelled);
  hunch_present_dialog (asker, dialog);
  if (question->extra_child != NULL)
    gtk_widget_grab_focus (question->extra_child);

  return GTK_WINDOW (dialog);
}

void
hunch_show_error (GtkWidget *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = new_message (heading, body);

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  hunch_present_dialog (parent, dialog);
}

static gboolean
let_go (gpointer about)
{
  g_object_unref (about);
  return G_SOURCE_REMOVE;
}

/* libadwaita 1.9: the Legal page adds idle callbacks, which crash if the window has been freed.
 * It is kept until all such have run. */
static void
outlive_idle_callbacks (GtkWidget *about)
{
  g_idle_add_full (G_PRIORITY_LOW, let_go, g_object_ref (about), NULL);
}

void
hunch_show_about (GtkWidget *parent)
{
  /* The "version" property would make a button that shows a toast, and libadwaita 1.2 crashes when
   * toasts are dismissed in quick succession. */
  g_autofree char *name = g_strjoin (" ", g_get_application_name (), PACKAGE_VERSION, NULL);
  /* All of it fits. Were it resized while scrolled, GTK 4.8 would break its layout. */
  GtkWidget *about = g_object_new (ADW_TYPE_ABOUT_WINDOW, "resizable", FALSE, "application-name",
                                   name, "application-icon", APPLICATION_ID, "developer-name",
                                   _ ("The Hunch contributors"), "comments",
                                   _ ("Two games of deduction, and a coach that explains."),
                                   "license-type", GTK_LICENSE_MIT_X11, "website", HOMEPAGE, NULL);

  g_signal_connect (about, "unrealize", G_CALLBACK (outlive_idle_callbacks), NULL);
  hunch_present_dialog (parent, about);
}

G_GNUC_END_IGNORE_DEPRECATIONS
