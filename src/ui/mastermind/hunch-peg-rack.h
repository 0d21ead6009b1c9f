/* One row of holes and a palette, for setting pegs outside a game. It is worked as the board is. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-mastermind-settings.h"
#include "ui/widgets/hunch-keys.h"

G_BEGIN_DECLS

/* Signals: changed; activate, for Return. */
#define HUNCH_TYPE_PEG_RACK (hunch_peg_rack_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegRack, hunch_peg_rack, HUNCH, PEG_RACK, GtkBox)

/* Empties it. Its holes are named as those of the code, or else as those of a first guess. */
void hunch_peg_rack_reset (HunchPegRack *self, const HunchCodeRules *rules, gboolean holds_code);
const HunchCode *hunch_peg_rack_get_code (HunchPegRack *self);
/* TRUE if the key was the rack's. */
gboolean hunch_peg_rack_press_key (HunchPegRack *self, const HunchKey *key);

G_END_DECLS
