#include "play/hunch-coach.h"

typedef struct
{
  HunchGame *game;
  HunchWorker *worker;
  gboolean open;
  guint step;
  gboolean has_more;
} HunchCoachPrivate;

enum
{
  PROP_GAME = 1,
  PROP_WORKER,
  PROP_OPEN,
  PROP_STEP,
  PROP_HAS_MORE,
  N_PROPS
};

enum
{
  ADVISED,
  CHANGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HunchCoach, hunch_coach, G_TYPE_OBJECT)

static inline HunchCoachPrivate *
private_of (HunchCoach *self)
{
  return hunch_coach_get_instance_private (self);
}

static void
set_state (HunchCoach *self, gboolean open, guint step, gboolean has_more)
{
  HunchCoachPrivate *priv = private_of (self);
  HunchCoachPrivate before = *priv;

  priv->open = open;
  priv->step = step;
  priv->has_more = has_more;
  if (open != before.open)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OPEN]);
  if (step != before.step)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STEP]);
  if (has_more != before.has_more)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_MORE]);
}

gboolean
hunch_coach_offers (HunchCoach *self, HunchHelp help)
{
  return HUNCH_COACH_GET_CLASS (self)->offers (self, help);
}

void
hunch_coach_give (HunchCoach *self, HunchHelp help)
{
  HUNCH_COACH_GET_CLASS (self)->give (self, help);
}

void
hunch_coach_run_job (HunchCoach *self, const HunchJobType *type, gpointer input)
{
  hunch_worker_run (private_of (self)->worker, type, input, self);
}

void
hunch_coach_show_step (HunchCoach *self, guint step, gboolean has_more)
{
  g_return_if_fail (step > 0);

  set_state (self, TRUE, step, has_more);
  hunch_coach_emit_changed (self);
  g_signal_emit (self, signals[ADVISED], 0);
}

static void
drop_advice (HunchCoach *self, gboolean stays_open)
{
  hunch_worker_cancel (private_of (self)->worker);
  if (!private_of (self)->open)
    return;

  HUNCH_COACH_GET_CLASS (self)->forget (self);
  set_state (self, stays_open, 0, TRUE);
  hunch_coach_emit_changed (self);
}

void
hunch_coach_start_over (HunchCoach *self)
{
  drop_advice (self, TRUE);
}

void
hunch_coach_close (HunchCoach *self)
{
  drop_advice (self, FALSE);
}

void
hunch_coach_emit_changed (HunchCoach *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
hunch_coach_get_open (HunchCoach *self)
{
  return private_of (self)->open;
}

guint
hunch_coach_get_step (HunchCoach *self)
{
  return private_of (self)->step;
}

HunchGame *
hunch_coach_get_game (HunchCoach *self)
{
  return private_of (self)->game;
}

static void
hunch_coach_finalize (GObject *object)
{
  HunchCoachPrivate *priv = private_of (HUNCH_COACH (object));

  g_object_unref (priv->worker);
  g_object_unref (priv->game);

  G_OBJECT_CLASS (hunch_coach_parent_class)->finalize (object);
}

static void
hunch_coach_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchCoachPrivate *priv = private_of (HUNCH_COACH (object));

  switch (prop_id)
    {
    case PROP_GAME:
      g_value_set_object (value, priv->game);
      break;
    case PROP_OPEN:
      g_value_set_boolean (value, priv->open);
      break;
    case PROP_STEP:
      g_value_set_uint (value, priv->step);
      break;
    case PROP_HAS_MORE:
      g_value_set_boolean (value, priv->has_more);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_coach_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  HunchCoachPrivate *priv = private_of (HUNCH_COACH (object));

  switch (prop_id)
    {
    case PROP_GAME:
      priv->game = g_value_dup_object (value);
      break;
    case PROP_WORKER:
      priv->worker = g_value_dup_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_coach_class_init (HunchCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags given = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->finalize = hunch_coach_finalize;
  object_class->get_property = hunch_coach_get_property;
  object_class->set_property = hunch_coach_set_property;

  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, HUNCH_TYPE_GAME, readable | given);
  properties[PROP_WORKER] = g_param_spec_object ("worker", NULL, NULL, HUNCH_TYPE_WORKER, given);
  properties[PROP_OPEN] = g_param_spec_boolean ("open", NULL, NULL, FALSE, readable);
  properties[PROP_STEP] = g_param_spec_uint ("step", NULL, NULL, 0, G_MAXUINT, 0, readable);
  properties[PROP_HAS_MORE] = g_param_spec_boolean ("has-more", NULL, NULL, TRUE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[ADVISED] = g_signal_new ("advised", HUNCH_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", HUNCH_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
hunch_coach_init (HunchCoach *self)
{
  private_of (self)->has_more = TRUE;
}
