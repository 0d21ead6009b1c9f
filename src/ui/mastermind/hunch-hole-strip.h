/* The holes of one row, side by side. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

/* The row that the answer area's holes name in actions. They take the pegs of a player who hides
 * the code. */
#define HUNCH_ANSWER_ROW HUNCH_MAX_TRIES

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
