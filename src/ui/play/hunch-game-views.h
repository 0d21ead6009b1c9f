/* All that differs between the games on the pages that they share. */

#pragma once

#include <gtk/gtk.h>

#include "ui/feedback/hunch-game-text.h"

G_BEGIN_DECLS

typedef struct
{
  HunchGameKind kind;
  HunchGameText text;

  /* Plain widgets: what is behind everything, and the start screen. */
  GType (*get_backdrop_type) (void);
  GType (*get_start_type) (void);
  /* A new game as the start screen describes it. */
  HunchGame *(*create_game) (GtkWidget *start);

  /* Optional: makes the backdrop fit the game. */
  void (*suit_backdrop) (GtkWidget *backdrop, HunchGame *game);

  /* The page of the game's levels, and its untranslated title. */
  GtkWidget *(*new_course_page) (HunchRecords *records);
  const char *course_title;
  /* Optional: a HunchStarRow in the game's own style. */
  GType (*get_star_row_type) (void);

  /* A HunchBoard. */
  GType (*get_board_type) (void);

  /* Optional: a HunchSessionView in place of the plain heading of an ending or a pause. */
  GType (*get_banner_type) (void);
  /* Optional HunchSessionViews for the panel, each built when its turn comes and for one session:
   * between times, below the coach's words, below the ending's, and below the review's. */
  GType (*get_resting_type) (void);
  GType (*get_coach_type) (void);
  GType (*get_ending_type) (void);
  GType (*get_review_type) (void);
  /* Optional: a HunchSessionView with the game's own buttons, which follow the ending's. */
  GType (*get_ending_buttons_type) (void);
  /* Untranslated: what the height of the review's graph stands for. */
  const char *graph_title;
} HunchGameViews;

G_END_DECLS
