#include "play/hunch-practice.h"

struct _HunchPractice
{
  GObject parent_instance;

  HunchReplay *replay;
  guint position;
  HunchGame *game;
  /* Only the first move that could mend the mistake is judged. */
  gboolean has_answered;
  HunchPracticeResult result;
};

static GParamSpec *result_property;

G_DEFINE_FINAL_TYPE (HunchPractice, hunch_practice, G_TYPE_OBJECT)

static void
on_played (HunchPractice *self, gconstpointer move)
{
  if (!self->has_answered)
    self->has_answered = hunch_replay_judge_retry (self->replay, self->position, self->game, move);
}

static void
on_judged (HunchPractice *self, gboolean better)
{
  if (self->result != HUNCH_PRACTICE_TRYING)
    return;

  self->result = better ? HUNCH_PRACTICE_BETTER : HUNCH_PRACTICE_NOT_BETTER;
  g_object_notify_by_pspec (G_OBJECT (self), result_property);
}

static void
hunch_practice_finalize (GObject *object)
{
  HunchPractice *self = HUNCH_PRACTICE (object);

  g_object_unref (self->game);
  g_object_unref (self->replay);

  G_OBJECT_CLASS (hunch_practice_parent_class)->finalize (object);
}

static void
hunch_practice_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, HUNCH_PRACTICE (object)->result);
}

static void
hunch_practice_class_init (HunchPracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = hunch_practice_finalize;
  object_class->get_property = hunch_practice_get_property;

  result_property = g_param_spec_uint ("result", NULL, NULL, 0, HUNCH_PRACTICE_NOT_BETTER, 0,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, result_property);
}

static void
hunch_practice_init (HunchPractice *self)
{
}

HunchPractice *
hunch_practice_new (HunchReplay *replay, guint position)
{
  const HunchMoment *moments = hunch_replay_get_moments (replay);
  HunchPractice *self;

  g_return_val_if_fail (position < hunch_replay_get_n_positions (replay), NULL);

  self = g_object_new (HUNCH_TYPE_PRACTICE, NULL);
  self->replay = g_object_ref (replay);
  self->position = position;
  self->game = hunch_game_replay (hunch_replay_get_game (replay), moments[position].n_moves_before);
  hunch_game_set_origin (self->game, HUNCH_ORIGIN_PRACTICE);
  hunch_game_mark_retry (self->game);

  g_signal_connect_object (self->game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (replay, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  return self;
}

HunchPractice *
hunch_practice_new_like (HunchPractice *other)
{
  return hunch_practice_new (other->replay, other->position);
}

HunchGame *
hunch_practice_get_game (HunchPractice *self)
{
  return self->game;
}

HunchPracticeResult
hunch_practice_get_result (HunchPractice *self)
{
  return self->result;
}
