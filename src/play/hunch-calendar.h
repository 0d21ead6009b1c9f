/* A month of daily puzzles, and a selected day in it that is never later than today. */

#pragma once

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

#define HUNCH_MAX_DAYS_IN_MONTH 31

/* Signal: changed   the selection, the date or the state of a puzzle */
#define HUNCH_TYPE_CALENDAR (hunch_calendar_get_type ())
G_DECLARE_FINAL_TYPE (HunchCalendar, hunch_calendar, HUNCH, CALENDAR, GObject)

/* Today is selected. */
HunchCalendar *hunch_calendar_new (HunchRecords *records);

const GDate *hunch_calendar_get_today (HunchCalendar *self);
const GDate *hunch_calendar_get_selected (HunchCalendar *self);
/* Of a day in the selected month, from 1. */
const HunchDailyStatus *
hunch_calendar_get_status (HunchCalendar *self, HunchGameKind kind, GDateDay day);

/* These move the selection, back if the number is negative. */
void hunch_calendar_move (HunchCalendar *self, int n_days);
void hunch_calendar_move_months (HunchCalendar *self, int n_months);
gboolean hunch_calendar_has_next_month (HunchCalendar *self);

/* How many days after the start of the locale's week @day comes. */
guint hunch_calendar_get_column (const GDate *day);

G_END_DECLS
