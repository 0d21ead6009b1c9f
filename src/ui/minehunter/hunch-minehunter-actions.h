/* Minehunter's own "game" actions. */

#pragma once

#include "ui/play/hunch-board.h"

G_BEGIN_DECLS

/* Adds these:
 *   walk (dx, dy), dig, toggle-flag   at the hunter
 *   click (cell), flag (cell), move-flag (from, to), mouse (a HunchMouseEvent, cell)
 *   tool ("shovel" or "flag", stateful), next-field
 *   hint, try-hint (never disabled, so that a refusal can say why), odds (stateful)
 *   retry, take-back   after a loss
 */
void hunch_minehunter_actions_add (HunchBoard *board);
void hunch_minehunter_actions_update (HunchBoard *board);

G_END_DECLS
