#include "mastermind/hunch-code-search.h"

#include "mastermind/hunch-code-memo.h"
#include "mastermind/hunch-code-symmetry.h"
#include "mastermind/hunch-code-work.h"

/* Functions that take a bound return the exact cost if it is below the bound, and otherwise
 * some floor that is not. */

/* Below these sizes of a set, the saving does not repay the effort. */
#define MIN_SIZE_FOR_SYMMETRY 8
#define MIN_SIZE_FOR_TALLY 24
#define MIN_SIZE_FOR_LANES 128

/* Lanes share their best cost after each round of candidates. */
#define MIN_ROUND 8
#define MAX_ROUND 128

/* In units of work. */
#define WORK_A_BLOCK 4
#define WORK_A_TALLIED_ROW 4
#define WORK_A_TALLY 200
#define WORK_A_SPLIT_ROW 8

/* Ever costlier ways to raise the floor of a set. */
typedef enum
{
  EFFORT_NONE,
  EFFORT_COUNT_PARTS,
  EFFORT_TALLY_PARTS,
  EFFORT_SOLVE,
} Effort;

typedef struct Node Node;
struct Node
{
  HunchCodeSet set;
  /* The set that this is a part of, if any, and the guess that split it. */
  const Node *parent;
  const HunchCode *guess;
  guint floor;
  Effort effort;
};

/* What each thread has to itself, so that nothing depends on which of them runs faster. */
typedef struct
{
  HunchCodeSearch *search;
  HunchCodeMemo *memo;
  guint8 *parts;
  guint64 work;
  gboolean stopped;
} Lane;

struct _HunchCodeSearch
{
  HunchCodeTable *table;
  HunchCodeSearchLimits limits;
  const HunchCodeMonitor *monitor;
  guint16 *all_secrets;
  Lane lanes[HUNCH_N_LANES];
  gboolean in_lanes;
};

typedef struct
{
  guint cost;
  const HunchCodeCandidate *candidate;
} Choice;

typedef struct
{
  HunchCodeSearch *search;
  const Node *node;
  const HunchCodeCandidate *candidates;
  guint n_candidates;
  Choice choices[HUNCH_N_LANES];
} Round;

static guint search_node (Lane *lane, Node *node, guint bound, HunchCode *best_guess);

static void
spend (Lane *lane, guint64 work)
{
  lane->work += work;
  if (lane->work > lane->search->limits.work ||
      !hunch_code_monitor_check (lane->search->monitor, NULL))
    lane->stopped = TRUE;
}

static void
count_parts (Lane *lane, Node *node)
{
  const HunchCodeTable *table = lane->search->table;
  guint floor = hunch_code_table_count_parts (table, &node->set, lane->parts);

  node->floor = MAX (node->floor, floor);
  spend (lane, (guint64) table->n_blocks * (node->set.size + WORK_A_BLOCK));
}

static void
tally_parts (Lane *lane, Node *node, guint bound, GArray *candidates)
{
  guint n_tallied = 0;
  guint floor = hunch_code_table_find_candidates (lane->search->table, &node->set, lane->parts,
                                                  bound, candidates, &n_tallied);

  node->floor = MAX (node->floor, floor);
  spend (lane, (guint64) n_tallied * (node->set.size * WORK_A_TALLIED_ROW + WORK_A_TALLY));
}

static HunchCodeKnowledge *
get_knowledge (Lane *lane, const Node *node)
{
  return hunch_code_memo_get (lane->memo, node->set.members, node->set.size, node->set.tries);
}

/* Takes what is known of a part for next to nothing. */
static void
recall (Lane *lane, Node *node)
{
  guint easy_cost = hunch_code_table_solve_easy (lane->search->table, &node->set);
  const HunchCodeKnowledge *known;

  if (easy_cost > 0)
    {
      node->floor = easy_cost;
      node->effort = EFFORT_SOLVE;
      return;
    }

  known = get_knowledge (lane, node);
  if (known->effort != EFFORT_NONE)
    {
      node->floor = MAX (node->floor, known->floor);
      node->set.branching = known->branching;
      node->effort = known->effort;
    }
}

