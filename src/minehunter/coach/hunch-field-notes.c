#include "minehunter/coach/hunch-field-notes.h"

static const HunchCellNote blank_note = {
  .number = HUNCH_NUMBER_HIDDEN,
  .need = HUNCH_NUMBER_HIDDEN,
  .percent = HUNCH_NO_ODDS,
};

HunchFieldNotes *
hunch_field_notes_new (const HunchFieldSize *size)
{
  guint n_cells = hunch_field_size_count_cells (size);
  HunchFieldNotes *self = g_malloc (sizeof *self + n_cells * sizeof (HunchCellNote));

  *self = (HunchFieldNotes){ *size, HUNCH_NO_ODDS, HUNCH_NO_CELL };
  for (guint cell = 0; cell < n_cells; cell++)
    self->cells[cell] = blank_note;

  return self;
}

void
hunch_field_notes_free (HunchFieldNotes *self)
{
  g_free (self);
}

HunchCellNote
hunch_field_notes_get (const HunchFieldNotes *self, guint cell)
{
  return self != NULL ? self->cells[cell] : blank_note;
}

void
hunch_field_notes_show_numbers (HunchFieldNotes *self, const HunchPosition *position)
{
  for (guint cell = 0; cell < hunch_field_size_count_cells (&self->size); cell++)
    if (position->clues[cell] >= 0)
      self->cells[cell].number = position->clues[cell];
}

void
hunch_field_notes_show_chance (HunchFieldNotes *self, guint cell, double chance)
{
  self->cells[cell].percent = (gint8) hunch_chance_to_percent (chance);
  self->cells[cell].draws_percent = TRUE;
}

void
hunch_field_notes_show_odds (HunchFieldNotes *self,
                             const HunchPosition *position,
                             const HunchOdds *odds)
{
  for (guint cell = 0; cell < hunch_field_size_count_cells (&self->size); cell++)
    {
      guint clues[HUNCH_MAX_NEIGHBORS];

      if (position->clues[cell] != HUNCH_COVERED)
        continue;

      hunch_field_notes_show_chance (self, cell, odds->chances[cell]);
      if (hunch_position_list_clues_around (position, cell, clues) == 0)
        {
          self->cells[cell].draws_percent = FALSE;
          self->percent_elsewhere = self->cells[cell].percent;
        }
    }
}

static void
emphasize (HunchFieldNotes *self, const GArray *cells, HunchEmphasis emphasis)
{
  for (guint i = 0; i < cells->len; i++)
    self->cells[g_array_index (cells, guint, i)].emphasis = emphasis;
}

static void
point_at (HunchFieldNotes *self, guint cell)
{
  self->cells[cell].framed = TRUE;
  self->focus = cell;
}

/* Dims all but the clues, which show their numbers, and the cells around them. */
static void
light_up (HunchFieldNotes *self, const HunchDeduction *deduction)
{
  if (deduction->clues->len > 0)
    for (guint cell = 0; cell < hunch_field_size_count_cells (&self->size); cell++)
      self->cells[cell].emphasis = HUNCH_EMPHASIS_DIMMED;

  for (guint i = 0; i < deduction->clues->len; i++)
    {
      const HunchCitedClue *clue = hunch_deduction_get_clue (deduction, i);

      self->cells[clue->cell].emphasis = HUNCH_EMPHASIS_NONE;
      self->cells[clue->cell].number = (gint8) clue->number;
      self->focus = clue->cell;
    }

  emphasize (self, deduction->undecided, HUNCH_EMPHASIS_NONE);
  emphasize (self, deduction->known_safe, HUNCH_EMPHASIS_KNOWN_SAFE);
  emphasize (self, deduction->known_mines, HUNCH_EMPHASIS_KNOWN_MINE);
}

static gboolean
is_limit (const HunchDeduction *deduction, guint place)
{
  return (deduction->reason == HUNCH_REASON_LINE_OF_CLUES && place == 0) ||
         ((deduction->reason == HUNCH_REASON_LINE_OF_CLUES ||
           deduction->reason == HUNCH_REASON_TWO_CLUES) &&
          place == deduction->clues->len - 1);
}

