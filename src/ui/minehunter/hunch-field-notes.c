#include "ui/minehunter/hunch-field-notes.h"

#include "ui/minehunter/hunch-minehunter-coach-text.h"

static const HunchCellNote blank_note = { HUNCH_EMPHASIS_NONE, HUNCH_NUMBER_HIDDEN, HUNCH_NO_ODDS };

HunchFieldNotes *
hunch_field_notes_new (const HunchFieldSize *size)
{
  guint n_cells = hunch_field_size_count_cells (size);
  HunchFieldNotes *self = g_malloc (sizeof *self + n_cells * sizeof (HunchCellNote));

  self->n_cells = n_cells;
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
  for (guint cell = 0; cell < self->n_cells; cell++)
    if (position->clues[cell] != HUNCH_COVERED)
      self->cells[cell].number = position->clues[cell];
}

static void
emphasize (HunchFieldNotes *self, const GArray *cells, HunchEmphasis emphasis)
{
  for (guint i = 0; i < cells->len; i++)
    self->cells[g_array_index (cells, guint, i)].emphasis = emphasis;
}

void
hunch_field_notes_show_deduction (HunchFieldNotes *self,
                                  const HunchDeduction *deduction,
                                  gboolean answers)
{
  for (guint cell = 0; cell < self->n_cells; cell++)
    self->cells[cell].emphasis = HUNCH_EMPHASIS_DIMMED;

  for (guint i = 0; i < deduction->clues->len; i++)
    {
      const HunchCitedClue *clue = &g_array_index (deduction->clues, HunchCitedClue, i);

      self->cells[clue->cell].emphasis = HUNCH_EMPHASIS_CLUE;
      self->cells[clue->cell].number = (gint8) clue->number;
    }

  emphasize (self, deduction->known_safe, HUNCH_EMPHASIS_KNOWN_SAFE);
  emphasize (self, deduction->known_mines, HUNCH_EMPHASIS_KNOWN_MINE);
  emphasize (self, deduction->safe, answers ? HUNCH_EMPHASIS_SAFE : HUNCH_EMPHASIS_SUBJECT);
  emphasize (self, deduction->mines, answers ? HUNCH_EMPHASIS_MINE : HUNCH_EMPHASIS_SUBJECT);
}

void
hunch_field_notes_point_at (HunchFieldNotes *self, guint cell)
{
  HunchCellNote *note = &self->cells[cell];

  if (note->emphasis == HUNCH_EMPHASIS_NONE || note->emphasis == HUNCH_EMPHASIS_DIMMED)
    note->emphasis = HUNCH_EMPHASIS_SUBJECT;
}

void
hunch_field_notes_show_chance (HunchFieldNotes *self, guint cell, double chance)
{
  self->cells[cell].percent = (gint8) hunch_minehunter_round_chance (chance);
}

void
hunch_field_notes_show_odds (HunchFieldNotes *self,
                             const HunchPosition *position,
                             const HunchOdds *odds)
{
  for (guint cell = 0; cell < self->n_cells; cell++)
    if (position->clues[cell] == HUNCH_COVERED)
      hunch_field_notes_show_chance (self, cell, odds->chances[cell]);
}
