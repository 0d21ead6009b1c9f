/* Keeps GTK 4.8 to 4.22 from losing a quick click while something on the screen is moving. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void hunch_quick_click_guard (GtkWindow *window);

G_END_DECLS
