/* A colour with what is said of it, as the notes and the coach draw it, in a cell: see
 * hunch_art_enter_cell(). */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

/* The peg, at @size times the cell, with a cross over it if it is ruled out. */
void hunch_art_draw_note (cairo_t *cr, HunchColor color, gboolean is_ruled_out, double size);

/* Draws @text in the widget's font and colour, with its middle at that point. */
void hunch_art_write (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y);

G_END_DECLS
