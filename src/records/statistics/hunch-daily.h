/* The puzzle of the day, which is the same on every machine. */

#pragma once

#include "records/formats/hunch-setup.h"

G_BEGIN_DECLS

/* How far the date anywhere on Earth can be ahead of the date anywhere else. */
#define HUNCH_DAILY_MAX_DAYS_AHEAD 2

/* The local date. */
GDate hunch_daily_get_today (void);

/* The window wants hunch_records_open_daily(), which knows of earlier goes. */
HunchGame *hunch_daily_new_game (HunchGameKind kind, const GDate *day);

/* A few lines to share about a finished game that has a day. They give nothing away. */
char *hunch_daily_describe_result (HunchGame *game);

G_END_DECLS
