#include "config.h"

#include "ui/mastermind/hunch-guess-review.h"

#include "play/hunch-mastermind-replay.h"
#include "ui/mastermind/hunch-facts-picture.h"
#include "ui/mastermind/hunch-turns-picture.h"

#define ROW_HEIGHT 22

struct _HunchGuessReview
{
  HunchSessionView parent_instance;

  GtkWidget *better_box;
  HunchFactsPicture *better_guess;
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

static void
update (HunchGuessReview *self, HunchMastermindReplay *replay)
{
  const HunchCodeReviewStep *step = hunch_mastermind_replay_get_step (replay);
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (
      HUNCH_MASTERMIND_GAME (hunch_replay_get_game (HUNCH_REPLAY (replay))));

  gtk_widget_set_visible (GTK_WIDGET (self), step != NULL);
  if (step == NULL)
    return;

  gtk_widget_set_visible (self->better_box, step->is_mistake);
  hunch_facts_picture_show_code (self->better_guess, &history->settings.rules, &step->best.guess);
  show_game (self->own_game, history);
  show_game (self->best_game, hunch_mastermind_replay_get_best_game (replay));
}

static void
hunch_guess_review_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchReplay *replay = hunch_session_get_replay (session);

  if (replay == NULL)
    return;

  g_signal_connect_object (replay, "changed", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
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
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, better_box);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, better_guess);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, own_game);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessReview, best_game);
}

static void
hunch_guess_review_init (HunchGuessReview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
