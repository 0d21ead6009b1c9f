#include "play/hunch-replay.h"

#define HIGHEST_RATING 99

typedef struct
{
  HunchGame *game;
  HunchWorker *worker;

  /* Of HunchMoment. Empty until the replay is ready. */
  GArray *moments;
  guint position;
  HunchGame *shown_game;
  int skill;
  int luck;
} HunchReplayPrivate;

enum
{
  PROP_GAME = 1,
  PROP_WORKER,
  PROP_POSITION,
  PROP_N_POSITIONS,
  PROP_READY,
  PROP_SHOWN_GAME,
  PROP_SKILL,
  PROP_LUCK,
  N_PROPS
};

enum
{
  CHANGED,
  JUDGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HunchReplay, hunch_replay, G_TYPE_OBJECT)

static inline HunchReplayPrivate *
private_of (HunchReplay *self)
{
  return hunch_replay_get_instance_private (self);
}

void
hunch_replay_start (HunchReplay *self)
{
  HUNCH_REPLAY_GET_CLASS (self)->start (self);
}

gboolean
hunch_replay_get_ready (HunchReplay *self)
{
  return private_of (self)->moments->len > 0;
}

HunchGame *
hunch_replay_get_game (HunchReplay *self)
{
  return private_of (self)->game;
}

HunchGame *
hunch_replay_get_shown_game (HunchReplay *self)
{
  HunchReplayPrivate *priv = private_of (self);

  return priv->shown_game != NULL ? priv->shown_game : priv->game;
}

guint
hunch_replay_get_n_positions (HunchReplay *self)
{
  return private_of (self)->moments->len;
}

const HunchMoment *
hunch_replay_get_moments (HunchReplay *self)
{
  return (const HunchMoment *) private_of (self)->moments->data;
}

int
hunch_replay_get_skill (HunchReplay *self)
{
  return private_of (self)->skill;
}

int
hunch_replay_get_luck (HunchReplay *self)
{
  return private_of (self)->luck;
}

guint
hunch_replay_get_position (HunchReplay *self)
{
  return private_of (self)->position;
}

static void
show_position (HunchReplay *self, guint position)
{
  HunchReplayPrivate *priv = private_of (self);
  g_autoptr (HunchGame) game = HUNCH_REPLAY_GET_CLASS (self)->build_position (self, position);

  priv->position = position;
  if (g_set_object (&priv->shown_game, game))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN_GAME]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
}

void
hunch_replay_set_position (HunchReplay *self, gint64 position)
{
  HunchReplayPrivate *priv = private_of (self);

  position = CLAMP (position, 0, (gint64) priv->moments->len - 1);
  if (!hunch_replay_get_ready (self) || position == priv->position)
    return;

  show_position (self, (guint) position);
  g_signal_emit (self, signals[CHANGED], 0);
}

static gboolean
is_mistake (HunchReplay *self, guint position)
{
  GArray *moments = private_of (self)->moments;

  return position < moments->len && g_array_index (moments, HunchMoment, position).turning_point ==
                                        HUNCH_TURNING_POINT_MISTAKE;
}

int
hunch_replay_find_mistake (HunchReplay *self, int direction)
{
  HunchReplayPrivate *priv = private_of (self);

  for (int i = (int) priv->position + direction; i >= 0 && i < (int) priv->moments->len;
       i += direction)
    if (is_mistake (self, i))
      return i;

  return -1;
}

gboolean
hunch_replay_is_at_mistake (HunchReplay *self)
{
  return is_mistake (self, private_of (self)->position);
}

gboolean
hunch_replay_judge_retry (HunchReplay *self, guint position, HunchGame *retry, gconstpointer move)
{
  return HUNCH_REPLAY_GET_CLASS (self)->judge_retry (self, position, retry, move);
}

void
hunch_replay_run_job (HunchReplay *self, const HunchJobType *type, gpointer input)
{
  hunch_worker_run (private_of (self)->worker, type, input, self);
}

