#include "config.h"

#include "ui/shell/hunch-preferences.h"

#include "ui/compat/hunch-dialogs.h"
#include "ui/compat/hunch-theme-variable.h"
#include "ui/shell/hunch-preferences-dialog.h"
#include "ui/widgets/hunch-settings.h"

#include <adwaita.h>

#define SETTINGS_KEY "hunch-settings"

static void
apply_color_scheme (GSettings *settings)
{
  AdwColorScheme scheme = g_settings_get_enum (settings, "color-scheme");

  if (scheme == ADW_COLOR_SCHEME_DEFAULT && hunch_theme_variable_was_dark ())
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

/* While the desktop has event sounds off, so is the switch, and it cannot be turned on. */
static void
update_sound (GSimpleAction *action)
{
  GSettings *settings = g_object_get_data (G_OBJECT (action), SETTINGS_KEY);
  gboolean allowed;

  g_object_get (gtk_settings_get_default (), "gtk-enable-event-sounds", &allowed, NULL);
  g_simple_action_set_enabled (action, allowed);
  g_simple_action_set_state (
      action, g_variant_new_boolean (g_settings_get_boolean (settings, "sound") && allowed));
}

static void
change_sound (GSimpleAction *action, GVariant *state, GSettings *settings)
{
  g_settings_set_value (settings, "sound", state);
}

static void
add_sound (GActionMap *actions, GSettings *settings)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("sound", NULL, g_variant_new_boolean (FALSE));

  g_object_set_data_full (G_OBJECT (action), SETTINGS_KEY, g_object_ref (settings), g_object_unref);
  g_signal_connect (action, "change-state", G_CALLBACK (change_sound), settings);
  g_signal_connect_object (settings, "changed::sound", G_CALLBACK (update_sound), action,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-enable-event-sounds",
                           G_CALLBACK (update_sound), action, G_CONNECT_SWAPPED);
  update_sound (action);
  g_action_map_add_action (actions, G_ACTION (action));
}

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_application_activate (application);
  hunch_present_dialog (GTK_WIDGET (gtk_application_get_active_window (application)),
                        hunch_preferences_dialog_new (application));
}

void
hunch_preferences_add_actions (GtkApplication *application)
{
  static const GActionEntry entries[] = { { "preferences", show_dialog } };
  GActionMap *actions = G_ACTION_MAP (application);
  g_autoptr (GSettings) settings = hunch_settings_new (APPLICATION_ID);
  g_autoptr (GAction) color_scheme = g_settings_create_action (settings, "color-scheme");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), application);
  g_action_map_add_action (actions, color_scheme);
  if (HAVE_GSOUND)
    add_sound (actions, settings);

  g_signal_connect (settings, "changed::color-scheme", G_CALLBACK (apply_color_scheme), NULL);
  apply_color_scheme (settings);
}
