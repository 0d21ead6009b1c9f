/* The first page: a card for each game. */

#pragma once

#include <adwaita.h>

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_HOME_PAGE (hunch_home_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchHomePage, hunch_home_page, HUNCH, HOME_PAGE, AdwBin)

GtkWidget *hunch_home_page_new (HunchRecords *records);

G_END_DECLS
