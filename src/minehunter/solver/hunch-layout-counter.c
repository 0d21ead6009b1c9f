/* The boxes of the frontier are filled one at a time. All that the later boxes need to know of the
 * earlier ones is how many mines each unfinished clue has had, so partial layouts that agree on
 * that merge into one state. Where no clue is unfinished a region ends. The regions are then
 * chained by their numbers of mines, and the interior takes whatever is left. A pass backwards
 * finds how many whole layouts run through each edge. */

#include "minehunter/solver/hunch-layout-counter.h"

#include "minehunter/solver/hunch-frontier.h"
#include "minehunter/solver/hunch-layout-graph.h"

#include <float.h>
#include <string.h>

#define SLOT_BITS 4
#define SLOT_MASK G_GUINT64_CONSTANT (0xf)
#define SLOTS_PER_WORD 16
#define N_WORDS 2
#define NO_SLOT (-1)

/* With their arrays' slack, these keep one count under 100 MiB. */
#define MAX_COUNTS (1 << 20)
#define MAX_STATES (1 << 19)
#define MAX_EDGES (1 << 20)

#define WORK_PER_EDGE 12
#define WORK_PER_CLUE 40

/* For each unfinished clue, in a slot lent to it, the mines that it has had. */
typedef struct
{
  guint64 words[N_WORDS];
} Key;

typedef struct
{
  Key key;
  HunchLayoutNode node;
} State;

typedef struct
{
  guint source;
  guint target;
  guint box;
  guint mines;
} Edge;

typedef struct
{
  int slot;
  int need;
  int cells_left;
} Clue;

/* What filling one box does to a key. */
typedef struct
{
  Key per_mine;
  Key finished;
} Step;

typedef struct
{
  HunchLayoutNode alone;
  /* With all the regions before it. */
  HunchLayoutNode chained;
} Region;

typedef struct
{
  HunchTally mined;
  HunchTally clear;
} BoxTally;

typedef struct
{
  const HunchEvidence *evidence;
  HunchEffort *effort;
  HunchFrontier frontier;
  Clue *clues;
  guint32 slots_in_use;

  GArray *states;
  guint layer_start;
  GArray *edges;
  GArray *counts;
  /* An open-addressed index of the layer being made; 0 is empty, as state 0 is in no such layer. */
  GArray *index;
  /* The first is empty, to start the chain. */
  GArray *regions;
  BoxTally *tallies;
} Counter;

static const guint8 binomials[HUNCH_MAX_NEIGHBORS + 1][HUNCH_MAX_NEIGHBORS + 1] = {
  { 1 },
  { 1, 1 },
  { 1, 2, 1 },
  { 1, 3, 3, 1 },
  { 1, 4, 6, 4, 1 },
  { 1, 5, 10, 10, 5, 1 },
  { 1, 6, 15, 20, 15, 6, 1 },
  { 1, 7, 21, 35, 35, 21, 7, 1 },
  { 1, 8, 28, 56, 70, 56, 28, 8, 1 },
};

static void
counter_init (Counter *self, const HunchClueGrid *grid)
{
  guint n_clues = self->evidence->n_clues;

  hunch_frontier_init (&self->frontier, grid, self->evidence->clues, n_clues);
  self->clues = g_new (Clue, n_clues);
  for (guint i = 0; i < n_clues; i++)
    {
      guint cell = self->evidence->clues[i];

      self->clues[i] = (Clue){ NO_SLOT, hunch_clue_grid_get_need (grid, cell),
                               grid->cells[cell].n_unknown_neighbors };
    }

  self->states = g_array_sized_new (FALSE, FALSE, sizeof (State), 8 * n_clues);
  self->edges = g_array_sized_new (FALSE, FALSE, sizeof (Edge), 8 * n_clues);
  self->counts = g_array_sized_new (FALSE, TRUE, sizeof (HunchPathCount), 8 * n_clues);
  self->index = g_array_new (FALSE, TRUE, sizeof (guint));
  self->regions = g_array_new (FALSE, FALSE, sizeof (Region));
  self->tallies = g_new0 (BoxTally, self->frontier.n_boxes);
}

static void
counter_clear (Counter *self)
{
  hunch_frontier_clear (&self->frontier);
  g_free (self->clues);
  g_array_unref (self->states);
  g_array_unref (self->edges);
  g_array_unref (self->counts);
  g_array_unref (self->index);
  g_array_unref (self->regions);
  g_free (self->tallies);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Counter, counter_clear)

