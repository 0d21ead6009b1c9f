/* All that the statistics need to know of a finished game. */

#pragma once

#include "records/formats/hunch-format.h"
#include "records/formats/hunch-setup.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_OUTCOME_WON,
  HUNCH_OUTCOME_LOST,
  /* Replaced by another game, which counts as a loss. */
  HUNCH_OUTCOME_ABANDONED,
} HunchOutcome;

typedef struct
{
  char id[HUNCH_ID_SIZE];
  HunchSetup setup;
  HunchOutcome outcome;
  gboolean ranked;
  /* Minehunter's score, or the guesses that cracked the code: 0 if none did. */
  guint score;
  guint64 elapsed_ms;
  /* In seconds since 1970. */
  guint64 finished_at;
  /* Valid only for the first go at a daily puzzle. */
  GDate day;
} HunchResult;

/* For a game that has just finished. */
HunchResult hunch_result_for_game (HunchGame *game);

/* One line, with a checksum of its own. */
void hunch_result_write (const HunchResult *self, GString *text);
gboolean hunch_result_read (HunchResult *self, HunchScanner line);

G_END_DECLS
