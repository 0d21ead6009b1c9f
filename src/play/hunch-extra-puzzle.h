/* Logic puzzles beyond the built-in ones, made when they are asked for. Each grade and rule keeps
 * one under way, as a level does. They earn no stars. */

#pragma once

#include "play/hunch-worker.h"
#include "records/store/hunch-records.h"

G_BEGIN_DECLS

typedef struct
{
  /* From 1. */
  guint grade;
  HunchPinRule pin_rule;
} HunchPuzzleOrder;

/* Whether @game is such a puzzle, and if so of which sort. */
gboolean hunch_extra_puzzle_get_order (HunchGame *game, HunchPuzzleOrder *order);

/* A new reference to the one that is under way, or NULL. */
HunchGame *hunch_extra_puzzle_load (HunchRecords *records, HunchPuzzleOrder order);
/* Has @worker make a new one. @done takes the HunchGame over. */
void hunch_extra_puzzle_make (HunchWorker *worker,
                              HunchPuzzleOrder order,
                              void (*done) (gpointer owner, gpointer game),
                              gpointer owner);

G_END_DECLS