static void
raise_floor (Lane *lane, Node *node, Effort effort, guint bound)
{
  switch (effort)
    {
    case EFFORT_NONE:
      recall (lane, node);
      return;

    case EFFORT_COUNT_PARTS:
      count_parts (lane, node);
      /* With two tries, each part is one more win and that is all. */
      node->effort = node->set.tries == 2 ? EFFORT_SOLVE : effort;
      break;

    case EFFORT_TALLY_PARTS:
      if (node->set.size < MIN_SIZE_FOR_TALLY)
        return;
      count_parts (lane, node);
      tally_parts (lane, node, HUNCH_COST_UNBOUNDED, NULL);
      node->effort = effort;
      break;

    case EFFORT_SOLVE:
      node->floor = search_node (lane, node, bound, NULL);
      if (node->floor < bound)
        node->effort = effort;
      break;
    }

  if (!lane->stopped)
    *get_knowledge (lane, node) =
        (HunchCodeKnowledge){ node->floor, node->set.branching, node->effort };
}

/* Sorts the node's members into parts by their replies. Returns how many, largest first. */
static guint
split (const HunchCodeTable *table,
       const Node *node,
       const HunchCode *guess,
       const guint8 *replies,
       guint16 *members,
       Node *parts)
{
  guint sizes[HUNCH_MAX_REPLIES] = { 0 };
  guint16 *next[HUNCH_MAX_REPLIES];
  guint n_parts = 0;

  for (guint i = 0; i < node->set.size; i++)
    sizes[replies[i]]++;

  for (guint reply = 0; reply <= table->win; members += sizes[reply++])
    {
      guint size = sizes[reply];
      guint tries = MIN (node->set.tries - 1, size);
      guint place = n_parts;

      next[reply] = members;
      if (size == 0 || reply == table->win)
        continue;

      for (n_parts++; place > 0 && parts[place - 1].set.size < size; place--)
        parts[place] = parts[place - 1];

      parts[place] = (Node){
        .set = { members, size, tries, node->set.branching },
        .parent = node,
        .guess = guess,
        .floor = hunch_code_floor (size, 1, node->set.branching, tries),
        .effort = size <= 2 || tries <= 1 ? EFFORT_SOLVE : EFFORT_NONE,
      };
    }

  for (guint i = 0; i < node->set.size; i++)
    *next[replies[i]]++ = node->set.members[i];

  return n_parts;
}

/* Spends a little effort on every part before more on any, since most guesses fail early. */
static guint
rate_guess (Lane *lane,
            const Node *node,
            const HunchCode *guess,
            const guint8 *replies,
            guint bound)
{
  guint16 members[HUNCH_MAX_TABLE_SECRETS];
  Node parts[HUNCH_MAX_REPLIES];
  guint n_parts = split (lane->search->table, node, guess, replies, members, parts);
  guint total = node->set.size;

  spend (lane, (guint64) node->set.size * WORK_A_SPLIT_ROW);
  for (guint i = 0; i < n_parts; i++)
    total += parts[i].floor;

  for (Effort effort = EFFORT_NONE; effort <= EFFORT_SOLVE; effort++)
    for (guint i = 0; i < n_parts && total < bound && !lane->stopped; i++)
      if (parts[i].effort < MAX (effort, EFFORT_COUNT_PARTS))
        {
          total -= parts[i].floor;
          raise_floor (lane, &parts[i], effort, bound - total);
          total += parts[i].floor;
        }

  return total;
}

static const HunchCode *
get_guess (const HunchCodeTable *table, const HunchCodeCandidate *candidate)
{
  return &g_array_index (table->guesses, HunchCode, candidate->guess);
}

static void
try_candidate (Lane *lane, const Node *node, const HunchCodeCandidate *candidate, Choice *best)
{
  const HunchCodeTable *table = lane->search->table;
  guint8 replies[HUNCH_MAX_TABLE_SECRETS];
  guint cost;

  if (candidate->floor >= best->cost || node->floor >= best->cost || lane->stopped)
    return;

  for (guint i = 0; i < node->set.size; i++)
    replies[i] = hunch_code_table_get_reply (table, node->set.members[i], candidate->guess);

  cost = rate_guess (lane, node, get_guess (table, candidate), replies, best->cost);
  if (cost < best->cost && !lane->stopped)
    *best = (Choice){ cost, candidate };
}

