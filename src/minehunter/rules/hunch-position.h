/* What a player has uncovered of a minefield: all that a solver is given. */

#pragma once

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

#define HUNCH_COVERED (-1)

/* Flags are the player's opinion, so they are no part of a position. */
typedef struct
{
  HunchFieldSize size;
  /* For each cell its number, or HUNCH_COVERED. */
  gint8 clues[];
} HunchPosition;

/* Every cell starts covered. */
HunchPosition *hunch_position_new (const HunchFieldSize *size);
void hunch_position_free (HunchPosition *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchPosition, hunch_position_free)

G_END_DECLS
