/* All that the statistics need to know of a finished game. */

#pragma once

#include "records/formats/hunch-rating.h"

G_BEGIN_DECLS

#define HUNCH_UTC_OFFSET_UNKNOWN G_MININT

typedef enum
{
  HUNCH_OUTCOME_WON,
  HUNCH_OUTCOME_LOST,
  /* Replaced by another game, which counts as a loss. */
  HUNCH_OUTCOME_ABANDONED,
} HunchOutcome;

typedef enum
{
  /* A first attempt without help. Only these are ranked. */
  HUNCH_ATTEMPT_UNAIDED,
  /* A first attempt with help, which counts as played and not won unaided. */
  HUNCH_ATTEMPT_HELPED,
  /* The player had met the layout before. */
  HUNCH_ATTEMPT_RETRY,
  /* Helped or a retry: version 1 did not say which. */
  HUNCH_ATTEMPT_UNRANKED,
} HunchAttempt;

typedef struct
{
  char id[HUNCH_ID_SIZE];
  HunchSetup setup;
  HunchOutcome outcome;
  HunchAttempt attempt;
  /* A Hunt in which the last flag was tried on cell after cell. It sets no record. */
  gboolean probed;
  /* Minehunter's score, or the guesses that cracked the code: 0 if none did. */
  guint score;
  guint64 elapsed_ms;
  /* In seconds since 1970. */
  guint64 finished_at;
  /* Valid only for a daily puzzle, as are the next two. */
  GDate day;
  /* Played after its day, and so outside the streak. */
  gboolean late;
  /* Of the player's time zone, in minutes, or HUNCH_UTC_OFFSET_UNKNOWN. */
  int utc_offset;
  /* It comes later than the rest, and has a line of its own. */
  HunchRating rating;
} HunchResult;

/* The word for it in files. */
const char *hunch_outcome_get_name (HunchOutcome outcome);

/* For a game that has just finished. */
HunchResult hunch_result_for_game (HunchGame *game);
/* For one that finished at a local time. */
HunchResult hunch_result_for_game_at (HunchGame *game, GDateTime *finished);

/* A GCompareFunc for HunchResults, and for what begins with one. */
int hunch_result_compare_finish_times (gconstpointer result, gconstpointer other);

/* One line, with a checksum of its own. */
void hunch_result_write (const HunchResult *self, GString *text);
gboolean hunch_result_read (HunchResult *self, HunchScanner line);

G_END_DECLS
