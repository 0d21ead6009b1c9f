/* Remembers the size of the window, and whether it is maximised. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Before the window is shown, but after its construction, which resets "maximized". */
void hunch_window_state_keep (GtkWindow *window);

G_END_DECLS
