#include "core/hunch-game.h"

typedef struct
{
  char *id;
  char *day;
  char *level;
  HunchLessonPlace lesson_place;
  HunchOrigin origin;
  HunchGameState state;
  gboolean paused;
  gboolean attended;
  gboolean assisted;
  gboolean retry;
  /* Of guint64. */
  GArray *move_times;

  gboolean clock_running;
  gint64 clock_started_us;
  gint64 banked_us;
} HunchGamePrivate;

enum
{
  PROP_STATE = 1,
  PROP_OVER,
  PROP_PAUSED,
  PROP_ATTENDED,
  PROP_CLOCK_RUNNING,
  PROP_ASSISTED,
  PROP_RANKED,
  N_PROPS
};

enum
{
  PROPOSED,
  PLAYED,
  CHANGED,
  FINISHED,
  REFUSED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE (HunchGameState,
                    hunch_game_state,
                    G_DEFINE_ENUM_VALUE (HUNCH_GAME_STATE_READY, "ready"),
                    G_DEFINE_ENUM_VALUE (HUNCH_GAME_STATE_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (HUNCH_GAME_STATE_WON, "won"),
                    G_DEFINE_ENUM_VALUE (HUNCH_GAME_STATE_LOST, "lost"))

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HunchGame, hunch_game, G_TYPE_OBJECT)

static inline HunchGamePrivate *
private_of (HunchGame *self)
{
  return hunch_game_get_instance_private (self);
}

static gint64
elapsed_us (const HunchGamePrivate *priv)
{
  if (!priv->clock_running)
    return priv->banked_us;

  return priv->banked_us + g_get_monotonic_time () - priv->clock_started_us;
}

static void
update_clock (HunchGame *self)
{
  HunchGamePrivate *priv = private_of (self);
  gboolean running = priv->state == HUNCH_GAME_STATE_PLAYING && priv->attended && !priv->paused;

  if (running == priv->clock_running)
    return;

  priv->banked_us = elapsed_us (priv);
  priv->clock_started_us = g_get_monotonic_time ();
  priv->clock_running = running;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CLOCK_RUNNING]);
}

static void
hunch_game_finalize (GObject *object)
{
  HunchGamePrivate *priv = private_of (HUNCH_GAME (object));

  g_free (priv->id);
  g_free (priv->day);
  g_free (priv->level);
  g_array_unref (priv->move_times);

  G_OBJECT_CLASS (hunch_game_parent_class)->finalize (object);
}