static State *
get_state (Counter *self, guint state)
{
  return &g_array_index (self->states, State, state);
}

static int
slot_shift (int slot)
{
  return slot % SLOTS_PER_WORD * SLOT_BITS;
}

/* Without the count of mines, their number need not be followed, and every node has one count. */
static guint
followed (Counter *self, guint mines)
{
  return self->evidence->counts_mines ? mines : 0;
}

static gboolean
grow_counts (Counter *self, guint length)
{
  if (length > MAX_COUNTS)
    return FALSE;

  g_array_set_size (self->counts, length);
  return TRUE;
}

static HunchLayoutNode
new_origin (Counter *self)
{
  HunchPathCount count = { .ways_in = hunch_tally_from (1) };

  g_array_append_val (self->counts, count);
  return (HunchLayoutNode){ .first_count = self->counts->len - 1 };
}

static gboolean
plan_step (Counter *self, const HunchBox *box, Step *step)
{
  guint32 slots_freed = 0;

  for (guint i = 0; i < box->n_clues; i++)
    {
      Clue *clue = &self->clues[box->clues[i]];

      if (clue->slot == NO_SLOT && self->slots_in_use == G_MAXUINT32)
        return FALSE;
      if (clue->slot == NO_SLOT)
        clue->slot = __builtin_ctz (~self->slots_in_use);
      self->slots_in_use |= 1U << clue->slot;

      clue->cells_left -= (int) box->n_cells;
      step->per_mine.words[clue->slot / SLOTS_PER_WORD] |= (guint64) 1 << slot_shift (clue->slot);
      if (clue->cells_left == 0)
        {
          step->finished.words[clue->slot / SLOTS_PER_WORD] |= SLOT_MASK << slot_shift (clue->slot);
          slots_freed |= 1U << clue->slot;
        }
    }

  self->slots_in_use &= ~slots_freed;
  return TRUE;
}

static guint
find_or_add_state (Counter *self, Key key)
{
  const guint64 multiplier = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  guint *index = &g_array_index (self->index, guint, 0);
  guint64 hash = (key.words[0] + key.words[1] * multiplier) * multiplier;
  guint place = (guint) (((hash >> 32) * self->index->len) >> 32);
  State state = { key, HUNCH_LAYOUT_NODE_UNREACHED };

  for (; index[place] != 0; place = place + 1 < self->index->len ? place + 1 : 0)
    if (memcmp (&get_state (self, index[place])->key, &key, sizeof key) == 0)
      return index[place];

  index[place] = self->states->len;
  g_array_append_val (self->states, state);
  return index[place];
}

/* Adds an edge for each number of mines in the box that leaves all of its clues able to be met. */
static void
add_edges (Counter *self, guint source, guint box_number, const Step *step)
{
  const HunchBox *box = &self->frontier.boxes[box_number];
  State state = *get_state (self, source);
  int fewest = 0;
  int most = (int) box->n_cells;

  for (guint i = 0; i < box->n_clues; i++)
    {
      const Clue *clue = &self->clues[box->clues[i]];
      guint64 word = state.key.words[clue->slot / SLOTS_PER_WORD];
      int need = clue->need - (int) (word >> slot_shift (clue->slot) & SLOT_MASK);

      fewest = MAX (fewest, need - clue->cells_left);
      most = MIN (most, need);
    }

  for (int mines = fewest; mines <= most; mines++)
    {
      Edge edge = { .source = source, .box = box_number, .mines = (guint) mines };
      Key key;

      for (guint i = 0; i < N_WORDS; i++)
        key.words[i] =
            (state.key.words[i] + edge.mines * step->per_mine.words[i]) & ~step->finished.words[i];

      edge.target = find_or_add_state (self, key);
      hunch_layout_node_reach (&get_state (self, edge.target)->node, &state.node,
                               followed (self, edge.mines));
      g_array_append_val (self->edges, edge);
    }
}

static HunchTally
count_ways (Counter *self, const Edge *edge)
{
  return hunch_tally_from (binomials[self->frontier.boxes[edge->box].n_cells][edge->mines]);
}

