#include "config.h"

#include "ui/mastermind/hunch-mastermind-views.h"

#include "play/hunch-mastermind-coach.h"
#include "play/hunch-mastermind-replay.h"
#include "play/hunch-peg-judge.h"
#include "ui/mastermind/hunch-guess-review.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-board-view.h"
#include "ui/mastermind/hunch-mastermind-coach-text.h"
#include "ui/mastermind/hunch-mastermind-resting.h"
#include "ui/mastermind/hunch-mastermind-start.h"
#include "ui/mastermind/hunch-match-ending.h"
#include "ui/mastermind/hunch-peg-course-page.h"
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
  if (remark->has_technique)
    passage->topic = hunch_code_technique_get_name (remark->technique);
}

static void
describe_verdict (HunchJudge *judge, HunchPassage *passage)
{
  const HunchCodeRemark *remark = hunch_peg_judge_get_remark (HUNCH_PEG_JUDGE (judge));
  HunchMastermindGame *game = HUNCH_MASTERMIND_GAME (hunch_judge_get_game (judge));
  HunchVerdict verdict = hunch_judge_get_verdict (judge);
  const char *task =
      verdict == HUNCH_VERDICT_NONE ? _ ("Make a guess that fits all the pins.") : NULL;
  g_autofree char *text = NULL;
  g_autofree char *spoken = NULL;

  if (remark == NULL)
    {
      passage->text = g_strdup (task);
      return;
    }

  if (remark->kind == HUNCH_CODE_REMARK_BREAK)
    {
      text = hunch_code_remark_describe_refutation (remark);
      passage->text = g_strjoin (" ", text, task, NULL);
      return;
    }

  text = hunch_code_remark_describe (remark);
  spoken = hunch_code_remark_speak (remark, &hunch_mastermind_game_get_draft (game)->notes);
  passage->text = g_strjoin (" ", text, task, NULL);
  passage->spoken = g_strjoin (" ", spoken, task, NULL);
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

  if (review->steps[position].has_missed)
    passage->topic = hunch_code_technique_get_name (
        hunch_code_step_kind_get_technique (review->steps[position].missed.kind));

  passage->text = hunch_mastermind_describe_review_step (review, position);
  passage->spoken = g_strjoin ("\n", turn, passage->text, NULL);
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
    .describe_verdict = describe_verdict,
  },
  .get_backdrop_type = hunch_peg_table_get_type,
  .get_start_type = hunch_mastermind_start_get_type,
  .new_course_page = hunch_peg_course_page_new,
  .course_title = N_ ("Lessons and Puzzles"),
  .create_game = create_game,
  .get_board_type = hunch_mastermind_board_view_get_type,
  .get_coach_type = hunch_remark_view_get_type,
  .get_review_type = hunch_guess_review_get_type,
  .get_resting_type = hunch_mastermind_resting_get_type,
  .get_ending_type = hunch_match_ending_get_type,
  .graph_title = N_ ("Codes left, turn by turn"),
};
