/* What the coach or a review lays over the cells of a field. */

#pragma once

#include "minehunter/coach/hunch-mine-objection.h"
#include "minehunter/coach/hunch-mine-verdict.h"

G_BEGIN_DECLS

#define HUNCH_NO_ODDS (-1)

typedef enum
{
  HUNCH_EMPHASIS_NONE,
  /* In the shade, so that the others stand out. */
  HUNCH_EMPHASIS_DIMMED,
  /* The clues in question, and those that are set against them. */
  HUNCH_EMPHASIS_CIRCLED,
  HUNCH_EMPHASIS_BOXED,
  /* A circled clue that a supposition breaks. */
  HUNCH_EMPHASIS_BROKEN,
  /* Shared by a circled clue and a boxed one. */
  HUNCH_EMPHASIS_STRIPED,
  /* Where the player of a field that is being made will start. */
  HUNCH_EMPHASIS_START,
  /* The rest say what a cell holds: as the deduction takes for granted, supposes, or shows. */
  HUNCH_EMPHASIS_KNOWN_SAFE,
  HUNCH_EMPHASIS_KNOWN_MINE,
  HUNCH_EMPHASIS_SUPPOSED_SAFE,
  HUNCH_EMPHASIS_SUPPOSED_MINE,
  HUNCH_EMPHASIS_SAFE,
  HUNCH_EMPHASIS_MINE,
} HunchEmphasis;

typedef struct
{
  /* A HunchEmphasis. */
  guint8 emphasis;
  /* Whether it is being pointed at. */
  guint8 framed;
  /* A number that shows for the moment, and if that has some of its mines, how many it still
   * needs. Each may be HUNCH_NUMBER_HIDDEN. */
  gint8 number;
  gint8 need;
  /* The chance of a mine, or HUNCH_NO_ODDS. It is drawn only where it tells the player something
   * of this cell, but is spoken for all. */
  gint8 percent;
  guint8 draws_percent;
} HunchCellNote;

typedef struct
{
  HunchFieldSize size;
  /* The chance in each covered cell that touches no number, or HUNCH_NO_ODDS. */
  int percent_elsewhere;
  /* The cell that should be in view, or HUNCH_NO_CELL. */
  guint focus;
  HunchCellNote cells[];
} HunchFieldNotes;

/* Every note starts blank. */
HunchFieldNotes *hunch_field_notes_new (const HunchFieldSize *size);
void hunch_field_notes_free (HunchFieldNotes *self);

/* @self may be NULL, for no notes. */
HunchCellNote hunch_field_notes_get (const HunchFieldNotes *self, guint cell);

/* Shows every number that has been uncovered, whatever the style. */
void hunch_field_notes_show_numbers (HunchFieldNotes *self, const HunchPosition *position);
void hunch_field_notes_show_chance (HunchFieldNotes *self, guint cell, double chance);
/* The chance of every cell that is covered in @position. */
void hunch_field_notes_show_odds (HunchFieldNotes *self,
                                  const HunchPosition *position,
                                  const HunchOdds *odds);

/* One of the steps that hunch_deduction_count_steps() counts. Only the last gives the answer. */
void hunch_field_notes_show_deduction (HunchFieldNotes *self,
                                       const HunchDeduction *deduction,
                                       guint step);
void hunch_field_notes_show_advice (HunchFieldNotes *self,
                                    const HunchMineAdvice *advice,
                                    const HunchPosition *position,
                                    guint step);
/* The move, and what was better. @position is from before the move. */
void hunch_field_notes_show_verdict (HunchFieldNotes *self,
                                     const HunchMineReviewStep *step,
                                     const HunchPosition *position);
/* The last reason of its deduction, or its layout. */
void hunch_field_notes_show_objection (HunchFieldNotes *self, const HunchMineObjection *objection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchFieldNotes, hunch_field_notes_free)

G_END_DECLS
