#include "minehunter/coach/hunch-mine-verdict.h"

#include "minehunter/solver/hunch-gamble-chooser.h"
#include "minehunter/solver/hunch-pattern.h"
#include "minehunter/solver/hunch-proof.h"

#define MAX_WORK_PER_CHORD 30000000
/* A guess that is within this of the safest is as safe as any. */
#define NEGLIGIBLE_RISK 0.01

typedef struct
{
  HunchMineReviewStep *step;
  const HunchMineSight *sight;
  GCancellable *cancellable;
  guint n_cells;
  /* The cells that the move uncovers of itself, before any flood. */
  guint revealed[HUNCH_MAX_NEIGHBORS];
  guint n_revealed;
  const HunchOdds *odds;
} Judgement;

static void
list_revealed (Judgement *self)
{
  HunchMineMove move = self->step->move;
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_neighbors (self->sight->grid, move.cell, neighbors);

  if (move.kind != HUNCH_MINE_MOVE_CHORD)
    {
      self->revealed[self->n_revealed++] = move.cell;
      return;
    }

  for (guint i = 0; i < n_neighbors; i++)
    if (self->sight->position->clues[neighbors[i]] == HUNCH_COVERED &&
        !self->sight->flags[neighbors[i]])
      self->revealed[self->n_revealed++] = neighbors[i];
}

/* Returns the first of the move's cells that is known so, or HUNCH_NO_CELL. */
static guint
find_revealed (const Judgement *self, HunchKnowledge knowledge)
{
  for (guint i = 0; i < self->n_revealed; i++)
    if (self->sight->grid->cells[self->revealed[i]].knowledge == knowledge)
      return self->revealed[i];

  return HUNCH_NO_CELL;
}

static gboolean
is_known_safe (const Judgement *self)
{
  return find_revealed (self, HUNCH_KNOWN_NOTHING) == HUNCH_NO_CELL &&
         find_revealed (self, HUNCH_KNOWN_MINE) == HUNCH_NO_CELL;
}

/* The cells of a chord are not independent, so the layouts that spare them all are counted. */
static void
weigh_chord (const Judgement *self)
{
  g_autoptr (HunchClueGrid) spared = hunch_clue_grid_copy (self->sight->grid);
  g_autofree double *chances = g_new (double, self->n_cells);
  HunchEffort effort = { MAX_WORK_PER_CHORD, self->cancellable };
  HunchLayoutCount layouts = { chances };
  HunchCountResult result;

  for (guint i = 0; i < self->n_revealed; i++)
    hunch_clue_grid_settle (spared, self->revealed[i], HUNCH_KNOWN_SAFE);

  result = hunch_odds_count_exactly (&layouts, spared, &effort);
  if (result == HUNCH_LAYOUTS_COUNTED)
    self->step->chance = 1 - hunch_tally_divide (layouts.total, self->odds->n_layouts);
  else if (result == HUNCH_LAYOUTS_NONE_FIT)
    self->step->chance = 1;
  else
    self->step->exact = FALSE;
}

static void
weigh_risk (const Judgement *self)
{
  HunchMineReviewStep *step = self->step;

  for (guint i = 0; i < self->n_revealed; i++)
    step->chance += (1 - step->chance) * self->odds->chances[self->revealed[i]];
  if (self->n_revealed > 1 && self->odds->exact)
    weigh_chord (self);

  step->key_chance = 1;
  for (guint cell = 0; cell < self->n_cells && step->key_chance > 0; cell++)
    if (self->sight->position->clues[cell] == HUNCH_COVERED &&
        self->odds->chances[cell] < step->key_chance)
      {
        step->key_cell = cell;
        step->key_chance = self->odds->chances[cell];
      }
}

/* The safest guess is not always the best. An estimate is no ground for blame. */
static gboolean
was_good_gamble (const Judgement *self)
{
  const HunchMineReviewStep *step = self->step;

  return !step->exact || step->chance < step->key_chance + NEGLIGIBLE_RISK ||
         (self->n_revealed == 1 && hunch_gamble_is_best (self->sight->grid, self->odds,
                                                         self->revealed[0], self->cancellable));
}

