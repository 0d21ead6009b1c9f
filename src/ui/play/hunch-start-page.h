/* A game's start screen on its backdrop. */

#pragma once

#include <adwaita.h>

#include "ui/play/hunch-game-views.h"

G_BEGIN_DECLS

/* Actions, in the group "game": begin, daily, new.
 *
 * Signal: begun (HunchGame *) */
#define HUNCH_TYPE_START_PAGE (hunch_start_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchStartPage, hunch_start_page, HUNCH, START_PAGE, AdwBin)

GtkWidget *hunch_start_page_new (const HunchGameViews *views);

GActionGroup *hunch_start_page_get_actions (HunchStartPage *self);
const HunchGameViews *hunch_start_page_get_views (HunchStartPage *self);

G_END_DECLS
