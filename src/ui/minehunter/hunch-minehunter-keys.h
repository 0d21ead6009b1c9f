/* Which key is which of Minehunter's actions. */

#pragma once

#include "ui/minehunter/hunch-held-walk.h"
#include "ui/play/hunch-board.h"

G_BEGIN_DECLS

/* Starts as all zeros. */
typedef struct
{
  HunchHeldWalk walk;
  /* The key, other than an arrow, that is down. */
  guint held_keyval;
} HunchMinehunterKeys;

/* TRUE if the key is one of them. */
gboolean
hunch_minehunter_keys_press (HunchMinehunterKeys *self, HunchBoard *board, const HunchKey *key);
/* @key is NULL for every key. */
void hunch_minehunter_keys_release (HunchMinehunterKeys *self, const HunchKey *key);

G_END_DECLS
