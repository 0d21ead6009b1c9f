#include "config.h"

#include "ui/shell/hunch-window-state.h"

#include "ui/widgets/hunch-settings.h"

/* It is written once a resize has come to rest, as a session can end with no word to Hunch. */
#define REST_MS 500

typedef struct
{
  GSettings *settings;
  guint timer;
} WindowState;

static gboolean
save (gpointer data)
{
  WindowState *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_settings_apply (self->settings);
  return G_SOURCE_REMOVE;
}

static void
save_at_rest (WindowState *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (g_settings_get_has_unapplied (self->settings))
    self->timer = g_timeout_add (REST_MS, save, self);
}

static void
save_and_free (GtkWindow *window, WindowState *self)
{
  g_signal_handlers_disconnect_by_data (window, self);
  g_signal_handlers_disconnect_by_data (self->settings, self);
  save (self);
  g_object_unref (self->settings);
  g_free (self);
}

void
hunch_window_state_keep (GtkWindow *window)
{
  const GSettingsBindFlags flags =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET;
  WindowState *self = g_new0 (WindowState, 1);

  self->settings = hunch_settings_new (APPLICATION_ID);
  g_settings_delay (self->settings);
  g_settings_bind (self->settings, "window-width", window, "default-width", flags);
  g_settings_bind (self->settings, "window-height", window, "default-height", flags);
  g_settings_bind (self->settings, "window-maximized", window, "maximized", flags);

  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (save_at_rest), self);
  g_signal_connect (window, "destroy", G_CALLBACK (save_and_free), self);
}
