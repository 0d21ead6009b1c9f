/* Works a window's ordinary controls with a game pad, as the keyboard does. */

#pragma once

#include "ui/pad/hunch-pad-state.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The cross and the shoulder buttons move the focus, A presses and B closes. */
void hunch_pad_navigate (GtkWindow *window, HunchPadButton button);

G_END_DECLS
