/* A hole or a palette peg: a button that can be dragged from, with a second action for a right
 * click or a long press. */

#pragma once

#include "ui/mastermind/hunch-peg.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PEG_BUTTON (hunch_peg_button_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegButton, hunch_peg_button, HUNCH, PEG_BUTTON, GtkButton)

/* Activates game.fill-hole or game.empty-hole, with the row and the hole. */
GtkWidget *hunch_peg_button_new_hole (guint row, guint hole);
/* Activates game.pick-color or game.cross-color, with the colour; a double click, game.fill-with.
 * Its key is shown beside or below the peg. */
GtkWidget *hunch_peg_button_new_color (HunchColor color, GtkOrientation orientation);

HunchPeg *hunch_peg_button_get_peg (HunchPegButton *self);

G_END_DECLS
