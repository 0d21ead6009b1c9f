/* Explain, Hint and Review on a HunchMastermindPage. */

#include "config.h"

#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-coach-text.h"
#include "ui/mastermind/hunch-mastermind-page-private.h"

#include <glib/gi18n.h>

static HunchCodeMonitor
monitor_for (HunchJob *job)
{
  return (HunchCodeMonitor){ hunch_job_get_cancellable (job), hunch_job_report_progress, job };
}

static gpointer
coach (HunchJob *job, gconstpointer input, GError **error)
{
  const HunchTurnHistory *history = input;
  HunchCodeMonitor monitor = monitor_for (job);
  HunchCodeCoaching coaching;

  if (!hunch_code_coach (&history->settings.rules, history->turns, history->n_turns,
                         history->settings.n_tries - history->n_turns, &monitor, &coaching, error))
    return NULL;

  return g_memdup2 (&coaching, sizeof coaching);
}

/* The coaching is kept until the next turn, so each step after the first comes at once. */
static void
use_coaching (HunchMastermindPage *self, const HunchJobType *type)
{
  if (self->coaching != NULL)
    type->done (self, self->coaching);
  else
    hunch_game_page_run_job (HUNCH_GAME_PAGE (self), type,
                             hunch_mastermind_game_dup_history (self->game));
}

static void
show_explanation (gpointer owner, gpointer coaching)
{
  HunchMastermindPage *self = owner;
  const HunchCode *row = &hunch_mastermind_game_get_draft (self->game)->row;
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (self->game);
  HunchCodeConflict conflict =
      hunch_code_find_conflict (&history->settings.rules, history->turns, history->n_turns, row);
  g_autofree char *text = NULL;

  self->coaching = coaching;
  if (self->explain_step == HUNCH_EXPLAIN_WHERE)
    text = hunch_mastermind_explain_where (coaching, &conflict);
  else if (self->explain_step == HUNCH_EXPLAIN_WHY)
    text = hunch_mastermind_explain_why (coaching, &conflict);
  else
    text = hunch_mastermind_explain_move (coaching);

  self->is_advising = TRUE;
  self->advised_row = *row;
  self->marked_row = self->explain_step == HUNCH_EXPLAIN_MOVE ? HUNCH_NO_MARKED_ROW : conflict.row;
  hunch_mastermind_page_update (self);
  hunch_game_page_show_advice (HUNCH_GAME_PAGE (self), text);
}

static void
explain (HunchGamePage *page, HunchExplainStep step)
{
  static const HunchJobType type = { coach, show_explanation, g_free, g_free };
  HunchMastermindPage *self = HUNCH_MASTERMIND_PAGE (page);

  self->explain_step = step;
  use_coaching (self, &type);
}

static void
forget_advice (HunchGamePage *page)
{
  HunchMastermindPage *self = HUNCH_MASTERMIND_PAGE (page);

  if (!self->is_advising)
    return;

  self->is_advising = FALSE;
  self->marked_row = HUNCH_NO_MARKED_ROW;
  hunch_mastermind_page_update (self);
}

static gboolean
has_coach (HunchGamePage *page)
{
  return !hunch_mastermind_game_get_settings (
              HUNCH_MASTERMIND_GAME (hunch_game_page_get_game (page)))
              ->player_hides;
}

static void
fill_in_best_guess (gpointer owner, gpointer coaching)
{
  HunchMastermindPage *self = owner;
  g_autofree char *row = NULL;

  self->coaching = coaching;
  if (hunch_mastermind_game_fill (self->game, &self->coaching->advice.best.guess) != HUNCH_PEG_DONE)
    return;

  row = hunch_describe_draft (self->game);
  hunch_game_mark_assisted (HUNCH_GAME (self->game));
  hunch_game_page_say (HUNCH_GAME_PAGE (self), row);
}

void
hunch_mastermind_page_hint (HunchMastermindPage *self)
{
  static const HunchJobType type = { coach, fill_in_best_guess, g_free, g_free };

  use_coaching (self, &type);
}

static gpointer
review (HunchJob *job, gconstpointer input, GError **error)
{
  const HunchTurnHistory *history = input;
  HunchCodeMonitor monitor = monitor_for (job);

  return hunch_code_review_new (&history->settings.rules, history->turns, history->n_turns,
                                history->settings.n_tries, &monitor, error);
}

static void
show_review (gpointer owner, gpointer result)
{
  HunchMastermindPage *self = owner;
  g_autofree char *headline = hunch_mastermind_describe_review_headline (result);

  self->review = result;
  hunch_game_page_show_review (HUNCH_GAME_PAGE (self), headline, self->review->n_steps,
                               self->review->key_step);
}

static void
start_review (HunchGamePage *page, HunchGame *reviewed)
{
  static const HunchJobType type = { review, show_review, g_free,
                                     (GDestroyNotify) hunch_code_review_free };
  HunchMastermindGame *game = HUNCH_MASTERMIND_GAME (reviewed);

  hunch_peg_board_update (HUNCH_MASTERMIND_PAGE (page)->board, game, FALSE, HUNCH_NO_MARKED_ROW);

  /* The computer's guesses are the best there are, so there is nothing to rate. */
  if (hunch_mastermind_game_get_settings (game)->player_hides)
    hunch_game_page_show_review (page, _ ("The computer’s guesses"),
                                 hunch_mastermind_game_get_n_turns (game), 0);
  else
    hunch_game_page_run_job (page, &type, hunch_mastermind_game_dup_history (game));
}

static char *
show_review_step (HunchGamePage *page, HunchGame *reviewed, guint step)
{
  HunchMastermindPage *self = HUNCH_MASTERMIND_PAGE (page);
  HunchMastermindGame *game = HUNCH_MASTERMIND_GAME (reviewed);
  gboolean is_played = step < hunch_mastermind_game_get_n_turns (game);
  g_autoptr (HunchMastermindGame) replay = NULL;
  g_autofree char *turn = NULL;
  g_autofree char *verdict = NULL;

  gtk_widget_set_visible (self->chart_box, is_played && self->review != NULL);
  if (!is_played)
    return g_strdup ("");

  replay = HUNCH_MASTERMIND_GAME (hunch_game_replay (HUNCH_GAME (game), step + 1));
  hunch_peg_board_update (self->board, replay, FALSE, (int) step);
  turn = hunch_describe_turn (game, step);
  if (self->review == NULL)
    return g_steal_pointer (&turn);

  hunch_codes_chart_show (self->chart, self->review, step);
  verdict = hunch_mastermind_describe_review_step (self->review, step);
  return g_strjoin ("\n", turn, verdict, NULL);
}

static void
forget_review (HunchGamePage *page)
{
  g_clear_pointer (&HUNCH_MASTERMIND_PAGE (page)->review, hunch_code_review_free);
}

void
hunch_mastermind_page_install_coach (HunchGamePageClass *page_class)
{
  page_class->has_coach = has_coach;
  page_class->explain = explain;
  page_class->forget_advice = forget_advice;
  page_class->start_review = start_review;
  page_class->show_review_step = show_review_step;
  page_class->forget_review = forget_review;
}
