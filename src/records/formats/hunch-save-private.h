/* The part of a save that differs between the games. A reader returns NULL for unsound text. */

#pragma once

#include "records/formats/hunch-setup.h"

G_BEGIN_DECLS

void hunch_save_write_mastermind (HunchMastermindGame *game, GString *text);
HunchGame *hunch_save_read_mastermind (const HunchMastermindSettings *settings,
                                       HunchScanner *scanner);

void hunch_save_write_minehunter (HunchMinehunterGame *game, GString *text);
HunchGame *hunch_save_read_minehunter (HunchMinehunterSettings settings, HunchScanner *scanner);

G_END_DECLS
