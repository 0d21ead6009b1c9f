#include "play/hunch-playback.h"

#include <math.h>

#define SLOWEST 0.5
#define FASTEST 8.0
/* Often enough for a clock that shows hundredths to look as if it runs. */
#define LONGEST_SLEEP_MS 50
/* Lets the board show the last move before the review has it back. */
#define LINGER_MS 1200

struct _HunchPlayback
{
  GObject parent_instance;

  HunchReplay *replay;
  HunchGame *game;
  double speed;

  /* Has the moves up to the time. NULL after a jump, until it is needed. */
  HunchGame *copy;
  /* The game's clock, as of the monotonic time of the last tick. */
  double time_ms;
  gint64 ticked_us;
  guint tick_source;
  gboolean playing;

  /* Neither the player nor the playback has moved the review yet. */
  gboolean is_untouched;
  gboolean is_moving_replay;
};

enum
{
  PROP_PLAYING = 1,
  PROP_SPEED,
  PROP_TIME,
  PROP_SHOWN_GAME,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (HunchPlayback, hunch_playback, G_TYPE_OBJECT)

static guint
count_moves_in_review (HunchPlayback *self)
{
  return hunch_game_get_n_moves (hunch_replay_get_shown_game (self->replay));
}

static gboolean
is_review_at_end (HunchPlayback *self)
{
  return hunch_replay_get_position (self->replay) + 1 ==
         hunch_replay_get_n_positions (self->replay);
}

static void
move_replay (HunchPlayback *self, guint position)
{
  self->is_moving_replay = TRUE;
  hunch_replay_set_position (self->replay, position);
  self->is_moving_replay = FALSE;
}

/* To the first position that has all the moves made so far. Each position is costly to build, so
 * those that are sure to lack some are skipped. */
static void
bring_replay_along (HunchPlayback *self)
{
  guint n_moves = hunch_game_get_n_moves (self->copy);

  while (count_moves_in_review (self) < n_moves && !is_review_at_end (self))
    {
      const HunchMoment *moments = hunch_replay_get_moments (self->replay);
      guint position = hunch_replay_get_position (self->replay) + 1;

      while (position + 1 < hunch_replay_get_n_positions (self->replay) &&
             moments[position].n_moves_before + 1 < n_moves)
        position++;
      move_replay (self, position);
    }
}

/* After the last move, the time at which the playback ends. */
static double
get_time_of_next_move (HunchPlayback *self)
{
  guint next = hunch_game_get_n_moves (self->copy);

  if (next < hunch_game_get_n_moves (self->game))
    return (double) hunch_game_get_move_time (self->game, next);

  return (double) hunch_game_get_elapsed_ms (self->game) + LINGER_MS * self->speed;
}

static void
run_clock (HunchPlayback *self)
{
  gint64 now_us = g_get_monotonic_time ();

  self->time_ms += (double) (now_us - self->ticked_us) / G_TIME_SPAN_MILLISECOND * self->speed;
  self->ticked_us = now_us;
}

static void tick (gpointer data);

static void
schedule_tick (HunchPlayback *self)
{
  double wait_ms = ceil ((get_time_of_next_move (self) - self->time_ms) / self->speed);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  self->tick_source = g_timeout_add_once ((guint) CLAMP (wait_ms, 0, LONGEST_SLEEP_MS), tick, self);
}

static void
tick (gpointer data)
{
  HunchPlayback *self = data;
  guint n_moves = hunch_game_get_n_moves (self->game);

  self->tick_source = 0;
  run_clock (self);
  while (hunch_game_get_n_moves (self->copy) < n_moves &&
         get_time_of_next_move (self) <= self->time_ms)
    hunch_game_repeat_next_move (self->copy, self->game);

  bring_replay_along (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TIME]);
  if (get_time_of_next_move (self) <= self->time_ms)
    hunch_playback_set_playing (self, FALSE);
  else
    schedule_tick (self);
}

static void
start_clock (HunchPlayback *self)
{
  if (self->copy == NULL)
    self->copy = hunch_game_replay (self->game, count_moves_in_review (self));

  self->ticked_us = g_get_monotonic_time ();
  schedule_tick (self);
}

