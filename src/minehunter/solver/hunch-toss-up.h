/* The toss-ups that may lie hidden in a position, and the guesses that would head them off. */

#pragma once

#include "minehunter/solver/hunch-odds.h"

G_BEGIN_DECLS

/* A toss-up halves the chance to win, unless it is the guess itself. So a guess that survives may
 * leave fewer toss-ups to fear. Returns, for each unknown cell, the share by which that raises the
 * chance to win: 1 for a cell of a certain toss-up, and below 0 for a cell whose being safe makes
 * one likelier. @odds are exact, and were made for @grid. Free with g_free(). */
double *
hunch_toss_up_weigh_relief (const HunchClueGrid *grid, const HunchOdds *odds, HunchEffort *effort);

G_END_DECLS
