#include "mastermind/solver/hunch-code-search.h"

#include "mastermind/solver/hunch-code-memo.h"
#include "mastermind/solver/hunch-code-node.h"
#include "mastermind/solver/hunch-code-work.h"

/* Functions that take a bound return the exact cost if it is below the bound, and otherwise
 * some floor that is not. */

/* Below these sizes of a set, the saving does not repay the effort. */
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
  const HunchCodeNode *node;
  const HunchCodeCandidate *candidates;
  guint n_candidates;
  Choice choices[HUNCH_N_LANES];
} Round;

static guint search_node (Lane *lane, HunchCodeNode *node, guint bound, HunchCode *best_guess);

static void
spend (Lane *lane, guint64 work)
{
  lane->work += work;
  if (lane->work > lane->search->limits.work ||
      !hunch_code_monitor_check (lane->search->monitor, NULL))
    lane->stopped = TRUE;
}

static void
count_parts (Lane *lane, HunchCodeNode *node)
{
  const HunchCodeTable *table = lane->search->table;
  guint floor = hunch_code_table_count_parts (table, &node->set, lane->parts);

  node->floor = MAX (node->floor, floor);
  spend (lane, (guint64) table->n_blocks * (node->set.size + WORK_A_BLOCK));
}

static void
tally_parts (Lane *lane, HunchCodeNode *node, guint bound, GArray *candidates)
{
  guint n_tallied = 0;
  guint floor = hunch_code_table_find_candidates (lane->search->table, &node->set, lane->parts,
                                                  bound, candidates, &n_tallied);

  node->floor = MAX (node->floor, floor);
  spend (lane, (guint64) n_tallied * (node->set.size * WORK_A_TALLIED_ROW + WORK_A_TALLY));
}

static HunchCodeKnowledge *
get_knowledge (Lane *lane, const HunchCodeNode *node)
{
  return hunch_code_memo_get (lane->memo, node->set.members, node->set.size, node->set.tries);
}

/* Takes what is known of a part for next to nothing. */
static void
recall (Lane *lane, HunchCodeNode *node)
{
  guint easy_cost = hunch_code_table_solve_easy (lane->search->table, &node->set);
  const HunchCodeKnowledge *known;

  if (easy_cost > 0)
    {
      node->floor = easy_cost;
      node->effort = HUNCH_EFFORT_SOLVE;
      return;
    }

  known = get_knowledge (lane, node);
  if (known->effort != HUNCH_EFFORT_NONE)
    {
      node->floor = MAX (node->floor, known->floor);
      node->set.branching = known->branching;
      node->effort = known->effort;
    }
}

static void
raise_floor (Lane *lane, HunchCodeNode *node, HunchCodeEffort effort, guint bound)
{
  switch (effort)
    {
    case HUNCH_EFFORT_NONE:
      recall (lane, node);
      return;

    case HUNCH_EFFORT_COUNT_PARTS:
      count_parts (lane, node);
      /* With two tries, each part is one more win and that is all. */
      node->effort = node->set.tries == 2 ? HUNCH_EFFORT_SOLVE : effort;
      break;

    case HUNCH_EFFORT_TALLY_PARTS:
      if (node->set.size < MIN_SIZE_FOR_TALLY)
        return;
      count_parts (lane, node);
      tally_parts (lane, node, HUNCH_COST_UNBOUNDED, NULL);
      node->effort = effort;
      break;

    case HUNCH_EFFORT_SOLVE:
      node->floor = search_node (lane, node, bound, NULL);
      if (node->floor < bound)
        node->effort = effort;
      break;
    }

  if (!lane->stopped)
    *get_knowledge (lane, node) =
        (HunchCodeKnowledge){ node->floor, node->set.branching, node->effort };
}

