/* What a player has uncovered of a minefield: all that a solver is given. */

#pragma once

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

#define HUNCH_COVERED (-1)
/* Where a designed field has no cell: there is neither a mine nor a number. */
#define HUNCH_GAP (-2)

/* Flags are the player's opinion, so they are no part of a position. */
typedef struct
{
  HunchFieldSize size;
  /* For each cell its number, HUNCH_COVERED or HUNCH_GAP. */
  gint8 clues[];
} HunchPosition;

/* Every cell starts covered. */
HunchPosition *hunch_position_new (const HunchFieldSize *size);
/* The same, but for the gaps of @field, which anyone can see. @field may be NULL. */
HunchPosition *hunch_position_new_on_field (const HunchFieldSize *size, const HunchField *field);
void hunch_position_free (HunchPosition *self);

/* Lists the uncovered cells around @cell, and returns how many there are. */
guint hunch_position_list_clues_around (const HunchPosition *self,
                                        guint cell,
                                        guint clues[HUNCH_MAX_NEIGHBORS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchPosition, hunch_position_free)

G_END_DECLS