static void
hunch_game_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchGame *self = HUNCH_GAME (object);
  HunchGamePrivate *priv = private_of (self);

  switch (prop_id)
    {
    case PROP_STATE:
      g_value_set_enum (value, priv->state);
      break;
    case PROP_OVER:
      g_value_set_boolean (value, hunch_game_is_over (self));
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, priv->paused);
      break;
    case PROP_ATTENDED:
      g_value_set_boolean (value, priv->attended);
      break;
    case PROP_CLOCK_RUNNING:
      g_value_set_boolean (value, priv->clock_running);
      break;
    case PROP_RANKED:
      g_value_set_boolean (value, hunch_game_is_ranked (self));
      break;
    case PROP_ASSISTED:
      g_value_set_boolean (value, priv->assisted);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_game_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  HunchGame *self = HUNCH_GAME (object);

  switch (prop_id)
    {
    case PROP_PAUSED:
      hunch_game_set_paused (self, g_value_get_boolean (value));
      break;
    case PROP_ATTENDED:
      hunch_game_set_attended (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_game_class_init (HunchGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->finalize = hunch_game_finalize;
  object_class->get_property = hunch_game_get_property;
  object_class->set_property = hunch_game_set_property;

  properties[PROP_STATE] = g_param_spec_enum ("state", NULL, NULL, HUNCH_TYPE_GAME_STATE,
                                              HUNCH_GAME_STATE_READY, readable);
  properties[PROP_OVER] = g_param_spec_boolean ("over", NULL, NULL, FALSE, readable);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, writable);
  properties[PROP_ATTENDED] = g_param_spec_boolean ("attended", NULL, NULL, FALSE, writable);
  properties[PROP_CLOCK_RUNNING] =
      g_param_spec_boolean ("clock-running", NULL, NULL, FALSE, readable);
  properties[PROP_ASSISTED] = g_param_spec_boolean ("assisted", NULL, NULL, FALSE, readable);
  properties[PROP_RANKED] = g_param_spec_boolean ("ranked", NULL, NULL, TRUE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[PROPOSED] = g_signal_new ("proposed", HUNCH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0,
                                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN,
                                    1, G_TYPE_POINTER);
  signals[PLAYED] = g_signal_new ("played", HUNCH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_UINT);
  signals[REFUSED] = g_signal_new ("refused", HUNCH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[CHANGED] = g_signal_new ("changed", HUNCH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new ("finished", HUNCH_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
hunch_game_init (HunchGame *self)
{
  private_of (self)->id = g_uuid_string_random ();
  private_of (self)->move_times = g_array_new (FALSE, FALSE, sizeof (guint64));
}

static void
replace_string (char **slot, const char *text)
{
  char *copy = g_strdup (text);

  g_free (*slot);
  *slot = copy;
}

const char *
hunch_game_get_id (HunchGame *self)
{
  return private_of (self)->id;
}

void
hunch_game_set_id (HunchGame *self, const char *id)
{
  g_return_if_fail (id != NULL);

  replace_string (&private_of (self)->id, id);
}

HunchOrigin
hunch_game_get_origin (HunchGame *self)
{
  return private_of (self)->origin;
}

void
hunch_game_set_origin (HunchGame *self, HunchOrigin origin)
{
  private_of (self)->origin = origin;
}

const char *
hunch_game_get_day (HunchGame *self)
{
  return private_of (self)->day;
}

void
hunch_game_set_day (HunchGame *self, const char *day)
{
  replace_string (&private_of (self)->day, day);
}

const char *
hunch_game_get_level (HunchGame *self)
{
  return private_of (self)->level;
}

void
hunch_game_set_level (HunchGame *self, const char *id)
{
  private_of (self)->origin = HUNCH_ORIGIN_LEVEL;
  replace_string (&private_of (self)->level, id);
}

HunchLessonPlace
hunch_game_get_lesson_place (HunchGame *self)
{
  return private_of (self)->lesson_place;
}

void
hunch_game_set_lesson_place (HunchGame *self, HunchLessonPlace place)
{
  private_of (self)->lesson_place = place;
  g_signal_emit (self, signals[CHANGED], 0);
}

HunchGameState
hunch_game_get_state (HunchGame *self)
{
  return private_of (self)->state;
}

gboolean
hunch_game_is_over (HunchGame *self)
{
  HunchGameState state = hunch_game_get_state (self);

  return state == HUNCH_GAME_STATE_WON || state == HUNCH_GAME_STATE_LOST;
}

void
hunch_game_give_up (HunchGame *self)
{
  g_return_if_fail (HUNCH_IS_GAME (self));

  if (hunch_game_is_over (self))
    return;

  hunch_game_set_paused (self, FALSE);
  HUNCH_GAME_GET_CLASS (self)->give_up (self);
}

gboolean
hunch_game_get_paused (HunchGame *self)
{
  return private_of (self)->paused;
}

void
hunch_game_set_paused (HunchGame *self, gboolean paused)
{
  HunchGamePrivate *priv = private_of (self);

  paused = paused && !hunch_game_is_over (self);
  if (priv->paused == paused)
    return;

  priv->paused = paused;
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
hunch_game_set_attended (HunchGame *self, gboolean attended)
{
  HunchGamePrivate *priv = private_of (self);

  if (priv->attended == !!attended)
    return;

  priv->attended = !!attended;
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ATTENDED]);
}

gboolean
hunch_game_get_clock_running (HunchGame *self)
{
  return private_of (self)->clock_running;
}

guint64
hunch_game_get_elapsed_ms (HunchGame *self)
{
  return elapsed_us (private_of (self)) / G_TIME_SPAN_MILLISECOND;
}

void
hunch_game_set_elapsed_ms (HunchGame *self, guint64 elapsed_ms)
{
  HunchGamePrivate *priv = private_of (self);

  g_return_if_fail (elapsed_ms <= G_MAXINT64 / 2 / G_TIME_SPAN_MILLISECOND);

  priv->banked_us = (gint64) elapsed_ms * G_TIME_SPAN_MILLISECOND;
  priv->clock_started_us = g_get_monotonic_time ();
}

gboolean
hunch_game_get_assisted (HunchGame *self)
{
  return private_of (self)->assisted;
}

static void
leave_ranking (HunchGame *self, gboolean *reason, GParamSpec *property)
{
  gboolean was_ranked = hunch_game_is_ranked (self);

  if (*reason)
    return;

  *reason = TRUE;
  if (property != NULL)
    g_object_notify_by_pspec (G_OBJECT (self), property);
  if (was_ranked)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RANKED]);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
hunch_game_mark_assisted (HunchGame *self)
{
  leave_ranking (self, &private_of (self)->assisted, properties[PROP_ASSISTED]);
}

gboolean
hunch_game_get_retry (HunchGame *self)
{
  return private_of (self)->retry;
}

void
hunch_game_mark_retry (HunchGame *self)
{
  leave_ranking (self, &private_of (self)->retry, NULL);
}

gboolean
hunch_game_is_ranked (HunchGame *self)
{
  HunchGamePrivate *priv = private_of (self);

  return !priv->assisted && !priv->retry;
}

gboolean
hunch_game_is_untouched (HunchGame *self)
{
  return hunch_game_get_state (self) == HUNCH_GAME_STATE_READY && !hunch_game_get_assisted (self) &&
         hunch_game_get_lesson_place (self).position == 0;
}

guint
hunch_game_get_n_moves (HunchGame *self)
{
  return private_of (self)->move_times->len;
}

guint64
hunch_game_get_move_time (HunchGame *self, guint move)
{
  g_return_val_if_fail (move < hunch_game_get_n_moves (self), HUNCH_NO_TIME);

  return g_array_index (private_of (self)->move_times, guint64, move);
}

void
hunch_game_set_move_time (HunchGame *self, guint move, guint64 time_ms)
{
  g_return_if_fail (move < hunch_game_get_n_moves (self));

  g_array_index (private_of (self)->move_times, guint64, move) = time_ms;
}

HunchGame *
hunch_game_replay (HunchGame *self, guint n_moves)
{
  HunchGame *replay;

  g_return_val_if_fail (n_moves <= hunch_game_get_n_moves (self), NULL);

  replay = HUNCH_GAME_GET_CLASS (self)->replay (self, n_moves);
  for (guint move = 0; move < n_moves; move++)
    hunch_game_set_move_time (replay, move, hunch_game_get_move_time (self, move));
  if (n_moves > 0 && hunch_game_get_move_time (self, n_moves - 1) != HUNCH_NO_TIME)
    hunch_game_set_elapsed_ms (replay, hunch_game_get_move_time (self, n_moves - 1));

  return replay;
}

gboolean
hunch_game_propose (HunchGame *self, gconstpointer move)
{
  gboolean is_held_back = FALSE;

  g_signal_emit (self, signals[PROPOSED], 0, move, &is_held_back);
  return !is_held_back;
}

void
hunch_game_repeat_next_move (HunchGame *self, HunchGame *original)
{
  guint index = hunch_game_get_n_moves (self);

  g_return_if_fail (hunch_game_get_move_time (original, index) != HUNCH_NO_TIME);

  hunch_game_set_elapsed_ms (self, hunch_game_get_move_time (original, index));
  HUNCH_GAME_GET_CLASS (self)->repeat_move (self, original, index);
}

void
hunch_game_time_move (HunchGame *self)
{
  guint64 now = hunch_game_get_elapsed_ms (self);

  g_array_append_val (private_of (self)->move_times, now);
}

void
hunch_game_forget_move (HunchGame *self)
{
  g_array_set_size (private_of (self)->move_times, hunch_game_get_n_moves (self) - 1);
}

void
hunch_game_refuse (HunchGame *self, guint result)
{
  g_signal_emit (self, signals[REFUSED], 0, result);
}

void
hunch_game_commit (HunchGame *self, HunchGameState state)
{
  hunch_game_commit_move (self, state, NULL, 0);
}

void
hunch_game_commit_move (HunchGame *self, HunchGameState state, gconstpointer move, guint amount)
{
  HunchGamePrivate *priv = private_of (self);
  gboolean was_over = hunch_game_is_over (self);
  gboolean ends;

  g_return_if_fail (!was_over || state == priv->state);

  if (state != priv->state)
    {
      priv->state = state;
      update_clock (self);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
    }

  ends = !was_over && hunch_game_is_over (self);
  if (ends)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_OVER]);

  if (move != NULL)
    g_signal_emit (self, signals[PLAYED], 0, move, amount);
  g_signal_emit (self, signals[CHANGED], 0);
  if (ends)
    g_signal_emit (self, signals[FINISHED], 0);
}
