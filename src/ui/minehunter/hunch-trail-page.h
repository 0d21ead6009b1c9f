/* Minehunter's levels: the map of the trail, and that of the lessons. */

#pragma once

#include "records/store/hunch-records.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_TRAIL_PAGE (hunch_trail_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchTrailPage, hunch_trail_page, HUNCH, TRAIL_PAGE, AdwBin)

GtkWidget *hunch_trail_page_new (HunchRecords *records);

G_END_DECLS
