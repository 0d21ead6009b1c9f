/* Shared by the files that make up HunchGamePage. */

#pragma once

#include "ui/play/hunch-game-page.h"
#include "ui/play/hunch-game-panel.h"

G_BEGIN_DECLS

typedef struct
{
  HunchRecords *records;
  HunchGame *game;
  HunchGame *game_in_view;
  GSignalGroup *game_signals;
  GSimpleActionGroup *actions;
  /* The start screen is up, even if a game is under way. */
  gboolean at_start;
  /* A game that waits for the player to let go of the live one. */
  HunchGame *offered;
  guint status_source;

  HunchJob *job;
  gboolean job_is_slow;
  guint job_source;

  /* It stays open between moves, so that the board does not slide under the pointer. */
  gboolean coach_is_open;
  /* The player has been told that Explain makes this an assisted game. */
  gboolean warned;
  HunchExplainStep next_step;

  HunchGame *reviewed;
  gboolean review_is_ready;
  gboolean review_is_from_history;

  AdwBin *backdrop_slot;
  GtkStack *screens;
  AdwBin *start_slot;
  GtkStack *board_stack;
  AdwBin *board_slot;
  GtkWidget *resume_button;
  GtkLabel *status_label;
  GtkWidget *panel_scroller;
  HunchGamePanel *panel;
} HunchGamePagePrivate;

HunchGamePagePrivate *hunch_game_page_get_private (HunchGamePage *self);

/* Brings the screen, the panel and the actions in line with the state. */
void hunch_game_page_update (HunchGamePage *self);
void hunch_game_page_set_status (HunchGamePage *self, const char *text);
void hunch_game_page_focus_board (HunchGamePage *self);
gboolean hunch_game_page_is_playing (HunchGamePage *self);

void hunch_game_page_add_actions (HunchGamePage *self);
void hunch_game_page_update_actions (HunchGamePage *self);

void hunch_game_page_abandon_job (HunchGamePage *self);
gboolean hunch_game_page_has_coach (HunchGamePage *self);
void hunch_game_page_explain (HunchGamePage *self);
void hunch_game_page_close_coach (HunchGamePage *self);

void hunch_game_page_open_review (HunchGamePage *self, HunchGame *game);
void hunch_game_page_show_review_step (HunchGamePage *self);
void hunch_game_page_step_review (HunchGamePage *self, int by);
gboolean hunch_game_page_handle_review_key (HunchGamePage *self, const HunchKey *key);

G_END_DECLS