static void
play_round (guint lane, gpointer data)
{
  Round *round = data;

  for (guint i = lane; i < round->n_candidates; i += HUNCH_N_LANES)
    try_candidate (&round->search->lanes[lane], round->node, &round->candidates[i],
                   &round->choices[lane]);
}

static void
try_in_lanes (HunchCodeSearch *self,
              const Node *node,
              const HunchCodeCandidate *candidates,
              guint n_candidates,
              Choice *best)
{
  Round round = { self, node, candidates, n_candidates, { *best, *best } };

  self->in_lanes = TRUE;
  hunch_run_lanes (play_round, &round);
  self->in_lanes = FALSE;

  for (guint lane = 0; lane < HUNCH_N_LANES; lane++)
    {
      if (round.choices[lane].cost < best->cost)
        *best = round.choices[lane];
      self->lanes[0].stopped |= self->lanes[lane].stopped;
    }
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const HunchCodeCandidate *a = first;
  const HunchCodeCandidate *b = second;

  if (a->estimate != b->estimate)
    return a->estimate < b->estimate ? -1 : 1;

  return (int) a->guess - (int) b->guess;
}

static void
find_symmetry (const HunchCodeTable *table, const Node *node, HunchCodeSymmetry *symmetry)
{
  const HunchCodePosition *position = table->position;
  guint colors = 0;

  for (guint i = 0; i < node->set.size; i++)
    colors |= hunch_code_get_colors (
        &position->rules, &g_array_index (position->secrets, HunchCode, node->set.members[i]));

  hunch_code_symmetry_init (symmetry, position, colors);
  for (; node->parent != NULL; node = node->parent)
    hunch_code_symmetry_add_guess (symmetry, node->guess);
}

/* Keeps the candidates that are still worth trying after the first, the most promising first. */
static void
shortlist (const HunchCodeSearch *self,
           const Node *node,
           GArray *candidates,
           const HunchCodeCandidate *first,
           guint bound)
{
  gboolean use_symmetry = node->set.size >= MIN_SIZE_FOR_SYMMETRY;
  HunchCodeSymmetry symmetry;
  guint n_kept = 0;

  if (use_symmetry)
    find_symmetry (self->table, node, &symmetry);

  for (guint i = 0; i < candidates->len; i++)
    {
      const HunchCodeCandidate *candidate = &g_array_index (candidates, HunchCodeCandidate, i);

      if (candidate->floor < bound && candidate->guess != first->guess &&
          !(use_symmetry &&
            hunch_code_symmetry_is_redundant (&symmetry, get_guess (self->table, candidate))))
        g_array_index (candidates, HunchCodeCandidate, n_kept++) = *candidate;
    }

  g_array_set_size (candidates, n_kept);
  g_array_sort (candidates, compare_candidates);
  g_array_set_size (candidates, MIN (n_kept, self->limits.breadth - 1));
}

static void
try_shortlist (Lane *lane, const Node *node, const GArray *candidates, Choice *best)
{
  HunchCodeSearch *self = lane->search;
  gboolean share =
      !self->in_lanes && node->set.size >= MIN_SIZE_FOR_LANES && candidates->len >= MIN_ROUND;
  guint step;

  for (guint i = 0; i < candidates->len && !lane->stopped; i += step)
    {
      const HunchCodeCandidate *next = &g_array_index (candidates, HunchCodeCandidate, i);

      if (node->parent == NULL)
        hunch_code_monitor_report (self->monitor, (i + 1.0) / (candidates->len + 1));

      step = share ? MIN (CLAMP (i, MIN_ROUND, MAX_ROUND), candidates->len - i) : 1;
      if (share)
        try_in_lanes (self, node, next, step, best);
      else
        try_candidate (lane, node, next, best);
    }
}

