#include "config.h"

#include "ui/shell/hunch-preferences-dialog.h"

#include "ui/widgets/hunch-settings.h"

struct _HunchPreferencesDialog
{
  AdwWindow parent_instance;

  GtkWidget *sound_group;
  GtkSwitch *question_marks;
};

G_DEFINE_FINAL_TYPE (HunchPreferencesDialog, hunch_preferences_dialog, ADW_TYPE_WINDOW)

static void
hunch_preferences_dialog_class_init (HunchPreferencesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/shell/hunch-preferences-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPreferencesDialog, sound_group);
  gtk_widget_class_bind_template_child (widget_class, HunchPreferencesDialog, question_marks);
}

static void
hunch_preferences_dialog_init (HunchPreferencesDialog *self)
{
  g_autoptr (GSettings) minehunter = hunch_settings_new (APPLICATION_ID ".minehunter");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->sound_group, HAVE_GSOUND);
  g_settings_bind (minehunter, "question-marks", self->question_marks, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

GtkWidget *
hunch_preferences_dialog_new (GActionGroup *actions)
{
  GtkWidget *self = g_object_new (HUNCH_TYPE_PREFERENCES_DIALOG, NULL);

  gtk_widget_insert_action_group (self, "app", actions);
  return self;
}
