#include "config.h"

#include "ui/mastermind/hunch-mastermind-views.h"

#include "play/hunch-mastermind-coach.h"
#include "play/hunch-mastermind-replay.h"
#include "ui/mastermind/hunch-guess-review.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-board-view.h"
#include "ui/mastermind/hunch-mastermind-coach-text.h"
#include "ui/mastermind/hunch-mastermind-resting.h"
#include "ui/mastermind/hunch-mastermind-start.h"
#include "ui/mastermind/hunch-match-ending.h"
#include "ui/mastermind/hunch-peg-table.h"
#include "ui/mastermind/hunch-remark-view.h"

#include <glib/gi18n.h>

static void
describe_advice (HunchCoach *coach, HunchPassage *passage)
{
  const HunchCodeRemark *remark =
      hunch_mastermind_coach_get_remark (HUNCH_MASTERMIND_COACH (coach));
  HunchMastermindGame *game = HUNCH_MASTERMIND_GAME (hunch_coach_get_game (coach));

  passage->title = g_strdup (hunch_code_remark_get_title (remark));
  passage->text = hunch_code_remark_describe (remark);
  passage->spoken =
      hunch_code_remark_speak (remark, &hunch_mastermind_game_get_draft (game)->notes);
  passage->next_label = hunch_code_remark_get_next_label (remark);
}

static void
describe_review (HunchReplay *replay, HunchPassage *passage)
{
  const HunchCodeReview *review =
      hunch_mastermind_replay_get_review (HUNCH_MASTERMIND_REPLAY (replay));
  HunchMastermindGame *game = HUNCH_MASTERMIND_GAME (hunch_replay_get_game (replay));
  guint position = hunch_replay_get_position (replay);
  guint row = hunch_mastermind_game_get_n_given (game) + position;
  g_autofree char *turn = NULL;
  g_autofree char *verdict = NULL;

  passage->title = review != NULL ? hunch_mastermind_describe_review_headline (review)
                                  : g_strdup (_ ("The computer’s guesses"));
  if (row >= hunch_mastermind_game_get_n_turns (game))
    return;

  turn = hunch_describe_turn (game, row);
  if (review == NULL)
    {
      passage->text = g_steal_pointer (&turn);
      return;
    }

  verdict = hunch_mastermind_speak_review_step (review, position);
  passage->text = hunch_mastermind_describe_review_step (review, position);
  passage->spoken = g_strjoin ("\n", turn, verdict, NULL);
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
  .get_coach_type = hunch_remark_view_get_type,
  .get_review_type = hunch_guess_review_get_type,
  .get_resting_type = hunch_mastermind_resting_get_type,
  .get_ending_type = hunch_match_ending_get_type,
  .graph_title = N_ ("Codes left, turn by turn"),
};
