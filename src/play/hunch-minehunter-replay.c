#include "play/hunch-minehunter-replay.h"

/* To survive a forced guess as risky as this is a turning point. */
#define LONG_ODDS 0.25

struct _HunchMinehunterReplay
{
  HunchReplay parent_instance;

  HunchMineReview *review;
  /* Not on the session's worker, as nobody waits for it. */
  HunchJob *refining;
};

typedef struct
{
  HunchMineReview *rough;
  guint first_step;
} Refinement;

G_DEFINE_FINAL_TYPE (HunchMinehunterReplay, hunch_minehunter_replay, HUNCH_TYPE_REPLAY)

static HunchTurningPoint
find_turning_point (const HunchMineReviewStep *step)
{
  if (hunch_mine_review_step_is_mistake (step))
    return HUNCH_TURNING_POINT_MISTAKE;
  if (step->exploded)
    return HUNCH_TURNING_POINT_BAD_LUCK;

  return step->chance >= LONG_ODDS ? HUNCH_TURNING_POINT_GOOD_LUCK : HUNCH_TURNING_POINT_NONE;
}

static void
publish (HunchReplay *replay, const HunchMineReview *review)
{
  g_autofree HunchMoment *moments = g_new0 (HunchMoment, review->n_steps + 1);

  for (guint i = 0; i < review->n_steps; i++)
    moments[i] = (HunchMoment){
      .height = review->steps[i].chance,
      .turning_point = find_turning_point (&review->steps[i]),
      .n_moves_before = review->steps[i].n_moves_before,
    };
  moments[review->n_steps].n_moves_before = review->transcript->n_moves;

  hunch_replay_set_rating (replay, review->rating.skill, review->rating.luck);
  hunch_replay_set_moments (replay, moments, review->n_steps + 1, review->key_step);
}

static gpointer
refine (HunchJob *job, gconstpointer input, GError **error)
{
  const Refinement *refinement = input;

  return hunch_mine_review_refine (refinement->rough, refinement->first_step,
                                   hunch_job_get_cancellable (job), error);
}

static void
free_refinement (gpointer data)
{
  hunch_mine_review_unref (((Refinement *) data)->rough);
  g_free (data);
}

/* What is pending is worked out from the move in view onwards. */
static void
show_review (gpointer owner, gpointer review)
{
  static const HunchJobType type = { refine, show_review, free_refinement,
                                     (GDestroyNotify) hunch_mine_review_unref };
  g_autoptr (HunchMinehunterReplay) self = g_object_ref (owner);
  Refinement refinement;

  g_clear_pointer (&self->refining, hunch_job_abandon);
  g_clear_pointer (&self->review, hunch_mine_review_unref);
  self->review = review;
  publish (owner, review);
  if (self->review->n_pending == 0)
    return;

  refinement = (Refinement){ hunch_mine_review_ref (review), hunch_replay_get_position (owner) };
  self->refining = hunch_job_start (&type, g_memdup2 (&refinement, sizeof refinement), NULL, self);
}

static gpointer
review_game (HunchJob *job, gconstpointer transcript, GError **error)
{
  return hunch_mine_review_new ((HunchMineTranscript *) transcript, hunch_job_get_cancellable (job),
                                error);
}

static void
hunch_minehunter_replay_start (HunchReplay *replay)
{
  static const HunchJobType type = { review_game, show_review,
                                     (GDestroyNotify) hunch_mine_transcript_unref,
                                     (GDestroyNotify) hunch_mine_review_unref };
  HunchMinehunterGame *game = HUNCH_MINEHUNTER_GAME (hunch_replay_get_game (replay));

  hunch_replay_run_job (replay, &type, hunch_mine_transcript_new (game));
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

static gpointer
judge_last_move (HunchJob *job, gconstpointer input, GError **error)
{
  const HunchMineTranscript *transcript = input;
  HunchMineReviewStep step = { transcript->moves[transcript->n_moves - 1] };
  g_auto (HunchMineRerun) rerun = { 0 };

  hunch_mine_rerun_init (&rerun, transcript);
  hunch_mine_rerun_advance (&rerun, transcript->n_moves - 1);
  hunch_mine_review_step_judge (&step, &rerun.sight, HUNCH_SCRUTINY_FULL,
                                hunch_job_get_cancellable (job));
  g_clear_pointer (&step.deduction, hunch_deduction_unref);
  return g_memdup2 (&step, sizeof step);
}

static void
give_verdict (gpointer owner, gpointer result)
{
  g_autofree HunchMineReviewStep *step = result;

  hunch_replay_give_verdict (owner, !hunch_mine_review_step_is_mistake (step));
}

static gboolean
hunch_minehunter_replay_judge_retry (HunchReplay *replay,
                                     guint position,
                                     HunchGame *retry,
                                     gconstpointer move)
{
  static const HunchJobType type = { judge_last_move, give_verdict,
                                     (GDestroyNotify) hunch_mine_transcript_unref, g_free };
  HunchMineMoveKind kind = ((const HunchMineMove *) move)->kind;

  if (kind != HUNCH_MINE_MOVE_REVEAL && kind != HUNCH_MINE_MOVE_CHORD)
    return FALSE;

  hunch_replay_run_job (replay, &type, hunch_mine_transcript_new (HUNCH_MINEHUNTER_GAME (retry)));
  return TRUE;
}

const HunchMineReview *
hunch_minehunter_replay_get_review (HunchMinehunterReplay *self)
{
  return self->review;
}

const HunchMineReviewStep *
hunch_minehunter_replay_get_step (HunchMinehunterReplay *self)
{
  guint position = hunch_replay_get_position (HUNCH_REPLAY (self));

  if (!hunch_replay_get_ready (HUNCH_REPLAY (self)) || position == self->review->n_steps)
    return NULL;

  return &self->review->steps[position];
}

HunchFieldNotes *
hunch_minehunter_replay_dup_notes (HunchMinehunterReplay *self)
{
  const HunchMineReviewStep *step = hunch_minehunter_replay_get_step (self);
  HunchGame *before = hunch_replay_get_shown_game (HUNCH_REPLAY (self));
  g_autoptr (HunchPosition) position = NULL;
  HunchFieldNotes *notes;

  if (step == NULL)
    return NULL;

  position = hunch_minehunter_game_dup_position (HUNCH_MINEHUNTER_GAME (before));
  notes = hunch_field_notes_new (&position->size);
  hunch_field_notes_show_verdict (notes, step, position);
  return notes;
}

static void
hunch_minehunter_replay_finalize (GObject *object)
{
  HunchMinehunterReplay *self = HUNCH_MINEHUNTER_REPLAY (object);

  g_clear_pointer (&self->refining, hunch_job_abandon);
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
