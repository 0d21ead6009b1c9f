/* Pegs, holes, pins and the cover, each drawn in a cell: see hunch_art_enter_cell(). */

#pragma once

#include "mastermind/rules/hunch-code.h"
#include "ui/mastermind/hunch-vector-art.h"

G_BEGIN_DECLS

/* The pin plate is a middle grey, so that both kinds of pin stand out. */
#define HUNCH_RIM_RGB 0x17151f
#define HUNCH_EYELET_RGB 0x9a7b4c
#define HUNCH_PLATE_RGB 0x747a88
#define HUNCH_BLACK_PIN_RGB 0x0c0c12
#define HUNCH_WHITE_PIN_RGB 0xffffff

guint32 hunch_peg_get_rgb (HunchColor color);
guint32 hunch_peg_get_symbol_rgb (HunchColor color);

void hunch_art_draw_hole (cairo_t *cr);
/* @lift runs from 0, seated, to 1, held above the board. */
void hunch_art_draw_peg (cairo_t *cr, HunchColor color, double lift);
void hunch_art_draw_peg_shadow (cairo_t *cr);
/* Like hunch_art_enter_cell(), for the body of a peg at that @lift. */
void hunch_art_enter_lifted_cell (cairo_t *cr, double lift);
void hunch_art_draw_peg_body (cairo_t *cr, HunchColor color);
void hunch_art_draw_hold_mark (cairo_t *cr);
void hunch_art_draw_cross_mark (cairo_t *cr);
/* They fly out of the upper half of the cell as @flown runs from 0 to 1. */
void hunch_art_draw_sparkles (cairo_t *cr, double flown);

/* How many cells wide the pin region is. */
double hunch_art_get_pins_width (guint n_pegs);
/* @shown runs from 0 to 1 as the pins go in one by one. */
void hunch_art_draw_pins (cairo_t *cr, guint n_pegs, HunchPins pins, double shown);
/* The empty sockets of a row that has not been scored. */
void hunch_art_draw_sockets (cairo_t *cr, guint n_pegs);
void hunch_art_draw_submit (cairo_t *cr, guint n_pegs);
/* One pin that fills the cell. */
void hunch_art_draw_pin (cairo_t *cr, gboolean black);
/* One pin, or none, on a plate of its own. */
void hunch_art_draw_lone_pin (cairo_t *cr, HunchPins pin);

/* @n_pegs cells wide. */
void hunch_art_draw_cover (cairo_t *cr, guint n_pegs);

G_END_DECLS
