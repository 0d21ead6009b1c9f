/* Mastermind's own "game" actions. */

#pragma once

#include "ui/play/hunch-board.h"

G_BEGIN_DECLS

void hunch_mastermind_actions_add (HunchBoard *board);
void hunch_mastermind_actions_update (HunchBoard *board);

G_END_DECLS
