/* Guesses that are equally good because they differ only in ways the game has not told apart. */

#pragma once

#include "mastermind/solver/hunch-code-position.h"

G_BEGIN_DECLS

/* The factorial of HUNCH_MAX_PEGS. */
#define HUNCH_MAX_PEG_ORDERS 720

/* A way to reorder places and rename colours that leaves every guess so far as it is. */
typedef struct
{
  guint8 places[HUNCH_MAX_PEGS];
  /* HUNCH_COLOR_NONE for a colour not yet played, which can stand for any other such. */
  guint8 colors[HUNCH_MAX_COLORS];
} HunchCodeRelabeling;

typedef struct
{
  guint n_pegs;
  /* Colours that no secret has all score alike, so the lowest stands in for the rest. */
  guint8 stand_ins[HUNCH_MAX_COLORS];
  guint unplayed_colors;
  guint n_relabelings;
  HunchCodeRelabeling relabelings[HUNCH_MAX_PEG_ORDERS];
} HunchCodeSymmetry;

/* For a position, or one that follows from it, in whose secrets only present_colors occur. Any
 * guesses after the position's own must then be added. */
void hunch_code_symmetry_init (HunchCodeSymmetry *self,
                               const HunchCodePosition *position,
                               guint present_colors);
void hunch_code_symmetry_add_guess (HunchCodeSymmetry *self, const HunchCode *guess);

/* Whether a lower guess is sure to be just as good. */
gboolean hunch_code_symmetry_is_redundant (const HunchCodeSymmetry *self, const HunchCode *guess);

/* In ascending order: the guesses that are not redundant now; and those that may be needed now or
 * later, which leaves out only those with a needless choice of absent colour. */
GArray *hunch_code_list_distinct_guesses (const HunchCodePosition *position);
GArray *hunch_code_list_useful_guesses (const HunchCodePosition *position);
guint hunch_code_count_useful_guesses (const HunchCodePosition *position);

G_END_DECLS