void
hunch_replay_set_moments (HunchReplay *self,
                          const HunchMoment *moments,
                          guint n_positions,
                          guint opening_position)
{
  HunchReplayPrivate *priv = private_of (self);
  gboolean was_ready = hunch_replay_get_ready (self);

  g_return_if_fail (n_positions >= priv->moments->len && opening_position < n_positions);

  g_array_set_size (priv->moments, 0);
  g_array_append_vals (priv->moments, moments, n_positions);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_POSITIONS]);
  if (!was_ready)
    {
      show_position (self, opening_position);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_READY]);
    }

  g_signal_emit (self, signals[CHANGED], 0);
}

void
hunch_replay_set_rating (HunchReplay *self, int skill, int luck)
{
  private_of (self)->skill = skill;
  private_of (self)->luck = luck;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SKILL]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LUCK]);
}

void
hunch_replay_give_verdict (HunchReplay *self, gboolean better)
{
  g_signal_emit (self, signals[JUDGED], 0, better);
}

static void
hunch_replay_finalize (GObject *object)
{
  HunchReplayPrivate *priv = private_of (HUNCH_REPLAY (object));

  g_object_unref (priv->worker);
  g_object_unref (priv->game);
  g_clear_object (&priv->shown_game);
  g_array_unref (priv->moments);

  G_OBJECT_CLASS (hunch_replay_parent_class)->finalize (object);
}

static void
hunch_replay_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchReplay *self = HUNCH_REPLAY (object);
  HunchReplayPrivate *priv = private_of (self);

  switch (prop_id)
    {
    case PROP_GAME:
      g_value_set_object (value, priv->game);
      break;
    case PROP_POSITION:
      g_value_set_uint (value, priv->position);
      break;
    case PROP_N_POSITIONS:
      g_value_set_uint (value, priv->moments->len);
      break;
    case PROP_READY:
      g_value_set_boolean (value, hunch_replay_get_ready (self));
      break;
    case PROP_SHOWN_GAME:
      g_value_set_object (value, hunch_replay_get_shown_game (self));
      break;
    case PROP_SKILL:
      g_value_set_int (value, priv->skill);
      break;
    case PROP_LUCK:
      g_value_set_int (value, priv->luck);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_replay_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  HunchReplay *self = HUNCH_REPLAY (object);

  switch (prop_id)
    {
    case PROP_GAME:
      private_of (self)->game = g_value_dup_object (value);
      break;
    case PROP_WORKER:
      private_of (self)->worker = g_value_dup_object (value);
      break;
    case PROP_POSITION:
      hunch_replay_set_position (self, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_replay_class_init (HunchReplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  const GParamFlags given = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->finalize = hunch_replay_finalize;
  object_class->get_property = hunch_replay_get_property;
  object_class->set_property = hunch_replay_set_property;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, HUNCH_TYPE_GAME, readable | given);
  properties[PROP_WORKER] = g_param_spec_object ("worker", NULL, NULL, HUNCH_TYPE_WORKER, given);
  properties[PROP_POSITION] = g_param_spec_uint ("position", NULL, NULL, 0, G_MAXUINT, 0, writable);
  properties[PROP_N_POSITIONS] =
      g_param_spec_uint ("n-positions", NULL, NULL, 0, G_MAXUINT, 0, readable);
  properties[PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, FALSE, readable);
  properties[PROP_SHOWN_GAME] =
      g_param_spec_object ("shown-game", NULL, NULL, HUNCH_TYPE_GAME, readable);
  properties[PROP_SKILL] = g_param_spec_int ("skill", NULL, NULL, HUNCH_UNRATED, HIGHEST_RATING,
                                             HUNCH_UNRATED, readable);
  properties[PROP_LUCK] =
      g_param_spec_int ("luck", NULL, NULL, HUNCH_UNRATED, HIGHEST_RATING, HUNCH_UNRATED, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", HUNCH_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[JUDGED] = g_signal_new ("judged", HUNCH_TYPE_REPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
hunch_replay_init (HunchReplay *self)
{
  HunchReplayPrivate *priv = private_of (self);

  priv->moments = g_array_new (FALSE, FALSE, sizeof (HunchMoment));
  priv->skill = HUNCH_UNRATED;
  priv->luck = HUNCH_UNRATED;
}