static HunchMineVerdict
judge_by_odds (const Judgement *self)
{
  HunchMineReviewStep *step = self->step;

  hunch_odds_settle_certain (self->odds->chances, self->sight->grid);
  if (is_known_safe (self))
    return HUNCH_MINE_VERDICT_PROVEN_SAFE;

  step->key_cell = find_revealed (self, HUNCH_KNOWN_MINE);
  if (step->key_cell != HUNCH_NO_CELL)
    {
      step->chance = step->key_chance = 1;
      return HUNCH_MINE_VERDICT_PROVABLE_MINE;
    }

  step->exact = self->odds->exact;
  weigh_risk (self);
  if (self->n_revealed == 1 && hunch_gamble_is_unavoidable (self->sight->grid, self->revealed[0]))
    return HUNCH_MINE_VERDICT_FORCED_GUESS;
  if (step->key_chance == 0)
    return HUNCH_MINE_VERDICT_NEEDLESS_GUESS;

  return was_good_gamble (self) ? HUNCH_MINE_VERDICT_FORCED_GUESS : HUNCH_MINE_VERDICT_RISKY_GUESS;
}

/* Finds the easiest proof of the mine or of any safe cell, whose cell becomes the key. */
static void
find_what_was_missed (const Judgement *self)
{
  HunchMineReviewStep *step = self->step;
  gboolean was_mine = step->verdict == HUNCH_MINE_VERDICT_PROVABLE_MINE;
  g_autofree guint8 *wanted = g_new (guint8, self->n_cells);
  HunchProofRequest request = { self->sight->position, self->odds, self->sight->flags, wanted,
                                step->move.cell };
  g_autoptr (GPtrArray) proof = NULL;
  HunchDeduction *hardest;

  for (guint cell = 0; cell < self->n_cells; cell++)
    wanted[cell] = was_mine ? cell == step->key_cell : self->odds->chances[cell] == 0;

  proof = hunch_proof_find (&request, self->cancellable);
  if (proof == NULL)
    return;

  hardest = proof->pdata[proof->len - 1];
  for (guint i = proof->len - 1; i-- > 0;)
    if (((HunchDeduction *) proof->pdata[i])->reason > hardest->reason)
      hardest = proof->pdata[i];

  step->deduction = hunch_deduction_ref (hardest);
  step->key_cell = hunch_proof_get_cell (proof, &request);
}

void
hunch_mine_review_step_judge (HunchMineReviewStep *step,
                              const HunchMineSight *sight,
                              HunchScrutiny scrutiny,
                              GCancellable *cancellable)
{
  Judgement self = { step, sight, cancellable, hunch_field_size_count_cells (&sight->grid->size) };
  g_autoptr (HunchOdds) odds = NULL;

  *step = (HunchMineReviewStep){ step->move,
                                 step->n_moves_before,
                                 step->exploded,
                                 HUNCH_MINE_VERDICT_PROVEN_SAFE,
                                 .key_cell = HUNCH_NO_CELL,
                                 .exact = TRUE };
  list_revealed (&self);
  if (is_known_safe (&self))
    return;

  self.odds = odds = scrutiny == HUNCH_SCRUTINY_FULL
                         ? hunch_odds_new_for_grid (sight->grid, cancellable, NULL)
                         : hunch_odds_new_near (sight->grid, step->move.cell);
  if (odds == NULL)
    return;

  step->verdict = judge_by_odds (&self);
  if (scrutiny == HUNCH_SCRUTINY_GLANCE)
    step->pending = step->verdict != HUNCH_MINE_VERDICT_PROVEN_SAFE;
  else if (step->verdict >= HUNCH_MINE_VERDICT_NEEDLESS_GUESS)
    find_what_was_missed (&self);
}
