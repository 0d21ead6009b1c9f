/* The buttons of a field. They are never drawn: they carry the focus, and give assistive
 * technology a name, a place and an action for each cell.
 *
 * Only the cells in view have one, and the current one, which is the field's one stop for Tab. The
 * widget is as large as the whole field, so that scrolling moves it and not its buttons. */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"
#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

/* Signal: activated (guint cell) */
#define HUNCH_TYPE_FIELD_CELLS (hunch_field_cells_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldCells, hunch_field_cells, HUNCH, FIELD_CELLS, HunchContainer)

GtkWidget *hunch_field_cells_new (void);

/* Gives the columns and rows in @in_view their buttons and names, and moves the focus, if it is in
 * the field, to the @current cell. @game and @notes may be NULL. */
void hunch_field_cells_update (HunchFieldCells *self,
                               HunchMinehunterGame *game,
                               const HunchFieldNotes *notes,
                               const GdkRectangle *in_view,
                               guint current);

/* The button of the current cell, or NULL if there is no game. */
GtkWidget *hunch_field_cells_get_current (HunchFieldCells *self);

G_END_DECLS
