/* The application's shortcuts on a keyboard without Latin letters. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Activates the action whose accelerator is the Latin @letter with @modifiers, if there is one. */
gboolean hunch_shortcuts_activate (GtkWindow *window, char letter, GdkModifierType modifiers);

G_END_DECLS
