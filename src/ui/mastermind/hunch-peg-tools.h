/* The column of buttons beside the board: one set for guessing, and one for giving pins. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PEG_TOOLS (hunch_peg_tools_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegTools, hunch_peg_tools, HUNCH, PEG_TOOLS, GtkBox)

void hunch_peg_tools_update (HunchPegTools *self, HunchMastermindGame *game);

G_END_DECLS
