#include "play/hunch-judge.h"

typedef struct
{
  HunchGame *game;
  char *topic;
  char *goal;
  gboolean alone;
  HunchVerdict verdict;
} HunchJudgePrivate;

enum
{
  PROP_GAME = 1,
  PROP_TOPIC,
  PROP_GOAL,
  PROP_ALONE,
  N_PROPS
};

static guint ruled_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HunchJudge, hunch_judge, G_TYPE_OBJECT)

static inline HunchJudgePrivate *
private_of (HunchJudge *self)
{
  return hunch_judge_get_instance_private (self);
}

static void
hunch_judge_constructed (GObject *object)
{
  HunchJudgeClass *klass = HUNCH_JUDGE_GET_CLASS (object);
  HunchGame *game = private_of (HUNCH_JUDGE (object))->game;
  /* Last, so that all others have heard of a move before it wins the game. */
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  G_OBJECT_CLASS (hunch_judge_parent_class)->constructed (object);

  if (klass->hold_back != NULL)
    g_signal_connect_object (game, "proposed", G_CALLBACK (klass->hold_back), object, flags);
  if (klass->played != NULL)
    g_signal_connect_object (game, "played", G_CALLBACK (klass->played), object, flags);
}

static void
hunch_judge_finalize (GObject *object)
{
  HunchJudgePrivate *priv = private_of (HUNCH_JUDGE (object));

  g_object_unref (priv->game);
  g_free (priv->topic);
  g_free (priv->goal);

  G_OBJECT_CLASS (hunch_judge_parent_class)->finalize (object);
}

static void
hunch_judge_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  HunchJudgePrivate *priv = private_of (HUNCH_JUDGE (object));

  switch (prop_id)
    {
    case PROP_GAME:
      priv->game = g_value_dup_object (value);
      break;
    case PROP_TOPIC:
      priv->topic = g_value_dup_string (value);
      break;
    case PROP_GOAL:
      priv->goal = g_value_dup_string (value);
      break;
    case PROP_ALONE:
      priv->alone = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_judge_class_init (HunchJudgeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_GAME] = g_param_spec_object ("game", NULL, NULL, HUNCH_TYPE_GAME, flags),
    [PROP_TOPIC] = g_param_spec_string ("topic", NULL, NULL, NULL, flags),
    [PROP_GOAL] = g_param_spec_string ("goal", NULL, NULL, NULL, flags),
    [PROP_ALONE] = g_param_spec_boolean ("alone", NULL, NULL, FALSE, flags),
  };

  object_class->constructed = hunch_judge_constructed;
  object_class->finalize = hunch_judge_finalize;
  object_class->set_property = hunch_judge_set_property;

  for (guint id = PROP_GAME; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);

  ruled_signal = g_signal_new ("ruled", HUNCH_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
hunch_judge_init (HunchJudge *self)
{
}

HunchGame *
hunch_judge_get_game (HunchJudge *self)
{
  return private_of (self)->game;
}

const char *
hunch_judge_get_topic (HunchJudge *self)
{
  return private_of (self)->topic;
}

const char *
hunch_judge_get_goal (HunchJudge *self)
{
  return private_of (self)->goal;
}

gboolean
hunch_judge_get_alone (HunchJudge *self)
{
  return private_of (self)->alone;
}

HunchVerdict
hunch_judge_get_verdict (HunchJudge *self)
{
  return private_of (self)->verdict;
}

void
hunch_judge_rule (HunchJudge *self, HunchVerdict verdict)
{
  HunchGame *game = hunch_judge_get_game (self);
  HunchLessonPlace place = hunch_game_get_lesson_place (game);

  private_of (self)->verdict = verdict;
  if (verdict == HUNCH_VERDICT_WRONG && hunch_judge_get_alone (self))
    {
      place.n_slips++;
      hunch_game_set_lesson_place (game, place);
    }

  g_signal_emit (self, ruled_signal, 0);
  if (verdict == HUNCH_VERDICT_SOLVED && !hunch_game_is_over (game))
    hunch_game_commit (game, HUNCH_GAME_STATE_WON);
}