/* Spends a little effort on every part before more on any, since most guesses fail early. */
static guint
rate_guess (Lane *lane,
            const HunchCodeNode *node,
            const HunchCode *guess,
            const guint8 *replies,
            guint bound)
{
  guint16 members[HUNCH_MAX_TABLE_SECRETS];
  HunchCodeNode parts[HUNCH_MAX_REPLIES];
  guint n_parts = hunch_code_node_split (node, lane->search->table, guess, replies, members, parts);
  guint total = node->set.size;

  spend (lane, (guint64) node->set.size * WORK_A_SPLIT_ROW);
  for (guint i = 0; i < n_parts; i++)
    total += parts[i].floor;

  for (HunchCodeEffort effort = HUNCH_EFFORT_NONE; effort <= HUNCH_EFFORT_SOLVE; effort++)
    for (guint i = 0; i < n_parts && total < bound && !lane->stopped; i++)
      if (parts[i].effort < MAX (effort, HUNCH_EFFORT_COUNT_PARTS))
        {
          total -= parts[i].floor;
          raise_floor (lane, &parts[i], effort, bound - total);
          total += parts[i].floor;
        }

  return total;
}

static void
try_candidate (Lane *lane,
               const HunchCodeNode *node,
               const HunchCodeCandidate *candidate,
               Choice *best)
{
  const HunchCodeTable *table = lane->search->table;
  guint8 replies[HUNCH_MAX_TABLE_SECRETS];
  guint cost;

  if (candidate->floor >= best->cost || node->floor >= best->cost || lane->stopped)
    return;

  for (guint i = 0; i < node->set.size; i++)
    replies[i] = hunch_code_table_get_reply (table, node->set.members[i], candidate->guess);

  cost =
      rate_guess (lane, node, hunch_code_table_get_guess (table, candidate), replies, best->cost);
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
              const HunchCodeNode *node,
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

static void
try_shortlist (Lane *lane, const HunchCodeNode *node, const GArray *candidates, Choice *best)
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
search_node (Lane *lane, HunchCodeNode *node, guint bound, HunchCode *best_guess)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (HunchCodeCandidate));
  HunchCodeCandidate first;
  Choice best = { bound, NULL };

  count_parts (lane, node);
  tally_parts (lane, node, bound, candidates);
  if (candidates->len == 0)
    return bound;

  /* The most promising guess often meets the floor, and then the rest need no sorting. */
  first = hunch_code_candidates_get_first (candidates);
  try_candidate (lane, node, &first, &best);
  if (best.cost > node->floor)
    {
      hunch_code_node_shortlist (node, lane->search->table, candidates, &first, best.cost);
      g_array_set_size (candidates, MIN (candidates->len, lane->search->limits.breadth - 1));
      try_shortlist (lane, node, candidates, &best);
    }

  if (best_guess != NULL && best.candidate != NULL)
    *best_guess = *hunch_code_table_get_guess (lane->search->table, best.candidate);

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

static HunchCodeNode
get_root (const HunchCodeSearch *self, guint tries)
{
  guint size = self->table->position->secrets->len;

  /* One try more than there are secrets leaves room for a wasted first guess. */
  return (
      HunchCodeNode){ .set = { self->all_secrets, size, MIN (tries, size + 1), self->table->win } };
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
  HunchCodeNode root = get_root (self, tries);

  *cost = search_node (&self->lanes[0], &root, bound, guess);
  return get_result (self, *cost, bound);
}

HunchCodeSearchResult
hunch_code_search_rate (HunchCodeSearch *self, guint tries, const HunchCode *guess, guint *cost)
{
  const HunchCodePosition *position = self->table->position;
  guint8 replies[HUNCH_MAX_TABLE_SECRETS];
  HunchCodeNode root = get_root (self, tries);

  for (guint i = 0; i < root.set.size; i++)
    replies[i] = hunch_reply_from_pins (hunch_code_score (
        &position->rules, &g_array_index (position->secrets, HunchCode, i), guess));

  *cost = rate_guess (&self->lanes[0], &root, guess, replies, HUNCH_COST_UNBOUNDED);
  return get_result (self, *cost, HUNCH_COST_UNBOUNDED);
}
