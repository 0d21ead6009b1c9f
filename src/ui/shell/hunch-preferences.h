/* What is the player's taste and no rule of a game: the actions that hold it, and its dialog. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Adds "preferences", "color-scheme" and, if Hunch was built with GSound, "sound", and puts the
 * colour scheme into force. The state of "sound" says whether sounds are to be played. */
void hunch_preferences_add_actions (GtkApplication *application);

G_END_DECLS
