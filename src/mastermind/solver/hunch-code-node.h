/* A node of the search tree: its parts after a guess, and the order in which to try guesses. */

#pragma once

#include "mastermind/solver/hunch-code-table.h"

G_BEGIN_DECLS

/* Ever costlier ways to raise the floor of a set. */
typedef enum
{
  HUNCH_EFFORT_NONE,
  HUNCH_EFFORT_COUNT_PARTS,
  HUNCH_EFFORT_TALLY_PARTS,
  HUNCH_EFFORT_SOLVE,
} HunchCodeEffort;

typedef struct _HunchCodeNode HunchCodeNode;
struct _HunchCodeNode
{
  HunchCodeSet set;
  /* The set that this is a part of, if any, and the guess that split it. */
  const HunchCodeNode *parent;
  const HunchCode *guess;
  guint floor;
  HunchCodeEffort effort;
};

/* Sorts the node's members by their replies into members, which the parts then point into.
 * Returns how many parts there are; the largest comes first. */
guint hunch_code_node_split (const HunchCodeNode *node,
                             const HunchCodeTable *table,
                             const HunchCode *guess,
                             const guint8 *replies,
                             guint16 *members,
                             HunchCodeNode *parts);

/* The most promising of one or more HunchCodeCandidates. */
HunchCodeCandidate hunch_code_candidates_get_first (const GArray *candidates);

/* Keeps the candidates that are still worth trying after the first, the most promising first. */
void hunch_code_node_shortlist (const HunchCodeNode *node,
                                const HunchCodeTable *table,
                                GArray *candidates,
                                const HunchCodeCandidate *first,
                                guint bound);

G_END_DECLS
