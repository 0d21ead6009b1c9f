#include "config.h"

#include "ui/mastermind/hunch-mastermind-views.h"

#include "play/hunch-mastermind-coach.h"
#include "play/hunch-mastermind-replay.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-board-view.h"
#include "ui/mastermind/hunch-mastermind-coach-text.h"
#include "ui/mastermind/hunch-mastermind-start.h"
#include "ui/mastermind/hunch-peg-table.h"

#include <glib/gi18n.h>

static void
describe_advice (HunchCoach *coach, HunchPassage *passage)
{
  const HunchCodeCoaching *coaching =
      hunch_mastermind_coach_get_coaching (HUNCH_MASTERMIND_COACH (coach));
  const HunchCodeConflict *conflict =
      hunch_mastermind_coach_get_conflict (HUNCH_MASTERMIND_COACH (coach));
  guint step = hunch_coach_get_step (coach);

  /* Translators: a button that asks the coach for its reasons. */
  passage->next_label = step == 1 ? _ ("Why?") : _ ("Show the Move");
  if (step == 1)
    passage->text = hunch_mastermind_explain_where (coaching, conflict);
  else if (step == 2)
    passage->text = hunch_mastermind_explain_why (coaching, conflict);
  else
    passage->text = hunch_mastermind_explain_move (coaching);
}

static void
describe_review (HunchReplay *replay, HunchPassage *passage)
{
  const HunchCodeReview *review =
      hunch_mastermind_replay_get_review (HUNCH_MASTERMIND_REPLAY (replay));
  HunchMastermindGame *game = HUNCH_MASTERMIND_GAME (hunch_replay_get_game (replay));
  guint position = hunch_replay_get_position (replay);
  g_autofree char *turn = NULL;
  g_autofree char *verdict = NULL;

  passage->title = review != NULL ? hunch_mastermind_describe_review_headline (review)
                                  : g_strdup (_ ("The computer’s guesses"));
  if (position >= hunch_mastermind_game_get_n_turns (game))
    return;

  turn = hunch_describe_turn (game, position);
  verdict = review != NULL ? hunch_mastermind_describe_review_step (review, position) : NULL;
  passage->text = g_strjoin ("\n", turn, verdict, NULL);
}

static HunchGame *
create_game (GtkWidget *start)
{
  HunchMastermindSettings settings =
      hunch_mastermind_start_get_settings (HUNCH_MASTERMIND_START (start));

  return HUNCH_GAME (
      hunch_mastermind_game_new_random (&settings, hunch_random_from_entropy ().state));
}

const HunchGameViews hunch_mastermind_views = {
  .kind = HUNCH_GAME_KIND_MASTERMIND,
  .text = {
    .describe_move = hunch_mastermind_describe_move,
    .describe_refusal = hunch_mastermind_describe_refusal,
    .describe_advice = describe_advice,
    .describe_ending = hunch_mastermind_describe_ending,
    .describe_review = describe_review,
  },
  .get_backdrop_type = hunch_peg_table_get_type,
  .get_start_type = hunch_mastermind_start_get_type,
  .create_game = create_game,
  .get_board_type = hunch_mastermind_board_view_get_type,
  .graph_title = N_ ("Codes left, turn by turn"),
};
