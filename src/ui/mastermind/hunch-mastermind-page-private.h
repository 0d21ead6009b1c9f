/* Shared by the files that make up HunchMastermindPage. */

#pragma once

#include "mastermind/coach/hunch-code-coach.h"
#include "ui/mastermind/hunch-codes-chart.h"
#include "ui/mastermind/hunch-mastermind-page.h"
#include "ui/mastermind/hunch-peg-board.h"
#include "ui/mastermind/hunch-pin-view.h"

G_BEGIN_DECLS

struct _HunchMastermindPage
{
  HunchGamePage parent_instance;

  /* The live game while it is on the board, kept alive by the parent class. */
  HunchMastermindGame *game;
  GSignalGroup *game_signals;

  HunchCodeCoaching *coaching;
  HunchExplainStep explain_step;
  /* The row that the advice on show speaks of. */
  gboolean is_advising;
  HunchCode advised_row;
  int marked_row;
  HunchCodeReview *review;

  HunchPegBoard *board;
  GtkWidget *guessing_tools;
  GtkWidget *hiding_tools;
  GtkLabel *task_label;
  HunchPinView *black_pin;
  HunchPinView *white_pin;
  GtkWidget *chart_box;
  HunchCodesChart *chart;
};

void hunch_mastermind_page_update (HunchMastermindPage *self);

void hunch_mastermind_page_add_actions (HunchMastermindPage *self);
void hunch_mastermind_page_update_actions (HunchMastermindPage *self);
gboolean hunch_mastermind_page_key_pressed (HunchGamePage *page, const HunchKey *key);

void hunch_mastermind_page_install_coach (HunchGamePageClass *page_class);
void hunch_mastermind_page_hint (HunchMastermindPage *self);

G_END_DECLS
