/* How far logic alone gets on a known field. */

#pragma once

#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

typedef struct
{
  /* Every cell that can be uncovered without a guess. */
  HunchPosition *position;
  /* The safe cells that cannot. */
  guint n_unreached;
  /* FALSE if the last position was past the bounds of exact counting, and may yield more. */
  gboolean exact;
} HunchLogicReach;

/* Starts at the safe @first_cell. Fails only when cancelled. */
HunchLogicReach *hunch_logic_reach_new (const HunchField *field,
                                        guint first_cell,
                                        GCancellable *cancellable,
                                        GError **error);
void hunch_logic_reach_free (HunchLogicReach *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchLogicReach, hunch_logic_reach_free)

G_END_DECLS
