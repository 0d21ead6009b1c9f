/* What the coach or a review lays over the cells of a field. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "minehunter/solver/hunch-deduction.h"
#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

#define HUNCH_NO_ODDS (-1)

typedef enum
{
  HUNCH_EMPHASIS_NONE,
  /* In the shade, so that the others stand out. */
  HUNCH_EMPHASIS_DIMMED,
  HUNCH_EMPHASIS_CLUE,
  /* A cell that is being talked about, with no word yet on what it holds. */
  HUNCH_EMPHASIS_SUBJECT,
  /* The rest say what it holds: as the deduction takes for granted, or as it shows. */
  HUNCH_EMPHASIS_KNOWN_SAFE,
  HUNCH_EMPHASIS_KNOWN_MINE,
  HUNCH_EMPHASIS_SAFE,
  HUNCH_EMPHASIS_MINE,
} HunchEmphasis;

typedef struct
{
  /* A HunchEmphasis. */
  guint8 emphasis;
  /* A number that shows for the moment, or HUNCH_NUMBER_HIDDEN. */
  gint8 number;
  /* The chance of a mine, or HUNCH_NO_ODDS. */
  gint8 percent;
} HunchCellNote;

typedef struct
{
  guint n_cells;
  HunchCellNote cells[];
} HunchFieldNotes;

/* Every note starts blank. */
HunchFieldNotes *hunch_field_notes_new (const HunchFieldSize *size);
void hunch_field_notes_free (HunchFieldNotes *self);

/* @self may be NULL, for no notes. */
HunchCellNote hunch_field_notes_get (const HunchFieldNotes *self, guint cell);

/* Shows every number that has been uncovered, whatever the style. */
void hunch_field_notes_show_numbers (HunchFieldNotes *self, const HunchPosition *position);
/* Lights the clues, with their numbers, and the cells that they bear on; dims the rest. Only with
 * @answers does it give away what the settled cells hold. */
void hunch_field_notes_show_deduction (HunchFieldNotes *self,
                                       const HunchDeduction *deduction,
                                       gboolean answers);
/* Lights a cell, unless a deduction has said more of it already. */
void hunch_field_notes_point_at (HunchFieldNotes *self, guint cell);
void hunch_field_notes_show_chance (HunchFieldNotes *self, guint cell, double chance);
/* The chance of every cell that is covered in @position. */
void hunch_field_notes_show_odds (HunchFieldNotes *self,
                                  const HunchPosition *position,
                                  const HunchOdds *odds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchFieldNotes, hunch_field_notes_free)

G_END_DECLS
