#include "play/hunch-mastermind-replay.h"

#include <math.h>

#include "mastermind/coach/hunch-code-coach.h"
#include "mastermind/coach/hunch-code-rating.h"
#include "mastermind/rules/hunch-secret-finder.h"

/* A game, and what the worker makes of it. */
typedef struct
{
  HunchTurnHistory history;
  HunchCode secret;
} Transcript;

typedef struct
{
  HunchCodeReview *review;
  HunchTurnHistory best_game;
} Hindsight;

struct _HunchMastermindReplay
{
  HunchReplay parent_instance;

  Hindsight *hindsight;
};

G_DEFINE_FINAL_TYPE (HunchMastermindReplay, hunch_mastermind_replay, HUNCH_TYPE_REPLAY)

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_MASTERMIND_GAME (hunch_replay_get_game (self));
}

static void
hindsight_free (gpointer data)
{
  Hindsight *hindsight = data;

  g_clear_pointer (&hindsight->review, hunch_code_review_free);
  g_free (hindsight);
}

static gpointer
review_turns (HunchJob *job, gconstpointer history, GError **error)
{
  HunchCodeMonitor monitor = { hunch_job_get_cancellable (job), hunch_job_report_progress, job };

  return hunch_code_review_new (history, &monitor, error);
}

static gpointer
look_back (HunchJob *job, gconstpointer input, GError **error)
{
  const Transcript *transcript = input;
  Hindsight hindsight = { .best_game = transcript->history };
  g_autoptr (HunchCodeReview) review = review_turns (job, &transcript->history, error);

  if (review == NULL ||
      !hunch_code_play_best (&hindsight.best_game, &transcript->secret,
                             &(HunchCodeMonitor){ hunch_job_get_cancellable (job) }, error))
    return NULL;

  hindsight.review = g_steal_pointer (&review);
  return g_memdup2 (&hindsight, sizeof hindsight);
}

static HunchTurningPoint
get_turning_point (const HunchCodeReviewStep *step)
{
  if (step->is_mistake)
    return HUNCH_TURNING_POINT_MISTAKE;
  if (step->luck == HUNCH_CODE_LUCK_ORDINARY)
    return HUNCH_TURNING_POINT_NONE;

  return step->luck == HUNCH_CODE_LUCK_GOOD ? HUNCH_TURNING_POINT_GOOD_LUCK
                                            : HUNCH_TURNING_POINT_BAD_LUCK;
}

/* The graph is of the codes that each guess faced, on a logarithmic scale. */
static void
show_moments (HunchReplay *replay, const HunchCodeReview *review)
{
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (game_of (replay));
  const HunchCodeRules *rules = &history->settings.rules;
  guint n_moments = history->n_turns - history->n_given;
  HunchMoment moments[HUNCH_MAX_TRIES] = { 0 };
  guint opening = 0;

  for (guint i = 0; i < n_moments; i++)
    {
      guint row = history->n_given + i;

      moments[i].n_moves_before = row;
      moments[i].height = log (MAX (hunch_code_count_remaining (rules, history->turns, row), 1)) /
                          log (hunch_code_rules_count_secrets (rules));
      if (review != NULL)
        moments[i].turning_point = get_turning_point (&review->steps[i]);
    }

  /* With no mistake to open on, the whole game is in view. */
  if (review != NULL && n_moments > 0)
    opening = review->steps[review->key_step].is_mistake ? review->key_step : n_moments - 1;

  hunch_replay_set_moments (replay, moments, MAX (n_moments, 1), opening);
}

static void
show_hindsight (gpointer owner, gpointer result)
{
  Hindsight *hindsight = result;
  HunchCodeRating rating = hunch_code_review_get_rating (hindsight->review);

  HUNCH_MASTERMIND_REPLAY (owner)->hindsight = hindsight;
  hunch_replay_set_rating (owner, rating.skill, rating.luck);
  show_moments (owner, hindsight->review);
}

static void
hunch_mastermind_replay_start (HunchReplay *replay)
{
  static const HunchJobType type = { look_back, show_hindsight, g_free, hindsight_free };
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (game_of (replay));
  const HunchCode *secret = hunch_mastermind_game_get_secret (game_of (replay));

  /* The computer's guesses are the best there are, so there is nothing to rate. */
  if (secret == NULL)
    show_moments (replay, NULL);
  else
    hunch_replay_run_job (replay, &type,
                          g_memdup2 ((&(Transcript){ *history, *secret }), sizeof (Transcript)));
}

static HunchGame *
hunch_mastermind_replay_build_position (HunchReplay *replay, guint position)
{
  HunchGame *game = hunch_replay_get_game (replay);
  guint n_turns = hunch_mastermind_game_get_n_given (game_of (replay)) + position + 1;

  return hunch_game_replay (game, MIN (n_turns, hunch_game_get_n_moves (game)));
}

static void
judge_retried_turn (gpointer owner, gpointer result)
{
  g_autoptr (HunchCodeReview) review = result;

  hunch_replay_give_verdict (owner, !review->steps[0].is_mistake);
}

static gboolean
hunch_mastermind_replay_judge_retry (HunchReplay *replay,
                                     guint position,
                                     HunchGame *retry,
                                     gconstpointer move)
{
  static const HunchJobType type = { review_turns, judge_retried_turn, g_free,
                                     (GDestroyNotify) hunch_code_review_free };
  HunchTurnHistory *history;

  if (((const HunchPegMove *) move)->kind != HUNCH_PEG_MOVE_TURN)
    return FALSE;

  /* Only the new guess needs a review. */
  history = hunch_mastermind_game_dup_history (HUNCH_MASTERMIND_GAME (retry));
  history->n_given = history->n_turns - 1;
  hunch_replay_run_job (replay, &type, history);
  return TRUE;
}

const HunchCodeReview *
hunch_mastermind_replay_get_review (HunchMastermindReplay *self)
{
  return self->hindsight != NULL ? self->hindsight->review : NULL;
}

const HunchCodeReviewStep *
hunch_mastermind_replay_get_step (HunchMastermindReplay *self)
{
  const HunchCodeReview *review = hunch_mastermind_replay_get_review (self);
  guint position = hunch_replay_get_position (HUNCH_REPLAY (self));

  return review != NULL && position < review->n_steps ? &review->steps[position] : NULL;
}

const HunchTurnHistory *
hunch_mastermind_replay_get_best_game (HunchMastermindReplay *self)
{
  return self->hindsight != NULL ? &self->hindsight->best_game : NULL;
}

static void
hunch_mastermind_replay_finalize (GObject *object)
{
  g_clear_pointer (&HUNCH_MASTERMIND_REPLAY (object)->hindsight, hindsight_free);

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
