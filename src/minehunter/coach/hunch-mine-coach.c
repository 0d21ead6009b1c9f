#include "minehunter/coach/hunch-mine-coach.h"

#include "minehunter/solver/hunch-gamble-chooser.h"

typedef struct
{
  guint n_covered;
  guint n_flags;
} Census;

/* Which certain cells a proof should lead to. */
typedef struct
{
  HunchKnowledge knowledge;
  gboolean flagged;
} Goal;

HunchMineQuestion *
hunch_mine_question_new (HunchMinehunterGame *game)
{
  guint n_cells = hunch_field_size_count_cells (&hunch_minehunter_game_get_settings (game)->size);
  HunchMineQuestion *self = g_new (HunchMineQuestion, 1);

  *self = (HunchMineQuestion){
    .position = hunch_minehunter_game_dup_position (game),
    .flags = g_new (guint8, n_cells),
    .hunter = hunch_minehunter_game_get_hunter (game),
    .flags_win = hunch_minehunter_game_get_rules (game)->flags_win,
  };

  for (guint cell = 0; cell < n_cells; cell++)
    {
      HunchCellState state = hunch_minehunter_game_get_cell (game, cell).state;

      self->flags[cell] = state == HUNCH_CELL_FLAGGED || state == HUNCH_CELL_WRONG_FLAG;
    }

  return self;
}

void
hunch_mine_question_free (HunchMineQuestion *self)
{
  hunch_position_free (self->position);
  g_free (self->flags);
  g_free (self);
}

static Census
take_census (const HunchMineQuestion *question)
{
  Census census = { 0 };

  for (guint cell = 0; cell < hunch_field_size_count_cells (&question->position->size); cell++)
    {
      census.n_covered += question->position->clues[cell] == HUNCH_COVERED;
      census.n_flags += question->flags[cell] != 0;
    }

  return census;
}

static gboolean
prove (HunchMineAdvice *advice,
       const HunchMineQuestion *question,
       Goal goal,
       GCancellable *cancellable)
{
  guint n_cells = hunch_field_size_count_cells (&advice->size);
  g_autofree guint8 *wanted = g_new (guint8, n_cells);
  HunchProofRequest request = { question->position, advice->odds, question->flags, wanted,
                                question->hunter };
  GPtrArray *proof;

  for (guint cell = 0; cell < n_cells; cell++)
    wanted[cell] = hunch_chance_to_knowledge (advice->odds->chances[cell]) == goal.knowledge &&
                   (question->flags[cell] != 0) == goal.flagged;

  proof = hunch_proof_find (&request, cancellable);
  if (proof == NULL)
    return FALSE;

  advice->cell = hunch_proof_get_cell (proof, &request);
  g_ptr_array_extend_and_steal (advice->deductions, proof);
  return TRUE;
}

static void
list_missing_flags (HunchMineAdvice *advice, const HunchMineQuestion *question)
{
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (question->position);
  guint n_cells = hunch_field_size_count_cells (&advice->size);
  HunchDeduction *deduction;

  for (guint cell = 0; cell < n_cells; cell++)
    if (question->flags[cell])
      hunch_clue_grid_settle (grid, cell, HUNCH_KNOWN_MINE);

  deduction = hunch_deduction_new (HUNCH_REASON_MINE_COUNT, grid, NULL, 0);
  deduction->settles_the_rest = deduction->is_plain_sum = TRUE;
  for (guint cell = 0; cell < n_cells; cell++)
    if (hunch_clue_grid_is_unknown (grid, cell))
      hunch_deduction_add_cell (deduction, cell, HUNCH_KNOWN_MINE);

  g_ptr_array_add (advice->deductions, deduction);
  if (deduction->mines->len > 0)
    advice->cell = g_array_index (deduction->mines, guint, 0);
}

static guint
find_spare_flag (const HunchMineAdvice *advice, const HunchMineQuestion *question)
{
  const HunchDeduction *first = hunch_mine_advice_get_deduction (advice, 0);
  const double *chances = advice->odds->chances;
  guint spare = HUNCH_NO_CELL;

  if (first == NULL || first->mines->len == 0 || !question->flags_win ||
      take_census (question).n_flags < advice->size.n_mines)
    return HUNCH_NO_CELL;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&advice->size); cell++)
    if (question->flags[cell] && (spare == HUNCH_NO_CELL || chances[cell] < chances[spare]))
      spare = cell;

  return spare;
}

static HunchMineAdviceKind
decide (HunchMineAdvice *advice, const HunchMineQuestion *question, GCancellable *cancellable)
{
  Census census = take_census (question);
  g_autoptr (HunchClueGrid) grid = NULL;

  if (census.n_covered == hunch_field_size_count_cells (&advice->size))
    return HUNCH_MINE_ADVICE_FIRST_MOVE;

  if (prove (advice, question, (Goal){ HUNCH_KNOWN_SAFE, .flagged = TRUE }, cancellable))
    return HUNCH_MINE_ADVICE_WRONG_FLAG;

  if (census.n_covered == advice->size.n_mines)
    {
      list_missing_flags (advice, question);
      return HUNCH_MINE_ADVICE_PLANT_FLAGS;
    }

  /* Safe cells come first, as they earn points and the last flag ends the game. */
  if (prove (advice, question, (Goal){ HUNCH_KNOWN_SAFE }, cancellable) ||
      (question->flags_win && prove (advice, question, (Goal){ HUNCH_KNOWN_MINE }, cancellable)))
    return HUNCH_MINE_ADVICE_DEDUCTION;

  /* A search that was cancelled may have missed a safe cell, and its advice is dropped. */
  if (!g_cancellable_is_cancelled (cancellable))
    {
      grid = hunch_clue_grid_new_for_position (question->position);
      hunch_odds_settle_certain (advice->odds->chances, grid);
      advice->cell = hunch_choose_safest_gamble (grid, advice->odds, cancellable);
    }

  return HUNCH_MINE_ADVICE_GUESS;
}

HunchMineAdvice *
hunch_mine_advise (const HunchMineQuestion *question, GCancellable *cancellable, GError **error)
{
  HunchOdds *odds = hunch_odds_new (question->position, cancellable, error);
  g_autoptr (HunchMineAdvice) self = NULL;

  if (odds == NULL)
    return NULL;

  self = g_new (HunchMineAdvice, 1);
  *self = (HunchMineAdvice){
    .size = question->position->size,
    .cell = question->hunter,
    .deductions = g_ptr_array_new_with_free_func ((GDestroyNotify) hunch_deduction_unref),
    .odds = odds,
  };
  self->kind = decide (self, question, cancellable);
  self->cell_is_flagged = question->flags[self->cell] != 0;
  self->spare_flag = find_spare_flag (self, question);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
hunch_mine_advice_free (HunchMineAdvice *self)
{
  g_ptr_array_unref (self->deductions);
  hunch_odds_free (self->odds);
  g_free (self);
}

guint
hunch_mine_advice_count_parts (const HunchMineAdvice *self)
{
  return MAX (self->deductions->len, 1);
}

const HunchDeduction *
hunch_mine_advice_get_deduction (const HunchMineAdvice *self, guint part)
{
  return part < self->deductions->len ? self->deductions->pdata[part] : NULL;
}

guint
hunch_mine_advice_count_steps (const HunchMineAdvice *self)
{
  return self->deductions->len > 0 ? hunch_deduction_count_steps (self->deductions->pdata[0])
                                   : HUNCH_FEWEST_STEPS;
}