/* Gives the newest layer its counts. The work charged covers the pass backwards too. */
static gboolean
count_layer (Counter *self, guint first_edge)
{
  guint n_counts = self->counts->len;
  gint64 work = 0;

  for (guint i = self->layer_start; i < self->states->len; i++)
    {
      get_state (self, i)->node.first_count = n_counts;
      n_counts += hunch_layout_node_get_length (&get_state (self, i)->node);
    }
  if (!grow_counts (self, n_counts))
    return FALSE;

  for (guint i = first_edge; i < self->edges->len; i++)
    {
      const Edge *edge = &g_array_index (self->edges, Edge, i);
      const HunchLayoutNode *source = &get_state (self, edge->source)->node;

      hunch_layout_edge_forwards (self->counts, source, &get_state (self, edge->target)->node,
                                  followed (self, edge->mines), count_ways (self, edge));
      work += WORK_PER_EDGE + hunch_layout_node_get_length (source);
    }

  return hunch_effort_spend (self->effort, work);
}

static HunchCountResult
fill_box (Counter *self, guint box_number)
{
  const HunchBox *box = &self->frontier.boxes[box_number];
  guint layer_end = self->states->len;
  guint first_edge = self->edges->len;
  guint most_new = (layer_end - self->layer_start) * (box->n_cells + 1);
  Step step = { 0 };

  if (layer_end + most_new > MAX_STATES || first_edge + most_new > MAX_EDGES ||
      !plan_step (self, box, &step))
    return HUNCH_LAYOUTS_TOO_HARD;

  g_array_set_size (self->index, 0);
  g_array_set_size (self->index, 2 * most_new);
  for (guint source = self->layer_start; source < layer_end; source++)
    add_edges (self, source, box_number, &step);

  self->layer_start = layer_end;
  if (self->states->len == layer_end)
    return HUNCH_LAYOUTS_NONE_FIT;
  return count_layer (self, first_edge) ? HUNCH_LAYOUTS_COUNTED : HUNCH_LAYOUTS_TOO_HARD;
}

/* The last layer of a region has one state, as no clue is unfinished. */
static gboolean
chain_region (Counter *self)
{
  HunchLayoutNode before = g_array_index (self->regions, Region, self->regions->len - 1).chained;
  HunchLayoutNode alone = get_state (self, self->layer_start)->node;
  Region region = {
    .alone = alone,
    .chained = { before.fewest + alone.fewest, before.most + alone.most, self->counts->len },
  };

  if (!grow_counts (self, self->counts->len + hunch_layout_node_get_length (&region.chained)) ||
      !hunch_effort_spend (self->effort, (gint64) hunch_layout_node_get_length (&before) *
                                             hunch_layout_node_get_length (&alone)))
    return FALSE;

  for (guint mines = alone.fewest; mines <= alone.most; mines++)
    hunch_layout_edge_forwards (self->counts, &before, &region.chained, mines,
                                hunch_layout_node_get_count (&alone, self->counts, mines)->ways_in);

  g_array_append_val (self->regions, region);
  return TRUE;
}

static HunchCountResult
count_forwards (Counter *self, guint *culprit)
{
  Region empty = { .chained = new_origin (self) };

  g_array_append_val (self->regions, empty);
  for (guint i = 0; i < self->frontier.n_ordered; i++)
    {
      guint box = self->frontier.order[i];
      HunchCountResult result;

      if (self->slots_in_use == 0)
        {
          State origin = { .node = new_origin (self) };

          self->layer_start = self->states->len;
          g_array_append_val (self->states, origin);
        }

      result = fill_box (self, box);
      if (result == HUNCH_LAYOUTS_NONE_FIT)
        *culprit = self->evidence->clues[self->frontier.boxes[box].clues[0]];
      if (result != HUNCH_LAYOUTS_COUNTED)
        return result;
      if (self->slots_in_use == 0 && !chain_region (self))
        return HUNCH_LAYOUTS_TOO_HARD;
    }

  return HUNCH_LAYOUTS_COUNTED;
}

static void
tally_box (Counter *self, guint box, guint mines, HunchTally layouts)
{
  BoxTally *tally = &self->tallies[box];
  guint n_clear = self->frontier.boxes[box].n_cells - mines;

  tally->mined =
      hunch_tally_add (tally->mined, hunch_tally_multiply (layouts, hunch_tally_from (mines)));
  tally->clear =
      hunch_tally_add (tally->clear, hunch_tally_multiply (layouts, hunch_tally_from (n_clear)));
}

