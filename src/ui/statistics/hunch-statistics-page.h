/* The figures, chart and history of each game and setting that has been played. */

#pragma once

#include "records/store/hunch-records.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* It has no header bar, and reads the records each time that it is mapped.
 *
 * Signals:
 *   review-requested (HunchGame *)   the player chose a finished game from the history
 */
#define HUNCH_TYPE_STATISTICS_PAGE (hunch_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchStatisticsPage, hunch_statistics_page, HUNCH, STATISTICS_PAGE, AdwBin)

GtkWidget *hunch_statistics_page_new (HunchRecords *records);

/* Shows that game, and @setup if it is given and has been played. Otherwise the page shows what was
 * last played. */
void hunch_statistics_page_choose_game (HunchStatisticsPage *self,
                                        HunchGameKind kind,
                                        const HunchSetup *setup);

G_END_DECLS
