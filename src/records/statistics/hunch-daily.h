/* The puzzle of the day, which is the same on every machine. */

#pragma once

#include "core/hunch-game.h"

G_BEGIN_DECLS

typedef struct
{
  /* Today's puzzle has been finished, so that another go is a retry. */
  gboolean played;
  gboolean won;
  /* Days in a row won at the first go, up to today, or up to yesterday until today's is played. */
  guint streak;
} HunchDailyStatus;

/* The local date. */
GDate hunch_daily_get_today (void);

/* The window wants hunch_records_open_daily(), which knows of earlier goes. */
HunchGame *hunch_daily_new_game (GType game_type, const GDate *day);

/* @results are HunchResults in any order. */
HunchDailyStatus hunch_daily_get_status (GArray *results, GType game_type, const GDate *today);

/* A few lines to share about a finished game that has a day. They give nothing away. */
char *hunch_daily_describe_result (HunchGame *game);

G_END_DECLS
