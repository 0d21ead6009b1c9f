/* The Preferences dialog. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_PREFERENCES_DIALOG (hunch_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (HunchPreferencesDialog,
                      hunch_preferences_dialog,
                      HUNCH,
                      PREFERENCES_DIALOG,
                      AdwWindow)

/* @actions are those of hunch_preferences_add_actions(). */
GtkWidget *hunch_preferences_dialog_new (GActionGroup *actions);

G_END_DECLS
