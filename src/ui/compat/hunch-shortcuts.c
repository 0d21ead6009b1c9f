#include "ui/compat/hunch-shortcuts.h"

/* GTK 4.8 to 4.22 match Ctrl+N only where some layout has a Latin N. */
gboolean
hunch_shortcuts_activate (GtkWindow *window, char letter, GdkModifierType modifiers)
{
  g_autofree char *accelerator = gtk_accelerator_name (gdk_unicode_to_keyval (letter), modifiers);
  g_auto (GStrv) actions =
      gtk_application_get_actions_for_accel (gtk_window_get_application (window), accelerator);

  return actions[0] != NULL && gtk_widget_activate_action (GTK_WIDGET (window), actions[0], NULL);
}
