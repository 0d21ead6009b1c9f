/* The page on which either game is played: a backdrop, a board, a status line and a panel. */

#pragma once

#include "ui/play/hunch-session-view.h"
#include "ui/widgets/hunch-keys.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_GAME_PAGE (hunch_game_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchGamePage, hunch_game_page, HUNCH, GAME_PAGE, HunchSessionView)

GtkWidget *hunch_game_page_new (const HunchGameViews *views, HunchSession *session);
/* Another session of the same game. */
void hunch_game_page_set_session (HunchGamePage *self, HunchSession *session);

/* The group "game". */
GActionGroup *hunch_game_page_get_actions (HunchGamePage *self);

/* TRUE if the key was the page's. */
gboolean hunch_game_page_press_key (HunchGamePage *self, const HunchKey *key);
void hunch_game_page_release_key (HunchGamePage *self, const HunchKey *key);

/* For a game pad, whose few buttons serve either the board or the controls round it. */
gboolean hunch_game_page_is_board_focused (HunchGamePage *self);
void hunch_game_page_focus_panel (HunchGamePage *self);

G_END_DECLS
