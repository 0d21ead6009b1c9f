/* Sums over all paths through a graph whose edges each lay some mines in some number of ways. */

#pragma once

#include "minehunter/solver/hunch-tally.h"

G_BEGIN_DECLS

/* For one node and one number of mines laid on the way there. */
typedef struct
{
  HunchTally ways_in;
  HunchTally ways_out;
} HunchPathCount;

/* A node holds a count for each number of mines from @fewest to @most. */
typedef struct
{
  guint fewest;
  guint most;
  guint first_count;
} HunchLayoutNode;

/* A node that no edge reaches yet. */
#define HUNCH_LAYOUT_NODE_UNREACHED ((HunchLayoutNode){ .fewest = G_MAXUINT })

/* Widens @self to take in an edge from @source. */
static inline void
hunch_layout_node_reach (HunchLayoutNode *self, const HunchLayoutNode *source, guint mines)
{
  self->fewest = MIN (self->fewest, source->fewest + mines);
  self->most = MAX (self->most, source->most + mines);
}

static inline guint
hunch_layout_node_get_length (const HunchLayoutNode *self)
{
  return self->most - self->fewest + 1;
}

/* @counts is an array of HunchPathCount. */
static inline HunchPathCount *
hunch_layout_node_get_count (const HunchLayoutNode *self, GArray *counts, guint mines)
{
  return &g_array_index (counts, HunchPathCount, self->first_count + mines - self->fewest);
}

/* Carries the ways in forwards along an edge. */
static inline void
hunch_layout_edge_forwards (GArray *counts,
                            const HunchLayoutNode *source,
                            const HunchLayoutNode *target,
                            guint mines,
                            HunchTally ways)
{
  const HunchPathCount *from = hunch_layout_node_get_count (source, counts, source->fewest);
  HunchPathCount *to = hunch_layout_node_get_count (target, counts, source->fewest + mines);
  guint length = hunch_layout_node_get_length (source);

  for (guint i = 0; i < length; i++)
    to[i].ways_in = hunch_tally_add (to[i].ways_in, hunch_tally_multiply (from[i].ways_in, ways));
}

/* Carries the ways out backwards, and returns how many whole paths take each of the edge's ways. */
static inline HunchTally
hunch_layout_edge_backwards (GArray *counts,
                             const HunchLayoutNode *source,
                             const HunchLayoutNode *target,
                             guint mines,
                             HunchTally ways)
{
  HunchPathCount *from = hunch_layout_node_get_count (source, counts, source->fewest);
  const HunchPathCount *to = hunch_layout_node_get_count (target, counts, source->fewest + mines);
  guint length = hunch_layout_node_get_length (source);
  HunchTally paths = { 0 };

  for (guint i = 0; i < length; i++)
    {
      from[i].ways_out =
          hunch_tally_add (from[i].ways_out, hunch_tally_multiply (to[i].ways_out, ways));
      paths = hunch_tally_add (paths, hunch_tally_multiply (from[i].ways_in, to[i].ways_out));
    }

  return paths;
}

G_END_DECLS
