#include "ui/feedback/hunch-soundtrack.h"

#include "play/hunch-standing.h"
#include "ui/feedback/hunch-mastermind-sounds.h"
#include "ui/feedback/hunch-minehunter-sounds.h"
#include "ui/feedback/hunch-speaker.h"

/* Copies of a sound that start closer together than this are heard as one, only louder. */
#define SHORTEST_REPEAT (25 * G_TIME_SPAN_MILLISECOND)
/* As the tune of the win dies away. */
#define NEW_BEST_DELAY_MS 1500

struct _HunchSoundtrack
{
  GObject parent_instance;

  GAction *sound_switch;
  GSignalGroup *session_signals;
  GSignalGroup *game_signals;
  GSignalGroup *judge_signals;
  /* One for each game, so that one which has been left is heard no more. */
  HunchSequencer *sequencer;
  GQuark last_sound;
  gint64 last_time;
};

G_DEFINE_FINAL_TYPE (HunchSoundtrack, hunch_soundtrack, G_TYPE_OBJECT)

static void
play (HunchSoundtrack *self, const char *sound)
{
  g_autoptr (GVariant) is_on = g_action_get_state (self->sound_switch);
  gint64 now = g_get_monotonic_time ();
  GQuark quark = g_quark_from_string (sound);

  if (!g_variant_get_boolean (is_on) ||
      (quark == self->last_sound && now - self->last_time < SHORTEST_REPEAT))
    return;

  self->last_sound = quark;
  self->last_time = now;
  hunch_speaker_play (sound);
}

static void
on_switched (HunchSoundtrack *self)
{
  play (self, "sound-on");
}

static void
on_finished (HunchSoundtrack *self, HunchGame *game)
{
  g_autoptr (HunchSession) session = g_signal_group_dup_target (self->session_signals);

  if (session != NULL && hunch_session_is_saved (session) &&
      game == hunch_session_get_game (session) &&
      hunch_standing_for_game (hunch_session_get_records (session), game).record !=
          HUNCH_RECORD_NONE)
    hunch_sequencer_play (self->sequencer, NEW_BEST_DELAY_MS,
                          HUNCH_IS_MASTERMIND_GAME (game) ? "peg-best" : "field-best");
}

/* A lesson holds a wrong move back before the game has anything to say of it. */
static void
on_ruled (HunchSoundtrack *self, HunchJudge *judge)
{
  if (hunch_judge_get_verdict (judge) == HUNCH_VERDICT_WRONG)
    play (self, HUNCH_IS_MASTERMIND_GAME (hunch_judge_get_game (judge)) ? "peg-refused"
                                                                        : "field-refused");
}

static void
follow_shown_game (HunchSoundtrack *self)
{
  g_autoptr (HunchSession) session = g_signal_group_dup_target (self->session_signals);
  g_autoptr (HunchGame) followed = g_signal_group_dup_target (self->game_signals);
  HunchGame *game = session != NULL ? hunch_session_get_shown_game (session) : NULL;

  if (game != NULL && game == followed)
    return;

  g_signal_group_set_target (self->game_signals, game);
  g_clear_object (&self->sequencer);
  if (game == NULL)
    return;

  self->sequencer = hunch_sequencer_new ();
  g_signal_connect_swapped (self->sequencer, "due", G_CALLBACK (play), self);
  if (HUNCH_IS_MASTERMIND_GAME (game))
    hunch_mastermind_sounds_follow (self->sequencer, HUNCH_MASTERMIND_GAME (game));
  else
    hunch_minehunter_sounds_follow (self->sequencer, HUNCH_MINEHUNTER_GAME (game));
}

static void
follow (HunchSoundtrack *self, HunchSession *session)
{
  HunchLevelRun *run = session != NULL ? hunch_session_get_level_run (session) : NULL;

  g_signal_group_set_target (self->judge_signals,
                             run != NULL ? hunch_level_run_get_judge (run) : NULL);
  g_signal_group_set_target (self->session_signals, session);
  follow_shown_game (self);
}

static void
hunch_soundtrack_set_property (GObject *object,
                               guint prop_id,
                               const GValue *value,
                               GParamSpec *pspec)
{
  HunchSoundtrack *self = HUNCH_SOUNDTRACK (object);
  HunchSession *session = g_value_get_object (value);
  HunchGame *game = session != NULL ? hunch_session_get_game (session) : NULL;

  follow (self, session);
  if (game != NULL && hunch_game_get_state (game) == HUNCH_GAME_STATE_READY)
    play (self, HUNCH_IS_MASTERMIND_GAME (game) ? "cover-close" : "field-start");
  else if (game != NULL && !hunch_game_is_over (game))
    play (self, HUNCH_SILENCE);
}

static void
hunch_soundtrack_finalize (GObject *object)
{
  HunchSoundtrack *self = HUNCH_SOUNDTRACK (object);

  g_clear_object (&self->sequencer);
  g_object_unref (self->game_signals);
  g_object_unref (self->judge_signals);
  g_object_unref (self->session_signals);
  g_object_unref (self->sound_switch);

  G_OBJECT_CLASS (hunch_soundtrack_parent_class)->finalize (object);
}

static void
hunch_soundtrack_class_init (HunchSoundtrackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = hunch_soundtrack_finalize;
  object_class->set_property = hunch_soundtrack_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("session", NULL, NULL, HUNCH_TYPE_SESSION,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
hunch_soundtrack_init (HunchSoundtrack *self)
{
  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_data (self->game_signals, "finished", G_CALLBACK (on_finished), self, NULL,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  self->judge_signals = g_signal_group_new (HUNCH_TYPE_JUDGE);
  g_signal_group_connect_swapped (self->judge_signals, "ruled", G_CALLBACK (on_ruled), self);

  self->session_signals = g_signal_group_new (HUNCH_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "notify::shown-game",
                                  G_CALLBACK (follow_shown_game), self);
}

HunchSoundtrack *
hunch_soundtrack_new (GAction *sound_switch, HunchSession *session)
{
  HunchSoundtrack *self = g_object_new (HUNCH_TYPE_SOUNDTRACK, NULL);

  self->sound_switch = g_object_ref (sound_switch);
  g_signal_connect_object (sound_switch, "notify::state", G_CALLBACK (on_switched), self,
                           G_CONNECT_SWAPPED);
  follow (self, session);
  return self;
}
