/* What became of each day's puzzle in one game, and the streak. Days are calendar dates, so neither
 * daylight saving nor the length of a day comes into it. */

#pragma once

#include "records/formats/hunch-result.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_DAILY_STATE_TO_PLAY,
  HUNCH_DAILY_STATE_UNDER_WAY,
  HUNCH_DAILY_STATE_WON,
  HUNCH_DAILY_STATE_LOST,
} HunchDailyState;

typedef struct
{
  HunchDailyState state;
  gboolean assisted;
  /* The day is one of a streak: won unaided, at the first go, and not played late. */
  gboolean counts;
  /* Such days in a row, around this one. A day that is still to be played breaks nothing. */
  guint streak;
  /* Of the first go, once the puzzle is won or lost. */
  HunchResult result;
} HunchDailyStatus;

typedef struct HunchDailyLog HunchDailyLog;

/* @results are HunchResults, oldest first. @now tells the time zone that the player is in. */
HunchDailyLog *hunch_daily_log_new (GArray *results, HunchGameKind kind, GDateTime *now);
void hunch_daily_log_free (HunchDailyLog *self);

/* That of the first go, or NULL. */
const HunchResult *hunch_daily_log_get_result (HunchDailyLog *self, const GDate *day);
/* Results know nothing of games under way, so the state is never that. */
HunchDailyStatus hunch_daily_log_get_status (HunchDailyLog *self, const GDate *day);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchDailyLog, hunch_daily_log_free)

G_END_DECLS
