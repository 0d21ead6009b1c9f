/* How a game stands among the player's others: the best to beat, a new best, and the streak. */

#pragma once

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_RECORD_NONE,
  HUNCH_RECORD_BEST,
  /* The fastest win, where points or guesses come first and it is not the best by those. */
  HUNCH_RECORD_FASTEST,
} HunchRecord;

typedef struct
{
  /* Of the game's setup, this game included. Levels, matches and practice have none. */
  HunchBests bests;
  /* The one that this game holds. */
  HunchRecord record;
  /* The streak that a daily puzzle is part of, or can add to today. */
  guint streak;
} HunchStanding;

HunchStanding hunch_standing_for_game (HunchRecords *records, HunchGame *game);

G_END_DECLS
