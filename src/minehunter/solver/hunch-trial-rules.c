#include "minehunter/solver/hunch-trial-rules.h"

/* What each clue wants of its cells that are still open: so many mines, or so many safe cells. */
typedef struct
{
  guint64 cells[HUNCH_MAX_TRIAL_SET];
  int counts[HUNCH_MAX_TRIAL_SET];
} Wants;

static int
count (guint64 set)
{
  return __builtin_popcountll (set);
}

static gboolean
add_cell (HunchTrialRules *self, HunchTrialClue *clue, guint cell)
{
  guint place = 0;

  while (place < self->n_cells && self->cells[place] != cell)
    place++;
  if (place == HUNCH_MAX_TRIAL_SET)
    return FALSE;

  self->cells[place] = cell;
  self->n_cells = MAX (self->n_cells, place + 1);
  clue->cells |= HUNCH_TRIAL_BIT (place);
  return TRUE;
}

gboolean
hunch_trial_rules_init (HunchTrialRules *self,
                        const HunchClueGrid *grid,
                        const HunchEvidence *evidence,
                        guint cell)
{
  *self = (HunchTrialRules){
    .cells = { cell },
    .n_cells = 1,
    .n_clues = evidence->n_clues,
    .counts_mines = evidence->counts_mines,
    .mines_left = grid->mines_left,
    .safe_left = (int) grid->n_unknown - grid->mines_left,
  };
  if (evidence->n_clues > HUNCH_MAX_TRIAL_SET)
    return FALSE;

  for (guint i = 0; i < evidence->n_clues; i++)
    {
      guint cells[HUNCH_MAX_NEIGHBORS];
      guint n_cells = hunch_clue_grid_list_unknown (grid, evidence->clues[i], cells);

      self->clues[i].need = hunch_clue_grid_get_need (grid, evidence->clues[i]);
      for (guint j = 0; j < n_cells; j++)
        if (!add_cell (self, &self->clues[i], cells[j]))
          return FALSE;
    }

  return TRUE;
}

/* What is left of a clue once the supposed cells are taken out. */
static HunchTrialClue
reduce (const HunchTrialRules *self, HunchTrialCells supposed, guint place)
{
  const HunchTrialClue *clue = &self->clues[place];

  return (HunchTrialClue){ clue->cells & ~(supposed.safe | supposed.mines),
                           clue->need - count (clue->cells & supposed.mines) };
}

static HunchTrialLink
link_clue (const HunchTrialRules *self, HunchTrialOutcome outcome, guint clue, guint64 premises)
{
  return (HunchTrialLink){
    .step = { outcome, .clues = HUNCH_TRIAL_BIT (clue) },
    .premises = premises & self->clues[clue].cells,
  };
}

gboolean
hunch_trial_rules_try_clue (const HunchTrialRules *self,
                            HunchTrialCells supposed,
                            guint clue,
                            HunchTrialLink *link)
{
  HunchTrialClue rest = reduce (self, supposed, clue);

  if (rest.cells == 0 || (rest.need != 0 && rest.need != count (rest.cells)))
    return FALSE;

  if (rest.need == 0)
    {
      *link = link_clue (self, HUNCH_TRIAL_REST_SAFE, clue, supposed.mines);
      link->step.news.safe = self->clues[clue].cells & ~supposed.mines;
    }
  else
    {
      *link = link_clue (self, HUNCH_TRIAL_REST_MINES, clue, supposed.safe);
      link->step.news.mines = self->clues[clue].cells & ~supposed.safe;
    }

  link->settled = rest.cells;
  return TRUE;
}

/* Looks for a clue that has just enough cells of its own for what another leaves it to find there,
 * or for a clash, too few. */