static void
rewind_to_start (HunchPlayback *self)
{
  move_replay (self, 0);
  g_clear_object (&self->copy);
  self->copy = hunch_game_replay (self->game, 0);
  self->time_ms = 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TIME]);
}

static void
follow_replay (HunchPlayback *self)
{
  guint n_moves = count_moves_in_review (self);

  if (self->is_moving_replay || !hunch_playback_is_possible (self))
    return;

  self->is_untouched = FALSE;
  self->time_ms = n_moves > 0 ? (double) hunch_game_get_move_time (self->game, n_moves - 1) : 0;
  g_clear_object (&self->copy);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TIME]);
  if (self->playing)
    {
      start_clock (self);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN_GAME]);
    }
}

static void
note_opening (HunchPlayback *self)
{
  self->is_untouched = TRUE;
}

gboolean
hunch_playback_is_possible (HunchPlayback *self)
{
  /* Moves without a time come first. */
  return hunch_replay_get_ready (self->replay) && hunch_game_get_n_moves (self->game) > 0 &&
         hunch_game_get_move_time (self->game, 0) != HUNCH_NO_TIME;
}

gboolean
hunch_playback_get_playing (HunchPlayback *self)
{
  return self->playing;
}

void
hunch_playback_set_playing (HunchPlayback *self, gboolean playing)
{
  if (playing == self->playing)
    return;

  g_return_if_fail (hunch_playback_is_possible (self));

  if (playing && (self->is_untouched || is_review_at_end (self)))
    rewind_to_start (self);

  self->is_untouched = FALSE;
  self->playing = playing;
  if (playing)
    start_clock (self);
  else
    g_clear_handle_id (&self->tick_source, g_source_remove);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN_GAME]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

double
hunch_playback_get_speed (HunchPlayback *self)
{
  return self->speed;
}

void
hunch_playback_change_speed (HunchPlayback *self)
{
  if (self->playing)
    run_clock (self);

  self->speed = self->speed < FASTEST ? 2 * self->speed : SLOWEST;
  if (self->playing)
    schedule_tick (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

guint64
hunch_playback_get_time (HunchPlayback *self)
{
  return MIN ((guint64) self->time_ms, hunch_game_get_elapsed_ms (self->game));
}

HunchGame *
hunch_playback_get_shown_game (HunchPlayback *self)
{
  return self->playing ? self->copy : NULL;
}

static void
hunch_playback_finalize (GObject *object)
{
  HunchPlayback *self = HUNCH_PLAYBACK (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->copy);
  g_object_unref (self->replay);

  G_OBJECT_CLASS (hunch_playback_parent_class)->finalize (object);
}

static void
hunch_playback_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchPlayback *self = HUNCH_PLAYBACK (object);

  switch (prop_id)
    {
    case PROP_PLAYING:
      g_value_set_boolean (value, self->playing);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_TIME:
      g_value_set_uint64 (value, hunch_playback_get_time (self));
      break;
    case PROP_SHOWN_GAME:
      g_value_set_object (value, hunch_playback_get_shown_game (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_playback_class_init (HunchPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = hunch_playback_finalize;
  object_class->get_property = hunch_playback_get_property;

  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, readable);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, SLOWEST, FASTEST, 1, readable);
  properties[PROP_TIME] = g_param_spec_uint64 ("time", NULL, NULL, 0, G_MAXUINT64, 0, readable);
  properties[PROP_SHOWN_GAME] =
      g_param_spec_object ("shown-game", NULL, NULL, HUNCH_TYPE_GAME, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_playback_init (HunchPlayback *self)
{
  self->speed = 1;
}

HunchPlayback *
hunch_playback_new (HunchReplay *replay)
{
  HunchPlayback *self = g_object_new (HUNCH_TYPE_PLAYBACK, NULL);

  self->replay = g_object_ref (replay);
  self->game = hunch_replay_get_game (replay);
  g_signal_connect_object (replay, "notify::position", G_CALLBACK (follow_replay), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (replay, "notify::ready", G_CALLBACK (note_opening), self,
                           G_CONNECT_SWAPPED);
  return self;
}
