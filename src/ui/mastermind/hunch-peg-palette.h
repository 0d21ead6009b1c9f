/* The colours of a game, each a peg to click or drag, beside its key. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PEG_PALETTE (hunch_peg_palette_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegPalette, hunch_peg_palette, HUNCH, PEG_PALETTE, GtkGrid)

/* In @n_lines columns if @orientation is vertical, otherwise in as many rows. */
void hunch_peg_palette_set_colors (HunchPegPalette *self,
                                   guint n_colors,
                                   GtkOrientation orientation,
                                   guint n_lines);
void hunch_peg_palette_update (HunchPegPalette *self, HunchMastermindGame *game, gboolean editable);

G_END_DECLS
