/* Sees that keys reach the game in a window, whatever was clicked last. */

#pragma once

#include "ui/shell/hunch-navigator.h"

G_BEGIN_DECLS

void
hunch_window_input_add (GtkWindow *window, HunchNavigator *navigator, GtkMenuButton *menu_button);

G_END_DECLS
