/* How good a position looks from its odds alone, and which moves in it are worth following. */

#pragma once

#include "minehunter/solver/hunch-clue-grid.h"

G_BEGIN_DECLS

#define HUNCH_OUTLOOK_MAX_MOVES 3

typedef struct
{
  /* The chance to win, as a share of what it would be with safe moves in plenty. */
  double rating;
  /* How much is left open in cells that few numbers can still reach, as a loss of rating. Only
   * the difference between two positions of one game has meaning. */
  double backlog;
  /* The safe cells whose numbers are not plain beforehand. */
  guint n_safe;
  /* The most promising of those or, without any, the most promising guesses, best first. */
  guint n_moves;
  guint moves[HUNCH_OUTLOOK_MAX_MOVES];
} HunchOutlook;

/* @chances are the exact odds of @grid. */
HunchOutlook hunch_outlook_survey (const HunchClueGrid *grid, const double *chances);

G_END_DECLS
