/* Slow and plain ways to check the mine solvers, which share no code with them. */

#pragma once

#include "minehunter/solver/hunch-deduction.h"

G_BEGIN_DECLS

/* Asserts that the text is a position. */
HunchPosition *position_from_text (const char *text);

/* Uncovers each safe cell of @field with a chance of @percent in a hundred. */
HunchPosition *position_at_random (const HunchField *field, guint percent, HunchRandom *random);

/* Uncovers the safe cells of a lattice, which links all of a large field into one wide web. */
HunchPosition *position_tangled (const HunchField *field);

/* Tries every layout. Returns how many fit, and the share of them with a mine in each cell. */
guint brute_force (const HunchPosition *position, double *chances);

/* Whether the field can be cleared from @first_cell by comparing sets of covered cells. */
gboolean clears_without_guessing (const HunchField *field, guint first_cell);

/* Asserts that no layout that fits the cited clues and known cells, and the count of mines if that
 * is the reason, disagrees with the deduction, and that each step of its trial follows likewise. */
void assert_deduction_follows (const HunchDeduction *deduction, const HunchPosition *position);

/* Asserts that each deduction follows, is true of @field, and takes as known only what an earlier
 * one settled or what is a mine under one of @flags, which may be NULL. */
void assert_proof_holds (const GPtrArray *proof,
                         const HunchPosition *position,
                         const HunchField *field,
                         const guint8 *flags);

G_END_DECLS
