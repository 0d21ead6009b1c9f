/* Finds the easiest chain of deductions that leads to a wanted cell. */

#pragma once

#include "minehunter/solver/hunch-deduction.h"
#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

typedef struct
{
  const HunchPosition *position;
  const HunchOdds *odds;
  /* A byte for each cell, or NULL. Certain mines that are marked here need no proof. */
  const guint8 *flags;
  /* A byte for each cell. Any one of the marked cells will do, if it is covered and certain. */
  const guint8 *wanted;
  /* Among equally easy proofs, the one nearest to this cell is chosen. */
  guint near;
} HunchProofRequest;

/* Returns an array of HunchDeduction, each after those that it rests on, of which the last settles
 * a wanted cell. Every cell that the odds call certain has a proof. Returns NULL if no wanted cell
 * is in need of one, or if cancelled. */
GPtrArray *hunch_proof_find (const HunchProofRequest *request, GCancellable *cancellable);

/* The nearest wanted cell of those that the proof's last deduction settles. */
guint hunch_proof_get_cell (const GPtrArray *proof, const HunchProofRequest *request);

G_END_DECLS
