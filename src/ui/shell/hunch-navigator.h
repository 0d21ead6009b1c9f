/* Decides which pages lie in the window, and opens games on them. */

#pragma once

#include "ui/play/hunch-game-page.h"
#include "ui/widgets/hunch-page-stack.h"

G_BEGIN_DECLS

/* Properties, read-only: pages (a HunchPageStack), session (of the page on top, or NULL) and
 * can-go-back.
 *
 * Signal: screen-changed   another page, session or mode is in view */
#define HUNCH_TYPE_NAVIGATOR (hunch_navigator_get_type ())
G_DECLARE_FINAL_TYPE (HunchNavigator, hunch_navigator, HUNCH, NAVIGATOR, AdwBin)

void hunch_navigator_set_records (HunchNavigator *self, HunchRecords *records);
HunchRecords *hunch_navigator_get_records (HunchNavigator *self);
HunchPageStack *hunch_navigator_get_pages (HunchNavigator *self);

/* Each is NULL unless the page on top has one. */
HunchGamePage *hunch_navigator_get_game_page (HunchNavigator *self);
HunchSession *hunch_navigator_get_session (HunchNavigator *self);
const HunchGameViews *hunch_navigator_get_views (HunchNavigator *self);
GActionGroup *hunch_navigator_get_game_actions (HunchNavigator *self);

/* Returns to the page of that type, if there is one in the stack. */
GtkWidget *hunch_navigator_return_to (HunchNavigator *self, GType page_type);
void hunch_navigator_show_home (HunchNavigator *self);
void hunch_navigator_go_back (HunchNavigator *self);

/* The start screen. If a free game is in view and under way, it asks first. */
void hunch_navigator_show_start (HunchNavigator *self, HunchGameKind kind);
/* Plays @game, after asking if that would end another. */
void hunch_navigator_open_game (HunchNavigator *self, HunchGame *game);
/* Reviews a finished game, and leaves any game under way as it is. */
void hunch_navigator_review_game (HunchNavigator *self, HunchGame *game);

G_END_DECLS
