/* Asks where to save a session's game as a replay for other programs, and saves it. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

/* The game must be one that hunch_evf_can_write(). */
void hunch_ask_to_save_replay (HunchSessionView *view);

G_END_DECLS
