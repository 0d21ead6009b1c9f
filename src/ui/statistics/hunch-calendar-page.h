/* The daily puzzles of both games, a month at a time. */

#pragma once

#include "records/store/hunch-records.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* It activates "win.open-daily" with the name of a game and a date. */
#define HUNCH_TYPE_CALENDAR_PAGE (hunch_calendar_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchCalendarPage, hunch_calendar_page, HUNCH, CALENDAR_PAGE, AdwBin)

GtkWidget *hunch_calendar_page_new (HunchRecords *records);

G_END_DECLS
