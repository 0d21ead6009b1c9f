/* Names for settings, results and times, as every page shows them. */

#pragma once

#include "records/formats/hunch-result.h"

G_BEGIN_DECLS

#define HUNCH_LABEL_SEPARATOR " · "

/* "Mastermind" or "Minehunter". */
const char *hunch_game_kind_get_title (HunchGameKind kind);

const char *hunch_pin_rule_get_title (HunchPinRule rule);

/* Such as "Regular · Original pins" or "Hunt · 8×8 · 8 mines". */
char *hunch_setup_describe (const HunchSetup *setup);
/* Its setup, and whether it is a daily puzzle. */
char *hunch_game_describe (HunchGame *game);

/* Such as "Won · 5 guesses · 1:23". */
char *hunch_result_describe (const HunchResult *result);
/* The same without the outcome. */
char *hunch_result_describe_figures (const HunchResult *result);

/* As a clock shows it: "0:07", "12:34" or "1:02:03". */
char *hunch_format_duration (guint64 ms);
/* The same, but to the hundredth of a second where games are played for time: "0:07.43". */
char *hunch_setup_format_time (const HunchSetup *setup, guint64 ms);

/* As g_date_time_format() does. */
char *hunch_day_format (const GDate *day, const char *format);
/* Such as "31 Jan", with the year unless it is this one. */
char *hunch_day_describe (const GDate *day);
/* Such as "Daily Puzzle · 31 Jan". */
char *hunch_day_describe_puzzle (const GDate *day);

G_END_DECLS