static void
mark_clues (HunchFieldNotes *self, const HunchDeduction *deduction)
{
  for (guint i = 0; i < deduction->clues->len; i++)
    self->cells[hunch_deduction_get_clue (deduction, i)->cell].emphasis =
        is_limit (deduction, i) ? HUNCH_EMPHASIS_BOXED : HUNCH_EMPHASIS_CIRCLED;
}

static void
show_needs (HunchFieldNotes *self, const HunchDeduction *deduction)
{
  for (guint i = 0; i < deduction->clues->len && deduction->reason != HUNCH_REASON_ONE_CLUE; i++)
    {
      const HunchCitedClue *clue = hunch_deduction_get_clue (deduction, i);

      if (clue->need != clue->number)
        self->cells[clue->cell].need = (gint8) clue->need;
    }
}

static gboolean
touches (const HunchFieldNotes *self, guint cell, HunchEmphasis emphasis)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_field_size_list_neighbors (&self->size, cell, neighbors);

  for (guint i = 0; i < n_neighbors; i++)
    if (self->cells[neighbors[i]].emphasis == emphasis)
      return TRUE;

  return FALSE;
}

static void
stripe_shared_cells (HunchFieldNotes *self, const HunchDeduction *deduction)
{
  for (guint i = 0; i < deduction->undecided->len; i++)
    {
      guint cell = g_array_index (deduction->undecided, guint, i);

      if (self->cells[cell].emphasis == HUNCH_EMPHASIS_NONE &&
          touches (self, cell, HUNCH_EMPHASIS_BOXED) &&
          (touches (self, cell, HUNCH_EMPHASIS_CIRCLED) ||
           touches (self, cell, HUNCH_EMPHASIS_BROKEN)))
        self->cells[cell].emphasis = HUNCH_EMPHASIS_STRIPED;
    }
}

static void
show_trial_step (HunchFieldNotes *self, const HunchDeduction *deduction, const HunchTrialStep *step)
{
  const HunchTrial *trial = deduction->trial;

  for (guint i = 0; i < trial->n_cells; i++)
    {
      if (step->supposed.safe & HUNCH_TRIAL_BIT (i))
        self->cells[trial->cells[i]].emphasis = HUNCH_EMPHASIS_SUPPOSED_SAFE;
      if (step->supposed.mines & HUNCH_TRIAL_BIT (i))
        self->cells[trial->cells[i]].emphasis = HUNCH_EMPHASIS_SUPPOSED_MINE;
      if ((step->news.safe | step->news.mines) & HUNCH_TRIAL_BIT (i))
        point_at (self, trial->cells[i]);
    }

  for (guint i = 0; i < deduction->clues->len; i++)
    {
      guint cell = hunch_deduction_get_clue (deduction, i)->cell;

      if (step->limit & HUNCH_TRIAL_BIT (i))
        self->cells[cell].emphasis = HUNCH_EMPHASIS_BOXED;
      if (step->clues & HUNCH_TRIAL_BIT (i))
        {
          self->cells[cell].emphasis = step->outcome >= HUNCH_TRIAL_TOO_MANY
                                           ? HUNCH_EMPHASIS_BROKEN
                                           : HUNCH_EMPHASIS_CIRCLED;
          self->focus = cell;
        }
    }
}

