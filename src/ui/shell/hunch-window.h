/* The window: a header bar over the home page, a game, the instructions or the statistics. */

#pragma once

#include <adwaita.h>

#include "records/store/hunch-records.h"
#include "ui/shell/hunch-games.h"

G_BEGIN_DECLS

/* Actions, in the group "win": back, instructions, statistics, shortcuts, open-puzzle,
 * paste-puzzle, and play and daily, which take a game's name. */
#define HUNCH_TYPE_WINDOW (hunch_window_get_type ())
G_DECLARE_FINAL_TYPE (HunchWindow, hunch_window, HUNCH, WINDOW, AdwApplicationWindow)

HunchWindow *hunch_window_new (GtkApplication *application, HunchRecords *records);

/* Goes into the unfinished game, or else to the start screen. */
void hunch_window_enter_game (HunchWindow *self, const HunchGameInfo *info);
/* Starts the puzzle, or says what is wrong with its code. */
void hunch_window_open_puzzle (HunchWindow *self, const char *code);

G_END_DECLS
