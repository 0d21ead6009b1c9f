/* One day of the calendar, with a mark for each game's puzzle. */

#pragma once

#include "play/hunch-calendar.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* It activates "calendar.select" with its day of the month. */
#define HUNCH_TYPE_CALENDAR_DAY (hunch_calendar_day_get_type ())
G_DECLARE_FINAL_TYPE (HunchCalendarDay, hunch_calendar_day, HUNCH, CALENDAR_DAY, GtkButton)

void hunch_calendar_day_show (HunchCalendarDay *self, HunchCalendar *calendar, GDateDay day);

G_END_DECLS
