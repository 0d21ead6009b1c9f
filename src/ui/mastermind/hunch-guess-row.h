/* One row of the board: its number, its holes and its pin region. */

#pragma once

#include "ui/mastermind/hunch-hole-strip.h"
#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_GUESS_ROW (hunch_guess_row_get_type ())
G_DECLARE_FINAL_TYPE (HunchGuessRow, hunch_guess_row, HUNCH, GUESS_ROW, HunchContainer)

GtkWidget *hunch_guess_row_new (guint index, guint n_pegs);
/* Unless the game is @live, no row is the active one. */
void hunch_guess_row_update (HunchGuessRow *self, HunchMastermindGame *game, gboolean live);
HunchHoleStrip *hunch_guess_row_get_holes (HunchGuessRow *self);
GtkWidget *hunch_guess_row_get_pins (HunchGuessRow *self);
/* As a head is shaken. */
void hunch_guess_row_shake (HunchGuessRow *self);

G_END_DECLS
