/* A supposition is followed until it comes to a dead end. Where nothing more follows, a second
 * cell is supposed and refuted in the same way, so whatever is certain can be shown. Steps that a
 * dead end does not rest on are then dropped. */

#include "minehunter/solver/hunch-trial.h"

#include "minehunter/solver/hunch-trial-rules.h"

#define MAX_WORK 4000000
#define MAX_STEPS 100
/* What a case costs if it comes to no dead end by itself: more than any that does. */
#define COST_OF_STICKING 1000

static HunchTrialCells
unite (HunchTrialCells a, HunchTrialCells b)
{
  return (HunchTrialCells){ a.safe | b.safe, a.mines | b.mines };
}

static void
add_link (GArray *links, HunchTrialLink link, guint depth, HunchTrialCells *supposed)
{
  link.step.depth = depth;
  g_array_append_val (links, link);
  *supposed = unite (*supposed, link.step.news);
}

static HunchTrialLink
link_cell (HunchTrialOutcome outcome, guint depth, guint64 cell, gboolean is_mine)
{
  return (HunchTrialLink){
    .step = { outcome, depth, .news = { is_mine ? 0 : cell, is_mine ? cell : 0 } },
    .settled = cell,
  };
}

/* Takes the clues in rounds, which keeps the chain to any one cell short. */
static gboolean
find_next (const HunchTrialRules *rules,
           HunchTrialCells supposed,
           guint64 *round,
           HunchTrialLink *link)
{
  while (*round != 0)
    {
      guint clue = (guint) __builtin_ctzll (*round);

      *round &= *round - 1;
      if (hunch_trial_rules_try_clue (rules, supposed, clue, link))
        return TRUE;
    }

  for (guint clue = 0; clue < rules->n_clues; clue++)
    if (hunch_trial_rules_try_clue (rules, supposed, clue, link))
      *round |= HUNCH_TRIAL_BIT (clue);

  return *round != 0 ? find_next (rules, supposed, round, link)
                     : hunch_trial_rules_find_pair (rules, supposed, link);
}

/* Adds all that follows without a further supposition. Returns whether that is a dead end. */
static gboolean
follow (HunchTrialRules *rules, HunchTrialCells *supposed, guint depth, GArray *links)
{
  guint64 round = 0;
  HunchTrialLink link;

  while (!hunch_trial_rules_find_dead_end (rules, *supposed, &link))
    {
      if (!find_next (rules, *supposed, &round, &link))
        return FALSE;
      add_link (links, link, depth, supposed);
    }

  add_link (links, link, depth, supposed);
  return TRUE;
}

/* The links from @start on are one case, from its supposition to its dead end. Drops those that
 * the dead end does not rest on, and returns the cells from before the case that it does. */
static guint64
prune (GArray *links, guint start)
{
  const HunchTrialLink supposition = g_array_index (links, HunchTrialLink, start);
  guint64 needed = g_array_index (links, HunchTrialLink, links->len - 1).premises;
  gboolean kept = TRUE;

  for (guint i = links->len - 2; i > start; i--)
    {
      const HunchTrialLink *link = &g_array_index (links, HunchTrialLink, i);

      /* An inner case stands or falls with its conclusion, which comes right after it. */
      if (link->step.depth == supposition.step.depth)
        {
          kept = (link->settled & needed) != 0;
          if (kept)
            needed = (needed & ~link->settled) | link->premises;
        }
      if (!kept)
        g_array_remove_index (links, i);
    }

  return needed & ~supposition.settled;
}

/* The steps to a dead end, or failing that the more, the less the supposition settles. */
static guint
cost_case (HunchTrialRules *rules, HunchTrialCells supposed, HunchTrialLink supposition)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (HunchTrialLink));

  add_link (links, supposition, 0, &supposed);
  if (!follow (rules, &supposed, 0, links))
    return COST_OF_STICKING - (guint) __builtin_popcountll (supposed.safe | supposed.mines);

  prune (links, 0);
  return links->len;
}

