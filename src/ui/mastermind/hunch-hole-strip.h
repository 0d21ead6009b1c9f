/* The holes of one row, side by side. */

#pragma once

#include <gtk/gtk.h>

#include "ui/mastermind/hunch-peg-hands.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_HOLE_STRIP (hunch_hole_strip_get_type ())
G_DECLARE_FINAL_TYPE (HunchHoleStrip, hunch_hole_strip, HUNCH, HOLE_STRIP, GtkGrid)

void hunch_hole_strip_set_holes (HunchHoleStrip *self, guint row, guint n_pegs);
GtkWidget *hunch_hole_strip_get_hole (HunchHoleStrip *self, guint hole);

/* Pegs that are only to be looked at, or copied by dragging. */
void hunch_hole_strip_show_code (HunchHoleStrip *self, const HunchCode *code);
/* The row being built. The hole under the pointer shows what a click would do. */
void hunch_hole_strip_show_draft (HunchHoleStrip *self, HunchMastermindGame *game);
void hunch_hole_strip_cheer (HunchHoleStrip *self, guint delay_ms);

G_END_DECLS
