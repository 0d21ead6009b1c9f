/* What the files of HunchMinehunterPage share. */

#pragma once

#include "minehunter/coach/hunch-mine-coach.h"
#include "minehunter/coach/hunch-mine-review.h"
#include "ui/minehunter/hunch-field-view.h"
#include "ui/minehunter/hunch-held-walk.h"
#include "ui/minehunter/hunch-minehunter-hud.h"
#include "ui/minehunter/hunch-minehunter-page.h"

G_BEGIN_DECLS

struct _HunchMinehunterPage
{
  HunchGamePage parent_instance;

  HunchMinehunterHud *hud;
  GtkScrolledWindow *scroller;
  HunchFieldView *view;

  /* The live game, or NULL during a review. */
  HunchMinehunterGame *game;
  GSignalGroup *game_signals;
  guint preparing_source;
  /* The game that the player is being asked to allow guessing in; only ever compared. */
  gconstpointer fieldless_game;
  /* From a flag being planted until the game has said whether it won. */
  gboolean planted_flag;

  HunchHeldWalk walk;
  /* The key, other than an arrow, that is down. */
  guint held_keyval;

  HunchMineAdvice *advice;
  HunchExplainStep advice_step;
  gboolean shows_odds;
  HunchOdds *odds;
  HunchJob *odds_job;
  HunchMineReview *review;
};

/* hunch-minehunter-page.c */
void hunch_minehunter_page_put_on_board (HunchMinehunterPage *self,
                                         HunchMinehunterGame *game,
                                         gboolean interactive);

/* hunch-minehunter-page-actions.c */
void hunch_minehunter_page_add_actions (HunchMinehunterPage *self);
void hunch_minehunter_page_update_actions (HunchMinehunterPage *self);
gboolean hunch_minehunter_page_key_pressed (HunchGamePage *page, const HunchKey *key);
void hunch_minehunter_page_key_released (HunchGamePage *page, const HunchKey *key);

/* hunch-minehunter-page-coach.c */
void hunch_minehunter_page_explain (HunchGamePage *page, HunchExplainStep step);
void hunch_minehunter_page_forget_advice (HunchGamePage *page);
/* Showing them marks the game as assisted. */
void hunch_minehunter_page_show_odds (HunchMinehunterPage *self, gboolean shown);
/* After a cell has been uncovered. */
void hunch_minehunter_page_update_odds (HunchMinehunterPage *self);

/* hunch-minehunter-page-review.c */
void hunch_minehunter_page_start_review (HunchGamePage *page, HunchGame *game);
char *hunch_minehunter_page_show_review_step (HunchGamePage *page, HunchGame *game, guint index);
void hunch_minehunter_page_forget_review (HunchGamePage *page);

G_END_DECLS
