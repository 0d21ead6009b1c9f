/* Words for a daily puzzle: its state, the streak, and a result to share. */

#pragma once

#include "records/statistics/hunch-daily-log.h"

G_BEGIN_DECLS

/* Such as "To play" or "Won · Assisted". */
char *hunch_daily_describe_state (const HunchDailyStatus *status);
/* The same, with the figures of a result, and the streak if the day @is_today. */
char *hunch_daily_describe_fully (const HunchDailyStatus *status, gboolean is_today);
/* Such as "3 days in a row". NULL for none. */
char *hunch_daily_describe_streak (guint n_days);

/* A few lines to share about a finished game that has a day. They give nothing away, and
 * hunch_puzzle_code_open() opens the same puzzle from them. @streak is left out if it is 0. */
char *hunch_daily_describe_result (HunchGame *game, guint streak);

G_END_DECLS
