/* Opens a board, a position or a replay that the player chooses, drops or names. */

#pragma once

#include "ui/shell/hunch-navigator.h"

G_BEGIN_DECLS

/* Reads @file in the background, then shows it or says what is wrong with it. */
void hunch_open_file (HunchNavigator *navigator, GFile *file);
void hunch_ask_for_file (HunchNavigator *navigator);
/* Opens the files that are dropped on @widget. */
void hunch_open_dropped_files (HunchNavigator *navigator, GtkWidget *widget);

G_END_DECLS
