#include "play/hunch-minehunter-replay.h"

struct _HunchMinehunterReplay
{
  HunchReplay parent_instance;

  HunchMineReview *review;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterReplay, hunch_minehunter_replay, HUNCH_TYPE_REPLAY)

static gpointer
review_game (HunchJob *job, gconstpointer transcript, GError **error)
{
  GCancellable *cancellable = hunch_job_get_cancellable (job);
  HunchMineReview *review =
      hunch_mine_review_new ((HunchMineTranscript *) transcript, cancellable, error);

  while (review != NULL && review->n_pending > 0)
    {
      g_autoptr (HunchMineReview) rough = review;

      review = hunch_mine_review_refine (rough, 0, cancellable, error);
    }

  return review;
}

static void
show_review (gpointer owner, gpointer result)
{
  HunchMineReview *review = result;
  g_autofree HunchMoment *moments = g_new0 (HunchMoment, review->n_steps + 1);

  for (guint i = 0; i < review->n_steps; i++)
    moments[i] = (HunchMoment){
      .height = review->steps[i].chance,
      .turning_point = hunch_mine_review_step_is_mistake (&review->steps[i])
                           ? HUNCH_TURNING_POINT_MISTAKE
                           : HUNCH_TURNING_POINT_NONE,
      .n_moves_before = review->steps[i].n_moves_before,
    };

  HUNCH_MINEHUNTER_REPLAY (owner)->review = review;
  hunch_replay_set_rating (owner, review->rating.skill, review->rating.luck);
  hunch_replay_set_moments (owner, moments, review->n_steps + 1, review->key_step);
}

static void
run_review (HunchReplay *replay, HunchGame *game, void (*done) (gpointer owner, gpointer review))
{
  HunchJobType type = { review_game, done, (GDestroyNotify) hunch_mine_transcript_unref,
                        (GDestroyNotify) hunch_mine_review_unref };

  hunch_replay_run_job (replay, &type, hunch_mine_transcript_new (HUNCH_MINEHUNTER_GAME (game)));
}

static void
hunch_minehunter_replay_start (HunchReplay *replay)
{
  run_review (replay, hunch_replay_get_game (replay), show_review);
}

static HunchGame *
hunch_minehunter_replay_build_position (HunchReplay *replay, guint position)
{
  const HunchMineReview *review = HUNCH_MINEHUNTER_REPLAY (replay)->review;
  HunchGame *game = hunch_replay_get_game (replay);
  HunchGame *before;

  if (position == review->n_steps)
    return g_object_ref (game);

  before = hunch_game_replay (game, review->steps[position].n_moves_before);
  hunch_minehunter_game_restore_hunter (HUNCH_MINEHUNTER_GAME (before),
                                        review->steps[position].move.cell, 0);
  return before;
}

static void
judge_last_reveal (gpointer owner, gpointer result)
{
  g_autoptr (HunchMineReview) review = result;

  hunch_replay_give_verdict (
      owner, !hunch_mine_review_step_is_mistake (&review->steps[review->n_steps - 1]));
}

static gboolean
hunch_minehunter_replay_judge_retry (HunchReplay *replay,
                                     guint position,
                                     HunchGame *retry,
                                     gconstpointer move)
{
  HunchMineMoveKind kind = ((const HunchMineMove *) move)->kind;
  g_autoptr (HunchGame) ended = NULL;

  if (kind != HUNCH_MINE_MOVE_REVEAL && kind != HUNCH_MINE_MOVE_CHORD)
    return FALSE;

  ended = hunch_game_replay (retry, hunch_game_get_n_moves (retry));
  hunch_game_give_up (ended);
  run_review (replay, ended, judge_last_reveal);
  return TRUE;
}

const HunchMineReview *
hunch_minehunter_replay_get_review (HunchMinehunterReplay *self)
{
  return self->review;
}

static void
hunch_minehunter_replay_finalize (GObject *object)
{
  HunchMinehunterReplay *self = HUNCH_MINEHUNTER_REPLAY (object);

  g_clear_pointer (&self->review, hunch_mine_review_unref);

  G_OBJECT_CLASS (hunch_minehunter_replay_parent_class)->finalize (object);
}

static void
hunch_minehunter_replay_class_init (HunchMinehunterReplayClass *klass)
{
  HunchReplayClass *replay_class = HUNCH_REPLAY_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_minehunter_replay_finalize;
  replay_class->start = hunch_minehunter_replay_start;
  replay_class->build_position = hunch_minehunter_replay_build_position;
  replay_class->judge_retry = hunch_minehunter_replay_judge_retry;
}

static void
hunch_minehunter_replay_init (HunchMinehunterReplay *self)
{
}
