/* The notes grid: what a player has marked about each colour and each place. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

/* In place of a peg: the grid's last column, which is about the whole code. */
#define HUNCH_ANY_PEG HUNCH_MAX_PEGS

typedef enum
{
  HUNCH_MARK_NONE,
  /* The colour is not in this place; for HUNCH_ANY_PEG, not in the code. */
  HUNCH_MARK_NO,
  HUNCH_MARK_YES,
} HunchMark;

/* All zero is an empty grid. */
typedef struct
{
  /* For each place, a bit for each colour marked NO, and at most one bit for a YES. */
  guint16 no[HUNCH_MAX_PEGS];
  guint16 yes[HUNCH_MAX_PEGS];
  /* For each colour, bit n is set if the code does not have exactly n pegs of it. */
  guint16 wrong_counts[HUNCH_MAX_COLORS];
} HunchCodeNotes;

/* Whether the marks fit the game's size and leave each colour an unbroken range of counts. */
gboolean hunch_code_notes_are_valid (const HunchCodeNotes *self, const HunchCodeRules *rules);

HunchMark hunch_code_notes_get_mark (const HunchCodeNotes *self, guint peg, HunchColor color);
/* A bit for each colour that is marked as not in the code. */
guint hunch_code_notes_get_absent (const HunchCodeNotes *self);
/* A YES takes the place of any other YES for that peg. */
void hunch_code_notes_set_mark (HunchCodeNotes *self,
                                const HunchCodeRules *rules,
                                guint peg,
                                HunchColor color,
                                HunchMark mark);

/* Bit n is set if a code can have n pegs of one colour. */
static inline guint
hunch_code_rules_get_counts (const HunchCodeRules *rules)
{
  return (2U << (rules->repeats ? rules->n_pegs : 1)) - 1;
}

G_END_DECLS
