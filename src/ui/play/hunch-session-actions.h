/* The "game" actions that both games have. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

/* Adds new, daily, give-up, pause (stateful), explain, dismiss, hide-tips, play-again, copy-code,
 * copy-result, review, review-back, review-forward, review-to (a position), previous-mistake,
 * next-mistake and practice. They work on the session of @view, which must outlive them. */
void hunch_session_actions_add (GActionMap *actions, HunchSessionView *view);
void hunch_session_actions_update (GActionMap *actions, HunchSession *session);

G_END_DECLS
