/* GTK 4 has no call that makes a key event, or that runs the bindings of a key. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Does what the key is bound to in @widget, or else in the nearest of its ancestors that takes it.
 */
void hunch_key_bindings_activate (GtkWidget *widget, guint keyval, GdkModifierType modifiers);

G_END_DECLS
