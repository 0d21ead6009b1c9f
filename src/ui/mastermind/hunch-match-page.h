/* Mastermind for two, off the board: setting a match up, and hiding the code of each round. */

#pragma once

#include <adwaita.h>

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

/* Signal: round-ready (HunchGame *) */
#define HUNCH_TYPE_MATCH_PAGE (hunch_match_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchMatchPage, hunch_match_page, HUNCH, MATCH_PAGE, AdwBin)

/* @settings are for a new match; NULL stands for those of the last. */
GtkWidget *hunch_match_page_new (HunchRecords *records, const HunchMastermindSettings *settings);

G_END_DECLS
