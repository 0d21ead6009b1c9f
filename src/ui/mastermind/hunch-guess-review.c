#include "config.h"

#include "ui/mastermind/hunch-guess-review.h"

#include "play/hunch-mastermind-replay.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-facts-picture.h"
#include "ui/mastermind/hunch-mastermind-coach-text.h"
#include "ui/mastermind/hunch-turns-picture.h"

#define ROW_HEIGHT 22

struct _HunchGuessReview
{
  HunchSessionView parent_instance;

  GtkToggleButton *show_button;
  GtkWidget *better_box;
  HunchFactsPicture *better_guess;
  GtkWidget *games_box;
  HunchTurnsPicture *own_game;
  HunchTurnsPicture *best_game;
};

G_DEFINE_FINAL_TYPE (HunchGuessReview, hunch_guess_review, HUNCH_TYPE_SESSION_VIEW)

static void
show_game (HunchTurnsPicture *picture, const HunchTurnHistory *history)
{
  hunch_turns_picture_show (picture, &history->settings.rules, history->turns, history->n_turns);
  gtk_widget_set_size_request (GTK_WIDGET (picture), -1, ROW_HEIGHT * (int) history->n_turns);
}

static gboolean
gives_away (const HunchTurnHistory *best_game, const HunchCodeReviewStep *step)
{
  return step->row < best_game->n_turns &&
         hunch_code_equal (&best_game->settings.rules, &best_game->turns[step->row].guess,
                           &step->best.guess);
}

/* The better guess is kept back until it is asked for, so that a retry is a puzzle. */
static void
update (HunchGuessReview *self, HunchMastermindReplay *replay)
{
  const HunchCodeReviewStep *step = hunch_mastermind_replay_get_step (replay);
  const HunchTurnHistory *best_game = hunch_mastermind_replay_get_best_game (replay);
  gboolean asked = gtk_toggle_button_get_active (self->show_button);
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (
      HUNCH_MASTERMIND_GAME (hunch_replay_get_game (HUNCH_REPLAY (replay))));

  gtk_widget_set_visible (GTK_WIDGET (self), step != NULL);
  if (step == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->show_button), step->is_mistake);
  gtk_widget_set_visible (self->better_box, step->is_mistake && asked);
  gtk_widget_set_visible (self->games_box,
                          !step->is_mistake || asked || !gives_away (best_game, step));
  hunch_facts_picture_show_code (self->better_guess, &history->settings.rules, &step->best.guess);
  show_game (self->own_game, history);
  show_game (self->best_game, best_game);
}

static void
on_show_toggled (HunchGuessReview *self)
{
  HunchMastermindReplay *replay =
      HUNCH_MASTERMIND_REPLAY (hunch_session_get_replay (hunch_session_view_get_session (self)));
  g_autofree char *text = NULL;

  update (self, replay);
  if (!gtk_toggle_button_get_active (self->show_button))
    return;

  text = hunch_mastermind_speak_better_guess (hunch_mastermind_replay_get_review (replay),
                                              hunch_replay_get_position (HUNCH_REPLAY (replay)));
  hunch_speak (GTK_WIDGET (self), text);
}

static void
hide_better_guess (HunchGuessReview *self)
{
  gtk_toggle_button_set_active (self->show_button, FALSE);
}

static void
hunch_guess_review_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchReplay *replay = hunch_session_get_replay (session);

  if (replay == NULL)
    return;

  g_signal_connect_object (replay, "changed", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (replay, "notify::position", G_CALLBACK (hide_better_guess), view,
                           G_CONNECT_SWAPPED);
  update (HUNCH_GUESS_REVIEW (view), HUNCH_MASTERMIND_REPLAY (replay));
}

static void
hunch_guess_review_class_init (HunchGuessReviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_guess_review_show_session;

  g_type_ensure (HUNCH_TYPE_FACTS_PICTURE);
  g_type_ensure (HUNCH_TYPE_TURNS_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-guess-review.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, show_button);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, better_box);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, games_box);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, better_guess);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, own_game);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, best_game);
  gtk_widget_class_bind_template_callback (widget_class, on_show_toggled);
}

static void
hunch_guess_review_init (HunchGuessReview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
