/* One finished game in the history. */

#pragma once

#include "records/formats/hunch-result.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_HISTORY_ROW (hunch_history_row_get_type ())
G_DECLARE_FINAL_TYPE (HunchHistoryRow, hunch_history_row, HUNCH, HISTORY_ROW, AdwActionRow)

/* Its button activates "statistics.review" with the id of the game. @place is that in a top ten,
 * from 1, or else 0. */
GtkWidget *hunch_history_row_new (const HunchResult *result, guint place);
/* When and how the game was played, and its Skill once it has one. */
void hunch_history_row_show_occasion (HunchHistoryRow *self, const HunchResult *result);

G_END_DECLS
