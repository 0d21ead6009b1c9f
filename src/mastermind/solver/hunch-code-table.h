/* Every reply in a position, and the lower bounds on cost that can be read from them.
 *
 * A cost is a number of guesses summed over secrets, plus HUNCH_COST_OF_LOSS for each secret that
 * is not found in time. The cheapest strategy thus wins most often, and then soonest. */

#pragma once

#include "mastermind/solver/hunch-code-position.h"

G_BEGIN_DECLS

/* Few enough that their guesses never add up to a loss. */
#define HUNCH_MAX_TABLE_SECRETS 2500
#define HUNCH_COST_OF_LOSS (1U << 17)
#define HUNCH_COST_UNBOUNDED (1U << 30)

/* A row a secret, and a column a guess. The first guesses are the secrets themselves. */
typedef struct
{
  const HunchCodePosition *position;
  const HunchCodeKernel *kernel;
  GArray *guesses;
  guint n_blocks;
  guint win;
  gsize stride;
  guint8 *replies;
  /* By the size of a part, for ordering guesses. */
  guint32 *estimates;
} HunchCodeTable;

/* Some of the secrets, to be found within so many tries. */
typedef struct
{
  /* Rows, in ascending order. */
  const guint16 *members;
  guint size;
  guint tries;
  /* No guess splits them into more parts than this, not counting the win. */
  guint branching;
} HunchCodeSet;

typedef struct
{
  guint32 guess;
  guint32 floor;
  guint32 estimate;
} HunchCodeCandidate;

/* other_guesses may be NULL, and may include secrets. */
HunchCodeTable *hunch_code_table_new (const HunchCodePosition *position,
                                      const GArray *other_guesses);
void hunch_code_table_free (HunchCodeTable *self);

static inline guint
hunch_code_table_get_reply (const HunchCodeTable *self, guint secret, guint guess)
{
  return self->replies[secret * self->stride + guess];
}

static inline const HunchCode *
hunch_code_table_get_guess (const HunchCodeTable *self, const HunchCodeCandidate *candidate)
{
  return &g_array_index (self->guesses, HunchCode, candidate->guess);
}

/* The least that finding n_secrets can cost when they lie in n_parts parts: each part finds one
 * secret with its next guess, and splits at best into branching parts. */
static inline guint
hunch_code_floor (guint n_secrets, guint n_parts, guint branching, guint tries)
{
  guint cost = 0;

  for (; n_secrets > 0 && tries > 0; tries--)
    {
      cost += n_secrets;
      n_secrets -= MIN (n_secrets, n_parts);
      n_parts = MIN (n_parts * branching, n_secrets);
    }

  return cost + n_secrets * HUNCH_COST_OF_LOSS;
}

/* The exact cost of a small set if guessing one of its members (nearly) tells all the others
 * apart, and otherwise 0. */
guint hunch_code_table_solve_easy (const HunchCodeTable *self, const HunchCodeSet *set);

/* Writes the number of parts for each guess, tightens the set's branching and returns a floor. */
guint hunch_code_table_count_parts (const HunchCodeTable *self, HunchCodeSet *set, guint8 *parts);

/* From those counts and the sizes of the parts, finds the guesses that may cost less than the
 * bound, and returns the lowest floor among them or else the bound. With NULL for candidates it
 * finds just that floor, sooner. Adds the blocks that it looked at to n_tallied. */
guint hunch_code_table_find_candidates (const HunchCodeTable *self,
                                        const HunchCodeSet *set,
                                        const guint8 *parts,
                                        guint bound,
                                        GArray *candidates,
                                        guint *n_tallied);

G_END_DECLS