/* Picks the cell whose two cases cost least, and the cheaper of them. */
static gboolean
choose_case (HunchTrialRules *rules, HunchTrialCells supposed, guint depth, HunchTrialLink *best)
{
  guint least = G_MAXUINT;

  for (guint place = 0; place < rules->n_cells && hunch_effort_spend (&rules->effort, 0); place++)
    {
      guint64 cell = HUNCH_TRIAL_BIT (place);
      HunchTrialLink mine = link_cell (HUNCH_TRIAL_SUPPOSE, depth, cell, TRUE);
      HunchTrialLink safe = link_cell (HUNCH_TRIAL_SUPPOSE, depth, cell, FALSE);
      guint mine_cost, safe_cost;

      if ((supposed.safe | supposed.mines) & cell)
        continue;

      mine_cost = cost_case (rules, supposed, mine);
      safe_cost = cost_case (rules, supposed, safe);
      if (mine_cost + safe_cost < least)
        {
          least = mine_cost + safe_cost;
          *best = mine_cost <= safe_cost ? mine : safe;
        }
    }

  return least != G_MAXUINT;
}

/* Adds @supposition and the links that refute it. */
static gboolean
try_case (HunchTrialRules *rules,
          HunchTrialCells supposed,
          HunchTrialLink supposition,
          GArray *links,
          guint64 *premises)
{
  guint depth = supposition.step.depth;
  guint start = links->len;

  add_link (links, supposition, depth, &supposed);
  while (!follow (rules, &supposed, depth, links))
    {
      HunchTrialLink inner, conclusion;

      if (!choose_case (rules, supposed, depth + 1, &inner))
        return FALSE;

      conclusion =
          link_cell (HUNCH_TRIAL_OTHERWISE, depth, inner.settled, inner.step.news.mines == 0);
      if (!try_case (rules, supposed, inner, links, &conclusion.premises))
        return FALSE;
      add_link (links, conclusion, depth, &supposed);
    }

  *premises = prune (links, start);
  return TRUE;
}

static HunchTrial *
write_down (const HunchTrialRules *rules, const GArray *links)
{
  HunchTrial *self = g_malloc (sizeof (HunchTrial) + links->len * sizeof (HunchTrialStep));
  HunchTrialCells by_depth[HUNCH_MAX_TRIAL_SET] = { 0 };

  memcpy (self->cells, rules->cells, sizeof self->cells);
  self->n_cells = rules->n_cells;
  self->n_steps = links->len;

  for (guint i = 0; i < links->len; i++)
    {
      HunchTrialStep step = g_array_index (links, HunchTrialLink, i).step;
      HunchTrialCells *supposed = &by_depth[step.depth];

      if (step.outcome == HUNCH_TRIAL_SUPPOSE && step.depth > 0)
        *supposed = by_depth[step.depth - 1];

      step.news.safe &= ~supposed->safe;
      step.news.mines &= ~supposed->mines;
      step.supposed = *supposed = unite (*supposed, step.news);
      self->steps[i] = step;
    }

  return self;
}

HunchTrial *
hunch_trial_find (const HunchClueGrid *grid,
                  const HunchEvidence *evidence,
                  guint cell,
                  HunchKnowledge knowledge)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (HunchTrialLink));
  HunchTrialLink opposite =
      link_cell (HUNCH_TRIAL_SUPPOSE, 0, HUNCH_TRIAL_BIT (0), knowledge == HUNCH_KNOWN_SAFE);
  HunchTrialRules rules;
  guint64 premises;

  if (!hunch_trial_rules_init (&rules, grid, evidence, cell))
    return NULL;

  rules.effort.work_left = MAX_WORK;
  if (!try_case (&rules, (HunchTrialCells){ 0 }, opposite, links, &premises) ||
      links->len > MAX_STEPS)
    return NULL;

  return write_down (&rules, links);
}