/* Ends every path with the ways to lay the rest of the mines in the interior. */
static void
fill_interior (Counter *self, int mines_left)
{
  const Region *last = &g_array_index (self->regions, Region, self->regions->len - 1);
  int n_cells = (int) self->frontier.boxes[HUNCH_INTERIOR_BOX].n_cells;
  HunchTally ways = hunch_tally_from (1);

  if (!self->evidence->counts_mines)
    {
      hunch_layout_node_get_count (&last->chained, self->counts, 0)->ways_out = ways;
      self->tallies[HUNCH_INTERIOR_BOX] = (BoxTally){ ways, ways };
      return;
    }

  for (int inside = 0; inside <= MIN (n_cells, mines_left - (int) last->chained.fewest); inside++)
    {
      guint outside = (guint) (mines_left - inside);

      if (outside <= last->chained.most)
        {
          HunchPathCount *count =
              hunch_layout_node_get_count (&last->chained, self->counts, outside);

          count->ways_out = ways;
          tally_box (self, HUNCH_INTERIOR_BOX, (guint) inside,
                     hunch_tally_multiply (count->ways_in, ways));
        }
      ways = hunch_tally_times (ways, (double) (n_cells - inside) / (inside + 1));
    }
}

static HunchTally
count_backwards (Counter *self)
{
  const Region *regions = &g_array_index (self->regions, Region, 0);

  for (guint i = self->regions->len - 1; i > 0; i--)
    for (guint mines = regions[i].alone.fewest; mines <= regions[i].alone.most; mines++)
      {
        HunchPathCount *end = hunch_layout_node_get_count (&regions[i].alone, self->counts, mines);

        end->ways_out = hunch_layout_edge_backwards (self->counts, &regions[i - 1].chained,
                                                     &regions[i].chained, mines, end->ways_in);
      }

  for (guint i = self->edges->len; i-- > 0;)
    {
      const Edge *edge = &g_array_index (self->edges, Edge, i);
      HunchTally ways = count_ways (self, edge);
      HunchTally paths = hunch_layout_edge_backwards (
          self->counts, &get_state (self, edge->source)->node,
          &get_state (self, edge->target)->node, followed (self, edge->mines), ways);

      tally_box (self, edge->box, edge->mines, hunch_tally_multiply (paths, ways));
    }

  return hunch_layout_node_get_count (&regions[0].chained, self->counts, 0)->ways_out;
}

static double
get_chance (const BoxTally *tally)
{
  double chance;

  if (hunch_tally_is_zero (tally->mined) || hunch_tally_is_zero (tally->clear))
    return hunch_tally_is_zero (tally->mined) ? 0 : 1;

  /* Rounding must not turn a long shot into a certainty. */
  chance = hunch_tally_divide (tally->mined, hunch_tally_add (tally->mined, tally->clear));
  return CLAMP (chance, DBL_MIN, 1 - DBL_EPSILON);
}

static void
write_chances (Counter *self, const HunchClueGrid *grid, double *chances)
{
  guint n_cells = hunch_field_size_count_cells (&grid->size);
  g_autofree double *by_box = g_new (double, self->frontier.n_boxes);

  for (guint box = 0; box < self->frontier.n_boxes; box++)
    by_box[box] = get_chance (&self->tallies[box]);

  for (guint cell = 0; cell < n_cells; cell++)
    if (hunch_clue_grid_is_unknown (grid, cell))
      chances[cell] = by_box[self->frontier.box_of_cell[cell]];
    else
      chances[cell] = grid->cells[cell].knowledge == HUNCH_KNOWN_MINE;
}

HunchCountResult
hunch_count_layouts (HunchLayoutCount *self,
                     const HunchClueGrid *grid,
                     const HunchEvidence *evidence,
                     HunchEffort *effort)
{
  g_auto (Counter) counter = { .evidence = evidence, .effort = effort };
  HunchCountResult result = HUNCH_LAYOUTS_TOO_HARD;

  counter_init (&counter, grid);
  self->culprit = HUNCH_NO_CELL;
  if (hunch_effort_spend (effort, hunch_field_size_count_cells (&grid->size) +
                                      WORK_PER_CLUE * evidence->n_clues))
    result = count_forwards (&counter, &self->culprit);
  if (result != HUNCH_LAYOUTS_COUNTED)
    return result;

  fill_interior (&counter, grid->mines_left);
  self->total = count_backwards (&counter);
  if (hunch_tally_is_zero (self->total))
    return HUNCH_LAYOUTS_NONE_FIT;

  write_chances (&counter, grid, self->chances);
  return HUNCH_LAYOUTS_COUNTED;
}
