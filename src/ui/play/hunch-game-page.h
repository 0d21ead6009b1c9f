/* The furniture around either game: its start screen, status line, pause cover, and the panel for
 * the coach, the ending and the review. A subclass supplies the board, the keys and the words. */

#pragma once

#include <adwaita.h>

#include "core/hunch-game.h"
#include "core/hunch-job.h"
#include "records/store/hunch-records.h"
#include "ui/widgets/hunch-container.h"
#include "ui/widgets/hunch-keys.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_EXPLAIN_WHERE,
  HUNCH_EXPLAIN_WHY,
  HUNCH_EXPLAIN_MOVE,
} HunchExplainStep;

/* Properties that a subclass sets in its template, each a widget:
 *   board            the board with its own controls; give them focus-on-click=False
 *   backdrop         optional, behind everything
 *   ending-actions   optional, more buttons for the ending
 *   review-chart     optional, shown in the review
 * Others: records (construct-only) and game-in-view (read-only).
 *
 * Actions, in the group "game": begin, play-again, daily, new, give-up, pause (stateful), explain,
 * dismiss, review, copy-code, copy-result. The window adds win.instructions.
 *
 * Signal: review-closed, when a review opened by hunch_game_page_review() ends. */
#define HUNCH_TYPE_GAME_PAGE (hunch_game_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchGamePage, hunch_game_page, HUNCH, GAME_PAGE, HunchContainer)

struct _HunchGamePageClass
{
  HunchContainerClass parent_class;

  GType game_type;
  /* Of the start screen, which a resumed game never builds. */
  GType start_type;

  /* A new game with the settings of @like or, if that is NULL, those on the start screen. */
  HunchGame *(*create_game) (HunchGamePage *self, HunchGame *like);
  /* Binds the board to the live game, or to nothing. A review calls this with NULL first. */
  void (*show_game) (HunchGamePage *self, HunchGame *game);

  /* The widget that holds the focus while the keys go to the game. Space and Return go to any
   * other control that has the focus, which only Tab can have given it. */
  GtkWidget *(*get_focus_target) (HunchGamePage *self);
  /* While the live game is on screen, not paused and not over. TRUE if the key was the game's. */
  gboolean (*key_pressed) (HunchGamePage *self, const HunchKey *key);
  /* Optional. @key is NULL when the window loses the focus, and so every key. */
  void (*key_released) (HunchGamePage *self, const HunchKey *key);

  /* Returns the heading of the live game's ending. */
  char *(*describe_ending) (HunchGamePage *self, char **details);

  /* Optional: whether the coach has a part in the live game. */
  gboolean (*has_coach) (HunchGamePage *self);
  /* Leads to hunch_game_page_show_advice(), at once or after a job. */
  void (*explain) (HunchGamePage *self, HunchExplainStep step);
  /* The advice has been dismissed: takes its marks off the board. */
  void (*forget_advice) (HunchGamePage *self);

  /* Leads to hunch_game_page_show_review(), after a job. */
  void (*start_review) (HunchGamePage *self, HunchGame *game);
  /* Puts a step of the review on the board, and returns what there is to say of it. */
  char *(*show_review_step) (HunchGamePage *self, HunchGame *game, guint step);
  /* The review has been closed; show_game follows. */
  void (*forget_review) (HunchGamePage *self);
};

/* For subclasses. */

HunchGame *hunch_game_page_get_game (HunchGamePage *self);
GtkWidget *hunch_game_page_get_start (HunchGamePage *self);
/* The "game" group, to which a subclass adds its own actions. */
GActionMap *hunch_game_page_get_actions (HunchGamePage *self);
void hunch_game_page_enable_action (HunchGamePage *self, const char *name, gboolean enabled);
/* Makes @game the live one without asking, and saves it from now on. */
void hunch_game_page_start_game (HunchGamePage *self, HunchGame *game);
void hunch_game_page_show_start (HunchGamePage *self);

/* Speaks. Whatever is said in one turn of the main loop is spoken as one. */
void hunch_game_page_say (HunchGamePage *self, const char *text);
/* Speaks, and shows the text in the status line until the game next changes. */
void hunch_game_page_tell (HunchGamePage *self, const char *text);

/* Runs a job in place of any other, with progress and Cancel in the panel if it takes long. Its
 * done function gets the page, unless the advice or the review is dismissed first. */
void hunch_game_page_run_job (HunchGamePage *self, const HunchJobType *type, gpointer input);

void hunch_game_page_show_advice (HunchGamePage *self, const char *text);
/* To be called when the position changes, so that Explain starts again from its first step. */
void hunch_game_page_dismiss_advice (HunchGamePage *self);
void
hunch_game_page_show_review (HunchGamePage *self, const char *headline, guint n_steps, guint step);

/* For the window. */

/* The live game while it is on screen, otherwise NULL. */
HunchGame *hunch_game_page_get_game_in_view (HunchGamePage *self);
/* Shows the unfinished game, saved or live, or else the start screen. */
void hunch_game_page_enter (HunchGamePage *self);
/* Starts @game, after asking if another is under way. */
void hunch_game_page_offer_game (HunchGamePage *self, HunchGame *game);
/* Reviews a finished game, and leaves the live one as it is. */
void hunch_game_page_review (HunchGamePage *self, HunchGame *game);
/* Closes the review if there is one, and says whether there was. */
gboolean hunch_game_page_close_review (HunchGamePage *self);
gboolean hunch_game_page_handle_key (HunchGamePage *self, const HunchKey *key);
void hunch_game_page_release_key (HunchGamePage *self, const HunchKey *key);

G_END_DECLS