static guint
search_node (Lane *lane, Node *node, guint bound, HunchCode *best_guess)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (HunchCodeCandidate));
  HunchCodeCandidate first;
  Choice best = { bound, NULL };

  count_parts (lane, node);
  tally_parts (lane, node, bound, candidates);
  if (candidates->len == 0)
    return bound;

  /* The most promising guess often meets the floor, and then the rest need no sorting. */
  first = g_array_index (candidates, HunchCodeCandidate, 0);
  for (guint i = 1; i < candidates->len; i++)
    if (compare_candidates (&g_array_index (candidates, HunchCodeCandidate, i), &first) < 0)
      first = g_array_index (candidates, HunchCodeCandidate, i);

  try_candidate (lane, node, &first, &best);
  if (best.cost > node->floor)
    {
      shortlist (lane->search, node, candidates, &first, best.cost);
      try_shortlist (lane, node, candidates, &best);
    }

  if (best_guess != NULL && best.candidate != NULL)
    *best_guess = *get_guess (lane->search->table, best.candidate);

  return best.cost;
}

HunchCodeSearch *
hunch_code_search_new (const HunchCodePosition *position,
                       const GArray *other_guesses,
                       HunchCodeSearchLimits limits,
                       const HunchCodeMonitor *monitor)
{
  HunchCodeSearch *self = g_new0 (HunchCodeSearch, 1);

  self->table = hunch_code_table_new (position, other_guesses);
  self->limits = limits;
  self->monitor = monitor;
  self->all_secrets = g_new (guint16, position->secrets->len);
  for (guint i = 0; i < position->secrets->len; i++)
    self->all_secrets[i] = i;

  for (guint i = 0; i < HUNCH_N_LANES; i++)
    self->lanes[i] = (Lane){ self, hunch_code_memo_new (), g_malloc (self->table->stride) };

  return self;
}

void
hunch_code_search_free (HunchCodeSearch *self)
{
  for (guint i = 0; i < HUNCH_N_LANES; i++)
    {
      hunch_code_memo_free (self->lanes[i].memo);
      g_free (self->lanes[i].parts);
    }

  hunch_code_table_free (self->table);
  g_free (self->all_secrets);
  g_free (self);
}

void
hunch_code_search_allow_work (HunchCodeSearch *self, guint64 work)
{
  self->limits.work = work;
  for (guint i = 0; i < HUNCH_N_LANES; i++)
    {
      self->lanes[i].work = 0;
      self->lanes[i].stopped = FALSE;
    }
}

static Node
get_root (const HunchCodeSearch *self, guint tries)
{
  guint size = self->table->position->secrets->len;

  /* One try more than there are secrets leaves room for a wasted first guess. */
  return (Node){ .set = { self->all_secrets, size, MIN (tries, size + 1), self->table->win } };
}

static HunchCodeSearchResult
get_result (const HunchCodeSearch *self, guint cost, guint bound)
{
  if (self->lanes[0].stopped)
    return HUNCH_CODE_SEARCH_STOPPED;

  return cost < bound ? HUNCH_CODE_SEARCH_FOUND : HUNCH_CODE_SEARCH_TOO_COSTLY;
}

HunchCodeSearchResult
hunch_code_search_find_best (HunchCodeSearch *self,
                             guint tries,
                             guint bound,
                             HunchCode *guess,
                             guint *cost)
{
  Node root = get_root (self, tries);

  *cost = search_node (&self->lanes[0], &root, bound, guess);
  return get_result (self, *cost, bound);
}

HunchCodeSearchResult
hunch_code_search_rate (HunchCodeSearch *self, guint tries, const HunchCode *guess, guint *cost)
{
  const HunchCodePosition *position = self->table->position;
  guint8 replies[HUNCH_MAX_TABLE_SECRETS];
  Node root = get_root (self, tries);

  for (guint i = 0; i < root.set.size; i++)
    replies[i] = hunch_reply_from_pins (hunch_code_score (
        &position->rules, &g_array_index (position->secrets, HunchCode, i), guess));

  *cost = rate_guess (&self->lanes[0], &root, guess, replies, HUNCH_COST_UNBOUNDED);
  return get_result (self, *cost, HUNCH_COST_UNBOUNDED);
}
