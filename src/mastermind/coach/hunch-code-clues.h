/* The rows of a game as clues, and what does or does not follow from some of them. */

#pragma once

#include "mastermind/coach/hunch-code-facts.h"

G_BEGIN_DECLS

/* A set of rows is the bits of a guint32. */
#define HUNCH_MAX_CLUES 32

/* A row says two things: how many of its pegs are in place, and how many pins its colours earn. */
typedef struct
{
  HunchCode guess;
  guint n_black;
  guint n_pins;
  /* For each colour: its pegs in the guess, and their pins if the code has n pegs of it. */
  guint8 uses[HUNCH_MAX_COLORS];
  guint8 earns[HUNCH_MAX_COLORS][HUNCH_MAX_PEGS + 1];
} HunchCodeClue;

typedef struct
{
  HunchCodeRules rules;
  guint n_rows;
  guint32 all_rows;
  HunchCodeClue rows[HUNCH_MAX_CLUES];
} HunchCodeClues;

/* The least and the most that a row can earn, as far as some facts go. */
typedef struct
{
  guint fewest_black;
  guint most_black;
  guint fewest_pins;
  guint most_pins;
} HunchPinBounds;

void hunch_code_clues_init (HunchCodeClues *self,
                            const HunchCodeRules *rules,
                            const HunchTurn *turns,
                            guint n_turns);

HunchPinBounds hunch_code_clue_get_bounds (const HunchCodeClue *self,
                                           const HunchCodeRules *rules,
                                           const HunchCodeFacts *facts);

/* Whether any code fits both those rows and the facts. @example may be NULL. */
gboolean hunch_code_clues_allow (const HunchCodeClues *self,
                                 guint32 rows,
                                 const HunchCodeFacts *facts,
                                 HunchCode *example);

/* Whether every code that fits those rows and @given also fits @facts. If not, @exception, which
 * may be NULL, is set to one that does not. */
gboolean hunch_code_clues_prove (const HunchCodeClues *self,
                                 guint32 rows,
                                 const HunchCodeFacts *given,
                                 const HunchCodeFacts *facts,
                                 HunchCode *exception);

/* Leaves out, the last first, each of those rows that the proof can do without. */
guint32 hunch_code_clues_get_needed (const HunchCodeClues *self,
                                     guint32 rows,
                                     const HunchCodeFacts *given,
                                     const HunchCodeFacts *facts);

G_END_DECLS
