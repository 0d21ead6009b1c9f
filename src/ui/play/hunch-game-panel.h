/* What stands beside a board: a job's progress, the coach's advice, the ending or the review. It
 * only shows what it is given; its buttons work the "game" actions. */

#pragma once

#include <adwaita.h>

#include "core/hunch-game.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_PANEL_NOTHING,
  HUNCH_PANEL_PROGRESS,
  HUNCH_PANEL_ADVICE,
  HUNCH_PANEL_ENDING,
  HUNCH_PANEL_REVIEW,
} HunchPanelView;

#define HUNCH_TYPE_GAME_PANEL (hunch_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (HunchGamePanel, hunch_game_panel, HUNCH, GAME_PANEL, AdwBin)

/* For HUNCH_PANEL_NOTHING, it is up to the caller to hide the panel. */
void hunch_game_panel_show (HunchGamePanel *self, HunchPanelView view);

/* 0 stands for a fraction that is not known. */
void hunch_game_panel_set_progress (HunchGamePanel *self, double fraction);

/* @next_label is that of the button which asks for more, or NULL if there is no more. */
void hunch_game_panel_set_advice (HunchGamePanel *self, const char *text, const char *next_label);

void hunch_game_panel_set_ending (HunchGamePanel *self,
                                  HunchGame *game,
                                  const char *heading,
                                  const char *details);
void hunch_game_panel_set_ending_actions (HunchGamePanel *self, GtkWidget *actions);

void hunch_game_panel_set_review_headline (HunchGamePanel *self, const char *headline);
void hunch_game_panel_set_review_text (HunchGamePanel *self, const char *text);
void hunch_game_panel_set_review_chart (HunchGamePanel *self, GtkWidget *chart);
GtkAdjustment *hunch_game_panel_get_review_step (HunchGamePanel *self);

G_END_DECLS
