/* Dragging pegs. A drop becomes the action game.drop. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "ui/mastermind/hunch-peg.h"

G_BEGIN_DECLS

/* Lets the peg that @peg shows be dragged from @button. */
void hunch_peg_drag_add_source (GtkWidget *button, HunchPeg *peg, guint row, guint hole);
void hunch_peg_drag_add_target (GtkWidget *widget, guint row, guint hole);

G_END_DECLS
