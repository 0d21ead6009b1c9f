/* Why a move is not proven: what a lesson answers a wrong move with. */

#pragma once

#include "minehunter/coach/hunch-mine-coach.h"

G_BEGIN_DECLS

typedef struct
{
  /* A reveal or a flag. */
  HunchMineMove move;
  /* What proves the cell the other way, or NULL if it could be either. */
  HunchDeduction *deduction;
  /* Otherwise the mines, of guint, in a layout that fits and in which the move is wrong. Those that
   * touch no number are left out, but for the cell itself. */
  GArray *layout;
} HunchMineObjection;

/* @move reveals or flags a covered cell. Returns NULL if the numbers prove it right. Blocks, so it
 * is for small fields. */
HunchMineObjection *hunch_mine_objection_new (const HunchMineQuestion *question,
                                              HunchMineMove move);
void hunch_mine_objection_free (HunchMineObjection *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchMineObjection, hunch_mine_objection_free)

G_END_DECLS
