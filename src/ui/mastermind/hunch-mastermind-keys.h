/* Which key is which of Mastermind's actions. */

#pragma once

#include "ui/play/hunch-board.h"

G_BEGIN_DECLS

/* TRUE if the key is one of them. */
gboolean hunch_mastermind_press_key (HunchBoard *board, const HunchKey *key);

G_END_DECLS
