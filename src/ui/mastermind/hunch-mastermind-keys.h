/* Which key is which of Mastermind's actions. Each function is TRUE if the key was one of them. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "ui/widgets/hunch-keys.h"

G_BEGIN_DECLS

gboolean
hunch_mastermind_press_key (GActionMap *actions, HunchMastermindGame *game, const HunchKey *key);
/* Only the keys that build a row. */
gboolean hunch_mastermind_press_row_key (GActionMap *actions,
                                         HunchMastermindGame *game,
                                         const HunchKey *key);

G_END_DECLS
