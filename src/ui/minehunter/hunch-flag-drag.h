/* Dragging flags: from the counter onto a cell, from cell to cell, and off the field again. */

#pragma once

#include "ui/minehunter/hunch-field-view.h"

G_BEGIN_DECLS

/* @area holds both @view and @counter. A flag that is dropped in it but on no cell goes back to the
 * counter; a drag that ends anywhere else changes nothing. */
void hunch_flag_drag_set_up (HunchFieldView *view, GtkWidget *counter, GtkWidget *area);

G_END_DECLS
