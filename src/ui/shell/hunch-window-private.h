/* Shared by the files that make up HunchWindow. */

#pragma once

#include "ui/play/hunch-clock-button.h"
#include "ui/play/hunch-game-page.h"
#include "ui/shell/hunch-window.h"

G_BEGIN_DECLS

struct _HunchWindow
{
  AdwApplicationWindow parent_instance;

  HunchRecords *records;
  GSettings *settings;
  /* The game whose page is in view, or NULL. */
  const HunchGameInfo *game;
  /* The game that Back returns to from the instructions or the statistics, or NULL for home. */
  const HunchGameInfo *game_behind;
  GSignalGroup *game_signals;
  GtkEditable *code_entry;

  GtkButton *back_button;
  AdwWindowTitle *title;
  HunchClockButton *clock;
  GtkMenuButton *menu_button;
  GtkStack *pages;
};

/* NULL unless a game's page is in view. */
HunchGamePage *hunch_window_get_game_page (HunchWindow *self);
void hunch_window_show_instructions (HunchWindow *self);
void hunch_window_show_statistics (HunchWindow *self);
void hunch_window_go_back (HunchWindow *self);

void hunch_window_add_actions (HunchWindow *self);
void hunch_window_add_input (HunchWindow *self);

G_END_DECLS
