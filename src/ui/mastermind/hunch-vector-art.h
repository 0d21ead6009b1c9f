/* The shapes and paints that Mastermind's pictures are made of. Colours are 0xRRGGBB.
 *
 * A picture is drawn round the origin, in a cell that reaches from -1 to 1. */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

#define HUNCH_WHITE_RGB 0xffffff
#define HUNCH_BLACK_RGB 0x000000
#define HUNCH_GOLD_RGB 0xffd977

/* Saves the context, and makes the square of that centre and side the cell. */
void hunch_art_enter_cell (cairo_t *cr, double x, double y, double side);

void hunch_art_add_circle (cairo_t *cr, double x, double y, double radius);
void hunch_art_add_rounded_box (cairo_t *cr, double half_width, double half_height, double radius);
/* Corners alternate between the two radii, the first pointing up. */
void hunch_art_add_star (cairo_t *cr, int n_corners, double radius, double other_radius);

void hunch_art_set_color (cairo_t *cr, guint32 rgb, double alpha);
void hunch_art_add_stop (cairo_pattern_t *pattern, double offset, guint32 rgb, double alpha);

void hunch_art_fill (cairo_t *cr, guint32 rgb, double alpha);
/* Takes the pattern over. */
void hunch_art_fill_with (cairo_t *cr, cairo_pattern_t *pattern);
/* The colour changes between -@reach and @reach. */
void
hunch_art_fill_downwards (cairo_t *cr, double reach, guint32 top, guint32 bottom, double alpha);
void hunch_art_stroke (cairo_t *cr, guint32 rgb, double width);

G_END_DECLS