void
hunch_field_notes_show_deduction (HunchFieldNotes *self,
                                  const HunchDeduction *deduction,
                                  guint step)
{
  gboolean is_last = step + 1 == hunch_deduction_count_steps (deduction);

  light_up (self, deduction);
  if (step > 0 && !is_last && deduction->trial != NULL)
    show_trial_step (self, deduction, &deduction->trial->steps[step - 1]);
  else
    mark_clues (self, deduction);

  if (step == 0)
    return;

  stripe_shared_cells (self, deduction);
  if (deduction->trial == NULL)
    show_needs (self, deduction);

  if (is_last)
    {
      emphasize (self, deduction->safe, HUNCH_EMPHASIS_SAFE);
      emphasize (self, deduction->mines, HUNCH_EMPHASIS_MINE);
      self->focus =
          g_array_index (deduction->safe->len > 0 ? deduction->safe : deduction->mines, guint, 0);
    }
  else if (deduction->trial == NULL && deduction->reason >= HUNCH_REASON_CLUE_GROUP &&
           !deduction->is_plain_sum)
    point_at (self, g_array_index (deduction->safe->len > 0 ? deduction->safe : deduction->mines,
                                   guint, 0));
}

static void
show_guess (HunchFieldNotes *self, const HunchMineAdvice *advice, const HunchPosition *position)
{
  guint clues[HUNCH_MAX_NEIGHBORS];
  guint n_clues = hunch_position_list_clues_around (position, advice->cell, clues);

  for (guint i = 0; i < n_clues; i++)
    self->cells[clues[i]].number = position->clues[clues[i]];

  point_at (self, advice->cell);
  if (advice->kind == HUNCH_MINE_ADVICE_GUESS)
    hunch_field_notes_show_chance (self, advice->cell, advice->odds->chances[advice->cell]);
}

void
hunch_field_notes_show_advice (HunchFieldNotes *self,
                               const HunchMineAdvice *advice,
                               const HunchPosition *position,
                               guint step)
{
  const HunchDeduction *deduction = hunch_mine_advice_get_deduction (advice, 0);

  if (deduction != NULL)
    hunch_field_notes_show_deduction (self, deduction, step);
  else if (step > 0)
    show_guess (self, advice, position);

  /* The player may have begun to act on it. */
  for (guint cell = 0; cell < hunch_field_size_count_cells (&self->size); cell++)
    if (self->cells[cell].emphasis == HUNCH_EMPHASIS_SAFE && position->clues[cell] != HUNCH_COVERED)
      self->cells[cell].emphasis = HUNCH_EMPHASIS_NONE;

  if (advice->spare_flag != HUNCH_NO_CELL && step + 1 == hunch_mine_advice_count_steps (advice))
    point_at (self, advice->spare_flag);
}

void
hunch_field_notes_show_verdict (HunchFieldNotes *self,
                                const HunchMineReviewStep *step,
                                const HunchPosition *position)
{
  /* The verdict rests on every number known at the time. */
  hunch_field_notes_show_numbers (self, position);
  if (step->deduction != NULL)
    hunch_field_notes_show_deduction (self, step->deduction,
                                      hunch_deduction_count_steps (step->deduction) - 1);

  if (step->verdict == HUNCH_MINE_VERDICT_RISKY_GUESS)
    {
      self->cells[step->key_cell].emphasis = HUNCH_EMPHASIS_CIRCLED;
      hunch_field_notes_show_chance (self, step->key_cell, step->key_chance);
    }
  else if (hunch_mine_review_step_is_mistake (step))
    self->cells[step->key_cell].emphasis =
        step->key_chance == 0 ? HUNCH_EMPHASIS_SAFE : HUNCH_EMPHASIS_MINE;

  point_at (self, step->move.cell);
  if (step->chance > 0 && step->chance < 1 && step->move.kind != HUNCH_MINE_MOVE_CHORD)
    hunch_field_notes_show_chance (self, step->move.cell, step->chance);
}

void
hunch_field_notes_show_objection (HunchFieldNotes *self, const HunchMineObjection *objection)
{
  if (objection->deduction != NULL)
    hunch_field_notes_show_deduction (self, objection->deduction,
                                      hunch_deduction_count_steps (objection->deduction) - 2);
  else
    {
      self->cells[objection->move.cell].emphasis = HUNCH_EMPHASIS_SUPPOSED_SAFE;
      emphasize (self, objection->layout, HUNCH_EMPHASIS_SUPPOSED_MINE);
    }

  point_at (self, objection->move.cell);
}
