/* A game of Minehunter on the screen: its field, its hunter and the pointer's input.
 *
 * It scrolls, so it belongs in a GtkScrolledWindow. Keys are left to the page. */

#pragma once

#include <gtk/gtk.h>

#include "minehunter/coach/hunch-field-notes.h"

G_BEGIN_DECLS

/* The pointer acts through the "game" actions that HunchFieldPointer names.
 *
 * Property: editing, in which a finished game takes clicks too. */
#define HUNCH_TYPE_FIELD_VIEW (hunch_field_view_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldView, hunch_field_view, HUNCH, FIELD_VIEW, GtkWidget)

GtkWidget *hunch_field_view_new (void);

/* @game may be NULL. Unless it is @interactive it is only shown, with the cursor but no hunter.
 * This drops the notes. */
void
hunch_field_view_set_game (HunchFieldView *self, HunchMinehunterGame *game, gboolean interactive);
/* The game, if it is interactive and not over; otherwise NULL. */
HunchMinehunterGame *hunch_field_view_get_playable_game (HunchFieldView *self);

/* Takes @notes over. They may be NULL. */
void hunch_field_view_set_notes (HunchFieldView *self, HunchFieldNotes *notes);
const HunchFieldNotes *hunch_field_view_get_notes (HunchFieldView *self);

/* The widget that has the focus when the field does. */
GtkWidget *hunch_field_view_get_focus_target (HunchFieldView *self);

/* HUNCH_NO_CELL if there is none at that point of the view. */
guint hunch_field_view_find_cell (HunchFieldView *self, double x, double y);
/* Where the cell lies in the view. FALSE if its middle is out of sight. */
gboolean
hunch_field_view_get_cell_bounds (HunchFieldView *self, guint cell, graphene_rect_t *bounds);
/* Lights the cell under the pointer, which may be HUNCH_NO_CELL. */
void hunch_field_view_set_hover (HunchFieldView *self, guint cell);

/* Scrolls if need be, and keeps the cell in view until the player scrolls or walks. */
void hunch_field_view_show_cell (HunchFieldView *self, guint cell);
/* zoom-in, zoom-out and zoom-to-fit, which work around the hunter once there is a game. */
void hunch_field_view_add_zoom_actions (HunchFieldView *self, GActionMap *actions);
/* Undoes zooming in or out, but not the choice to see the whole field. */
void hunch_field_view_reset_zoom (HunchFieldView *self);

G_END_DECLS
