#include "play/hunch-mastermind-replay.h"

#include <math.h>

#include "mastermind/rules/hunch-mastermind-game.h"

struct _HunchMastermindReplay
{
  HunchReplay parent_instance;

  HunchCodeReview *review;
};

G_DEFINE_FINAL_TYPE (HunchMastermindReplay, hunch_mastermind_replay, HUNCH_TYPE_REPLAY)

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_MASTERMIND_GAME (hunch_replay_get_game (self));
}

static gpointer
review_turns (HunchJob *job, gconstpointer input, GError **error)
{
  const HunchTurnHistory *history = input;
  HunchCodeMonitor monitor = { hunch_job_get_cancellable (job), hunch_job_report_progress, job };

  return hunch_code_review_new (&history->settings.rules, history->turns, history->n_turns,
                                history->settings.n_tries, &monitor, error);
}

static gboolean
is_mistake (const HunchCodeReviewStep *step)
{
  return step->grade > HUNCH_CODE_GRADE_GOOD;
}

static void
show_review (gpointer owner, gpointer result)
{
  HunchCodeReview *review = result;
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game_of (owner), &n_turns);
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game_of (owner))->rules;
  HunchMoment moments[HUNCH_MAX_TRIES] = { 0 };

  for (guint i = 0; i < n_turns; i++)
    moments[i] = (HunchMoment){
      .height = log (MAX (hunch_code_count_remaining (rules, turns, i), 1)) /
                log (hunch_code_rules_count_secrets (rules)),
      .turning_point = review != NULL && is_mistake (&review->steps[i])
                           ? HUNCH_TURNING_POINT_MISTAKE
                           : HUNCH_TURNING_POINT_NONE,
      .n_moves_before = i,
    };

  HUNCH_MASTERMIND_REPLAY (owner)->review = review;
  hunch_replay_set_moments (owner, moments, MAX (n_turns, 1),
                            review != NULL ? review->key_step : 0);
}

static void
hunch_mastermind_replay_start (HunchReplay *replay)
{
  static const HunchJobType type = { review_turns, show_review, g_free,
                                     (GDestroyNotify) hunch_code_review_free };

  /* The computer's guesses are the best there are, so there is nothing to rate. */
  if (hunch_mastermind_game_get_settings (game_of (replay))->player_hides)
    show_review (replay, NULL);
  else
    hunch_replay_run_job (replay, &type, hunch_mastermind_game_dup_history (game_of (replay)));
}

static HunchGame *
hunch_mastermind_replay_build_position (HunchReplay *replay, guint position)
{
  HunchGame *game = hunch_replay_get_game (replay);

  return hunch_game_replay (game, MIN (position + 1, hunch_game_get_n_moves (game)));
}

static void
judge_last_turn (gpointer owner, gpointer result)
{
  g_autoptr (HunchCodeReview) review = result;

  hunch_replay_give_verdict (owner, !is_mistake (&review->steps[review->n_steps - 1]));
}

static gboolean
hunch_mastermind_replay_judge_retry (HunchReplay *replay,
                                     guint position,
                                     HunchGame *retry,
                                     gconstpointer move)
{
  static const HunchJobType type = { review_turns, judge_last_turn, g_free,
                                     (GDestroyNotify) hunch_code_review_free };

  if (((const HunchPegMove *) move)->kind != HUNCH_PEG_MOVE_TURN)
    return FALSE;

  hunch_replay_run_job (replay, &type,
                        hunch_mastermind_game_dup_history (HUNCH_MASTERMIND_GAME (retry)));
  return TRUE;
}

const HunchCodeReview *
hunch_mastermind_replay_get_review (HunchMastermindReplay *self)
{
  return self->review;
}

static void
hunch_mastermind_replay_finalize (GObject *object)
{
  HunchMastermindReplay *self = HUNCH_MASTERMIND_REPLAY (object);

  g_clear_pointer (&self->review, hunch_code_review_free);

  G_OBJECT_CLASS (hunch_mastermind_replay_parent_class)->finalize (object);
}

static void
hunch_mastermind_replay_class_init (HunchMastermindReplayClass *klass)
{
  HunchReplayClass *replay_class = HUNCH_REPLAY_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_mastermind_replay_finalize;
  replay_class->start = hunch_mastermind_replay_start;
  replay_class->build_position = hunch_mastermind_replay_build_position;
  replay_class->judge_retry = hunch_mastermind_replay_judge_retry;
}

static void
hunch_mastermind_replay_init (HunchMastermindReplay *self)
{
}
