/* Today's puzzle on a game's card: its date, its state and the streak. */

#pragma once

#include "records/store/hunch-records.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_DAILY_ROW (hunch_daily_row_get_type ())
G_DECLARE_FINAL_TYPE (HunchDailyRow, hunch_daily_row, HUNCH, DAILY_ROW, GtkButton)

void hunch_daily_row_show (HunchDailyRow *self, HunchRecords *records, HunchGameKind kind);

G_END_DECLS
