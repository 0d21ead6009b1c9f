/* Tells the repeats of a held key from a new press, which GTK 4.8 to 4.22 do not. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Once, when GTK has started. */
void hunch_held_key_watch (void);

/* The key that is down now does nothing in a guarded window until it has been let go. */
void hunch_held_key_ignore (void);
void hunch_held_key_guard (GtkWindow *window);

G_END_DECLS
