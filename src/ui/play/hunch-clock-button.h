/* The game's clock, which is also its Pause button. */

#pragma once

#include <gtk/gtk.h>

#include "core/hunch-game.h"

G_BEGIN_DECLS

/* Property: game. */
#define HUNCH_TYPE_CLOCK_BUTTON (hunch_clock_button_get_type ())
G_DECLARE_FINAL_TYPE (HunchClockButton, hunch_clock_button, HUNCH, CLOCK_BUTTON, GtkButton)

G_END_DECLS
