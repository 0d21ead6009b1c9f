#include "play/hunch-mastermind-marks.h"

#include "play/hunch-mastermind-coach.h"
#include "play/hunch-mastermind-replay.h"
#include "play/hunch-peg-judge.h"

const HunchCodeRemark *
hunch_mastermind_get_remark (HunchSession *session)
{
  HunchCoach *coach = hunch_session_get_coach (session);
  HunchLevelRun *run = hunch_session_get_level_run (session);
  HunchJudge *judge = run != NULL ? hunch_level_run_get_judge (run) : NULL;

  if (judge != NULL && !hunch_coach_get_open (coach))
    return hunch_peg_judge_get_remark (HUNCH_PEG_JUDGE (judge));

  return hunch_mastermind_coach_get_remark (HUNCH_MASTERMIND_COACH (coach));
}

/* No bit for a row of -1. */
static guint32
to_bit (int row)
{
  return row >= 0 ? 1U << row : 0;
}

static HunchRowMarks
mark_review (HunchReplay *replay)
{
  const HunchCodeReviewStep *step =
      hunch_mastermind_replay_get_step (HUNCH_MASTERMIND_REPLAY (replay));
  guint n_shown = hunch_game_get_n_moves (hunch_replay_get_shown_game (replay));

  return (HunchRowMarks){ to_bit ((int) n_shown - 1),
                          step != NULL ? to_bit (step->ignored.row) : 0 };
}

HunchRowMarks
hunch_mastermind_get_row_marks (HunchSession *session)
{
  HunchReplay *replay = hunch_session_get_replay (session);
  const HunchCodeRemark *remark = hunch_mastermind_get_remark (session);

  if (hunch_session_is_playing_back (session))
    return (HunchRowMarks){ 0 };
  if (replay != NULL && hunch_replay_get_ready (replay))
    return mark_review (replay);
  if (remark != NULL)
    return (HunchRowMarks){ remark->lit_rows, to_bit (remark->broken_row) };

  return (HunchRowMarks){ 0 };
}
