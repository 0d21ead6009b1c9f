/* The state of a daily puzzle as a small sign: round for Mastermind, square for Minehunter, and
 * filled for a day of a streak. It says nothing to a screen reader. */

#pragma once

#include "records/statistics/hunch-daily-log.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_DAILY_MARK (hunch_daily_mark_get_type ())
G_DECLARE_FINAL_TYPE (HunchDailyMark, hunch_daily_mark, HUNCH, DAILY_MARK, AdwBin)

void
hunch_daily_mark_show (HunchDailyMark *self, HunchGameKind kind, const HunchDailyStatus *status);

G_END_DECLS