static gboolean
find_pair (const HunchTrialRules *self,
           HunchTrialCells supposed,
           HunchTrialOutcome outcome,
           HunchTrialLink *link)
{
  for (guint i = 0; i < self->n_clues; i++)
    {
      HunchTrialClue rich = reduce (self, supposed, i);

      for (guint j = 0; j < self->n_clues; j++)
        {
          HunchTrialClue poor;
          int spare;

          if ((rich.cells & self->clues[j].cells) == 0)
            continue;

          poor = reduce (self, supposed, j);
          spare = count (rich.cells & ~poor.cells) - (rich.need - poor.need);
          if (outcome == HUNCH_TRIAL_CLASH ? spare >= 0 : spare != 0 || rich.cells == poor.cells)
            continue;

          *link = (HunchTrialLink){
            .step = { outcome, .clues = HUNCH_TRIAL_BIT (i), .limit = HUNCH_TRIAL_BIT (j),
                      .need = (guint) rich.need, .limit_need = (guint) poor.need },
            .premises =
                (self->clues[i].cells | self->clues[j].cells) & (supposed.safe | supposed.mines),
          };
          if (outcome == HUNCH_TRIAL_PAIR)
            {
              link->step.news =
                  (HunchTrialCells){ poor.cells & ~rich.cells, rich.cells & ~poor.cells };
              link->settled = poor.cells ^ rich.cells;
            }
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
hunch_trial_rules_find_pair (const HunchTrialRules *self,
                             HunchTrialCells supposed,
                             HunchTrialLink *link)
{
  return find_pair (self, supposed, HUNCH_TRIAL_PAIR, link);
}

/* Chooses clues from @first on that share no cell and want at least @goal between them. */
static gboolean
choose_apart (HunchTrialRules *self,
              const Wants *wants,
              guint first,
              guint64 taken,
              int goal,
              guint64 *chosen)
{
  int on_offer = 0;

  if (goal <= 0)
    return TRUE;

  for (guint i = first; i < self->n_clues; i++)
    if ((wants->cells[i] & taken) == 0)
      on_offer += wants->counts[i];

  for (guint i = first; on_offer >= goal && hunch_effort_spend (&self->effort, self->n_clues); i++)
    {
      if ((wants->cells[i] & taken) != 0 || wants->counts[i] == 0)
        continue;

      if (choose_apart (self, wants, i + 1, taken | wants->cells[i], goal - wants->counts[i],
                        chosen))
        {
          *chosen |= HUNCH_TRIAL_BIT (i);
          return TRUE;
        }
      on_offer -= wants->counts[i];
    }

  return FALSE;
}

/* To run out of room for the mines is to run out of safe cells, so one search does for both. */
static gboolean
find_shortage (HunchTrialRules *self,
               HunchTrialCells supposed,
               HunchTrialOutcome outcome,
               HunchTrialLink *link)
{
  gboolean of_mines = outcome == HUNCH_TRIAL_OUT_OF_MINES;
  guint64 used = of_mines ? supposed.mines : supposed.safe;
  int stock = of_mines ? self->mines_left : self->safe_left;
  int total = count (used);
  guint64 chosen = 0;
  guint64 touched = 0;
  guint64 overlap = 0;
  Wants wants = { 0 };

  for (guint i = 0; i < self->n_clues; i++)
    {
      HunchTrialClue rest = reduce (self, supposed, i);

      wants.cells[i] = rest.cells;
      wants.counts[i] = of_mines ? rest.need : count (rest.cells) - rest.need;
    }

  if (!choose_apart (self, &wants, 0, 0, stock - total + 1, &chosen))
    return FALSE;

  for (guint i = 0; i < self->n_clues; i++)
    if (chosen & HUNCH_TRIAL_BIT (i))
      {
        total += wants.counts[i];
        overlap |= touched & self->clues[i].cells;
        touched |= self->clues[i].cells;
      }

  /* A cell that just one of the clues touches is in that clue's share, supposed or not. */
  *link = (HunchTrialLink){
    .step = { outcome, .clues = chosen,
              .need = (guint) (of_mines ? total : self->mines_left + self->safe_left - total) },
    .premises = overlap | (used & ~touched),
  };
  return TRUE;
}

gboolean
hunch_trial_rules_find_dead_end (HunchTrialRules *self,
                                 HunchTrialCells supposed,
                                 HunchTrialLink *link)
{
  for (guint i = 0; i < self->n_clues; i++)
    {
      HunchTrialClue rest = reduce (self, supposed, i);

      if (rest.need < 0)
        *link = link_clue (self, HUNCH_TRIAL_TOO_MANY, i, supposed.mines);
      else if (rest.need > count (rest.cells))
        *link = link_clue (self, HUNCH_TRIAL_TOO_FEW, i, supposed.safe);
      else
        continue;

      return TRUE;
    }

  hunch_effort_spend (&self->effort, (gint64) self->n_clues * self->n_clues);
  return find_pair (self, supposed, HUNCH_TRIAL_CLASH, link) ||
         (self->counts_mines && (find_shortage (self, supposed, HUNCH_TRIAL_OUT_OF_MINES, link) ||
                                 find_shortage (self, supposed, HUNCH_TRIAL_OUT_OF_ROOM, link)));
}
