/* One row of the board: its number, its holes and its pin region. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

/* Widths are counted in cells, a cell being as wide as a row is high. */
#define HUNCH_ROW_NUMBER_CELLS 0.55

#define HUNCH_TYPE_GUESS_ROW (hunch_guess_row_get_type ())
G_DECLARE_FINAL_TYPE (HunchGuessRow, hunch_guess_row, HUNCH, GUESS_ROW, HunchContainer)

GtkWidget *hunch_guess_row_new (guint index, guint n_pegs);
/* Unless the game is @live, no row is the active one. */
void hunch_guess_row_update (HunchGuessRow *self, HunchMastermindGame *game, gboolean live);

G_END_DECLS
