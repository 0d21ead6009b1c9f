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

/* Whether it can be @day yet, anywhere. */
gboolean hunch_daily_has_begun (const GDate *day);

/* Names a day's puzzle in every language, and gives nothing of it away. */
char *hunch_daily_write_tag (HunchGameKind kind, const char *day);
/* Gives the first tag in @text, which is as it was pasted and need not be UTF-8, and says whether
 * the text @names_others too. */
gboolean
hunch_daily_find_tag (const char *text, HunchGameKind *kind, GDate *day, gboolean *names_others);

G_END_DECLS
