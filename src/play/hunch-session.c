#include "play/hunch-session.h"

#include "play/hunch-extra-puzzle.h"
#include "play/hunch-game-parts.h"
#include "records/formats/hunch-puzzle-code.h"

struct _HunchSession
{
  GObject parent_instance;

  HunchRecords *records;
  HunchGame *game;
  const HunchGameParts *parts;
  gboolean is_saved;

  HunchMode mode;
  gboolean attended;
  gboolean covered;
  HunchHelp questioned_help;

  HunchWorker *worker;
  HunchCoach *coach;
  HunchGuide *guide;
  /* The records own it. */
  HunchMatch *match;
  GObject *computer;
  HunchReplay *replay;
  HunchPlayback *playback;
  char *player;
  HunchPractice *practice;
  HunchLevelRun *level_run;
};

enum
{
  PROP_GAME = 1,
  PROP_COACH,
  PROP_GUIDE,
  PROP_WORKER,
  PROP_MODE,
  PROP_REPLAY,
  PROP_PLAYBACK,
  PROP_PLAYER,
  PROP_HAS_REVIEW,
  PROP_PRACTICE,
  PROP_SHOWN_GAME,
  PROP_COVERED,
  N_PROPS
};

enum
{
  HELP_QUESTIONED,
  FOLLOWED,
  PRACTICE_WANTED,
  CLOSED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE (HunchMode,
                    hunch_mode,
                    G_DEFINE_ENUM_VALUE (HUNCH_MODE_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (HUNCH_MODE_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (HUNCH_MODE_ENDED, "ended"),
                    G_DEFINE_ENUM_VALUE (HUNCH_MODE_REVIEWING, "reviewing"))

G_DEFINE_FINAL_TYPE (HunchSession, hunch_session, G_TYPE_OBJECT)

static HunchMode
find_mode (HunchSession *self)
{
  if (self->replay != NULL)
    return HUNCH_MODE_REVIEWING;
  if (hunch_game_is_over (self->game))
    return HUNCH_MODE_ENDED;

  return hunch_game_get_paused (self->game) ? HUNCH_MODE_PAUSED : HUNCH_MODE_PLAYING;
}

static void
update_mode (HunchSession *self)
{
  HunchMode mode = find_mode (self);
  gboolean is_clock_stopped =
      !self->attended && hunch_game_get_state (self->game) == HUNCH_GAME_STATE_PLAYING;
  gboolean covered =
      mode == HUNCH_MODE_PAUSED || (is_clock_stopped && self->parts->is_against_the_clock);
  gboolean mode_changed = mode != self->mode;
  gboolean cover_changed = covered != self->covered;

  self->mode = mode;
  self->covered = covered;
  if (cover_changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COVERED]);
  if (mode_changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
}

static void
on_finished (HunchSession *self)
{
  hunch_coach_close (self->coach);
  update_mode (self);
}

static void
on_job_failed (HunchSession *self)
{
  if (self->replay != NULL && !hunch_replay_get_ready (self->replay))
    hunch_session_dismiss (self);
}

/* Another slot may have given the layout away while this game waited. */
static void
check_layout (HunchSession *self)
{
  if (self->is_saved && !hunch_game_is_over (self->game) &&
      hunch_records_has_met_layout (self->records, self->game))
    hunch_game_mark_retry (self->game);
}

static HunchSession *
session_new (HunchRecords *records, HunchGame *game, gboolean is_saved)
{
  HunchSession *self = g_object_new (HUNCH_TYPE_SESSION, NULL);

  self->records = g_object_ref (records);
  self->game = g_object_ref (game);
  self->parts = hunch_game_parts_get (hunch_session_get_kind (self));
  self->is_saved = is_saved;

  /* First, so that the records hear of an ending before anything shows it. */
  check_layout (self);
  if (is_saved)
    {
      hunch_records_track (records, game);
      self->level_run = hunch_level_run_new (records, game, self->parts->get_judge_type ());
    }

  self->coach =
      g_object_new (self->parts->get_coach_type (), "game", game, "worker", self->worker, NULL);
  self->guide = hunch_guide_new (records, game);
  if (hunch_game_get_origin (game) == HUNCH_ORIGIN_MATCH &&
      hunch_match_get_game (hunch_match_get (records)) == game)
    self->match = hunch_match_get (records);
  self->computer = self->parts->new_computer (game);
  g_signal_connect_object (game, "notify::paused", G_CALLBACK (update_mode), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  update_mode (self);
  return self;
}

HunchSession *
hunch_session_new (HunchRecords *records, HunchGame *game)
{
  return session_new (records, game, TRUE);
}

HunchSession *
hunch_session_new_for_review (HunchRecords *records, HunchGame *game)
{
  HunchSession *self = session_new (records, game, FALSE);

  hunch_session_review (self);
  return self;
}

HunchSession *
hunch_session_new_for_practice (HunchRecords *records, HunchPractice *practice)
{
  HunchSession *self = session_new (records, hunch_practice_get_game (practice), FALSE);

  self->practice = g_object_ref (practice);
  return self;
}

HunchGame *
hunch_session_find_game_to_continue (HunchRecords *records, HunchGameKind kind)
{
  HunchGame *game = hunch_records_load_game (records, kind, HUNCH_ORIGIN_FREE);

  return game != NULL ? game : hunch_records_load_game (records, kind, HUNCH_ORIGIN_PUZZLE);
}

HunchGame *
hunch_session_find_game_for_shared (HunchRecords *records, HunchGame *shared)
{
  GDate day = hunch_format_parse_date (hunch_game_get_day (shared));

  if (!g_date_valid (&day))
    return g_object_ref (shared);

  return hunch_records_open_daily (records, hunch_game_kind_from_type (G_OBJECT_TYPE (shared)),
                                   &day);
}

HunchGame *
hunch_session_find_displaced_game (HunchRecords *records, HunchGame *game)
{
  HunchOrigin origin = hunch_game_get_origin (game);
  g_autoptr (HunchGame) earlier = NULL;

  /* Each day and each level keeps its own game. */
  if (origin == HUNCH_ORIGIN_DAILY || origin == HUNCH_ORIGIN_LEVEL)
    return NULL;

  earlier =
      hunch_records_load_game (records, hunch_game_kind_from_type (G_OBJECT_TYPE (game)), origin);
  if (earlier == NULL || earlier == game ||
      hunch_game_get_state (earlier) != HUNCH_GAME_STATE_PLAYING)
    return NULL;

  return g_steal_pointer (&earlier);
}

HunchRecords *
hunch_session_get_records (HunchSession *self)
{
  return self->records;
}

HunchGame *
hunch_session_get_game (HunchSession *self)
{
  return self->game;
}

HunchGameKind
hunch_session_get_kind (HunchSession *self)
{
  return hunch_game_kind_from_type (G_OBJECT_TYPE (self->game));
}

HunchGame *
hunch_session_get_shown_game (HunchSession *self)
{
  if (hunch_session_is_playing_back (self))
    return hunch_playback_get_shown_game (self->playback);

  return self->replay != NULL ? hunch_replay_get_shown_game (self->replay) : self->game;
}

HunchMode
hunch_session_get_mode (HunchSession *self)
{
  return self->mode;
}

gboolean
hunch_session_get_covered (HunchSession *self)
{
  return self->covered;
}

gboolean
hunch_session_is_saved (HunchSession *self)
{
  return self->is_saved;
}

HunchCoach *
hunch_session_get_coach (HunchSession *self)
{
  return self->coach;
}

HunchGuide *
hunch_session_get_guide (HunchSession *self)
{
  return self->guide;
}

HunchMatch *
hunch_session_get_match (HunchSession *self)
{
  return self->match;
}

HunchWorker *
hunch_session_get_worker (HunchSession *self)
{
  return self->worker;
}

HunchReplay *
hunch_session_get_replay (HunchSession *self)
{
  return self->replay;
}

HunchPlayback *
hunch_session_get_playback (HunchSession *self)
{
  return self->playback;
}

gboolean
hunch_session_is_playing_back (HunchSession *self)
{
  return self->playback != NULL && hunch_playback_get_playing (self->playback);
}

HunchPractice *
hunch_session_get_practice (HunchSession *self)
{
  return self->practice;
}

HunchLevelRun *
hunch_session_get_level_run (HunchSession *self)
{
  return self->level_run;
}

void
hunch_session_set_player (HunchSession *self, const char *player)
{
  g_free (self->player);
  self->player = g_strdup (player);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYER]);
}

void
hunch_session_set_attended (HunchSession *self, gboolean attended)
{
  if (attended == self->attended)
    return;

  self->attended = attended;
  hunch_game_set_attended (self->game, attended);
  update_mode (self);
}

gboolean
hunch_session_can_help (HunchSession *self, HunchHelp help)
{
  /* Help would be unfair on the other player of a match. */
  return find_mode (self) == HUNCH_MODE_PLAYING && self->match == NULL &&
         hunch_coach_offers (self->coach, help);
}

static gboolean
would_assist (HunchSession *self, HunchHelp help)
{
  HunchSetup setup = hunch_setup_for_game (self->game);

  return hunch_session_can_help (self, help) &&
         !(help == HUNCH_HELP_HINT && hunch_setup_keeps_score (&setup));
}

static void
give_help (HunchSession *self, HunchHelp help)
{
  if (find_mode (self) != HUNCH_MODE_PLAYING)
    return;

  if (would_assist (self, help))
    hunch_game_mark_assisted (self->game);
  hunch_coach_give (self->coach, help);
}

void
hunch_session_ask_for_help (HunchSession *self, HunchHelp help)
{
  if (self->match != NULL)
    return;

  self->questioned_help = help;
  if (would_assist (self, help) && hunch_game_is_ranked (self->game) &&
      hunch_game_get_origin (self->game) == HUNCH_ORIGIN_DAILY)
    g_signal_emit (self, signals[HELP_QUESTIONED], 0);
  else
    give_help (self, help);
}

void
hunch_session_confirm_help (HunchSession *self)
{
  give_help (self, self->questioned_help);
}

static void
notify_shown_game (HunchSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN_GAME]);
}

static void
follow_position (HunchSession *self)
{
  if (!hunch_session_is_playing_back (self))
    notify_shown_game (self);
}

static void
notify_has_review (HunchSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_REVIEW]);
}

static void
set_replay (HunchSession *self, HunchReplay *replay)
{
  g_autoptr (HunchReplay) earlier = g_steal_pointer (&self->replay);

  hunch_worker_cancel (self->worker);
  g_clear_object (&self->playback);
  if (earlier != NULL)
    g_signal_handlers_disconnect_by_data (earlier, self);
  if (replay != NULL)
    {
      self->playback = hunch_playback_new (replay);
      g_signal_connect_object (self->playback, "notify::shown-game", G_CALLBACK (notify_shown_game),
                               self, G_CONNECT_SWAPPED);
      g_signal_connect_object (replay, "notify::shown-game", G_CALLBACK (follow_position), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (replay, "notify::ready", G_CALLBACK (notify_has_review), self,
                               G_CONNECT_SWAPPED);
    }

  self->replay = replay;
  update_mode (self);
  notify_has_review (self);
  notify_shown_game (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_REPLAY]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYBACK]);
}

gboolean
hunch_session_can_review (HunchSession *self)
{
  return self->mode == HUNCH_MODE_ENDED &&
         (self->level_run == NULL ||
          !hunch_level_run_get_level (self->level_run)->course->has_lessons);
}

void
hunch_session_review (HunchSession *self)
{
  g_return_if_fail (self->mode == HUNCH_MODE_ENDED);

  set_replay (self, g_object_new (self->parts->get_replay_type (), "game", self->game, "worker",
                                  self->worker, NULL));
  hunch_replay_start (self->replay);
}

gboolean
hunch_session_can_dismiss (HunchSession *self)
{
  return self->replay != NULL || hunch_coach_get_open (self->coach) ||
         hunch_worker_get_busy (self->worker);
}

void
hunch_session_dismiss (HunchSession *self)
{
  if (self->replay == NULL)
    hunch_coach_close (self->coach);
  else if (self->is_saved || self->practice != NULL)
    set_replay (self, NULL);
  else
    g_signal_emit (self, signals[CLOSED], 0);
}

char *
hunch_session_share_code (HunchSession *self, GError **error)
{
  char *code = hunch_puzzle_code_for_game (self->game, error);

  if (code != NULL)
    hunch_records_note_code_copied (self->records, self->game);

  return code;
}

void
hunch_session_follow_with (HunchSession *self, HunchGame *game)
{
  g_signal_emit (self, signals[FOLLOWED], 0, game);
}

static void
follow_with_new_puzzle (gpointer self, gpointer result)
{
  g_autoptr (HunchGame) game = result;

  hunch_session_follow_with (self, game);
}

void
hunch_session_play_again (HunchSession *self)
{
  g_autoptr (HunchGame) game = NULL;
  HunchPuzzleOrder order;

  if (hunch_extra_puzzle_get_order (self->game, &order))
    {
      hunch_extra_puzzle_make (self->worker, order, follow_with_new_puzzle, self);
      return;
    }

  game = self->level_run != NULL ? hunch_level_run_dup_another_try (self->level_run)
                                 : self->parts->new_game_like (self->game);
  hunch_session_follow_with (self, game);
}

gboolean
hunch_session_can_practice (HunchSession *self)
{
  return self->replay != NULL ? hunch_replay_is_at_mistake (self->replay) && self->practice == NULL
                              : self->practice != NULL;
}

void
hunch_session_practice (HunchSession *self)
{
  g_autoptr (HunchPractice) practice = NULL;

  g_return_if_fail (hunch_session_can_practice (self));

  practice = self->practice != NULL
                 ? hunch_practice_new_like (self->practice)
                 : hunch_practice_new (self->replay, hunch_replay_get_position (self->replay));
  g_signal_emit (self, signals[PRACTICE_WANTED], 0, practice);
}

static void
hunch_session_finalize (GObject *object)
{
  HunchSession *self = HUNCH_SESSION (object);

  /* A job must not outlive the coach or the replay that it reports to. */
  hunch_worker_cancel (self->worker);
  if (self->attended)
    hunch_game_set_attended (self->game, FALSE);

  g_clear_object (&self->level_run);
  g_clear_object (&self->practice);
  g_free (self->player);
  g_clear_object (&self->playback);
  g_clear_object (&self->replay);
  g_object_unref (self->computer);
  g_object_unref (self->guide);
  g_object_unref (self->coach);
  g_object_unref (self->worker);
  g_object_unref (self->game);
  g_object_unref (self->records);

  G_OBJECT_CLASS (hunch_session_parent_class)->finalize (object);
}

static void
hunch_session_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchSession *self = HUNCH_SESSION (object);

  switch (prop_id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    case PROP_COACH:
      g_value_set_object (value, self->coach);
      break;
    case PROP_GUIDE:
      g_value_set_object (value, self->guide);
      break;
    case PROP_WORKER:
      g_value_set_object (value, self->worker);
      break;
    case PROP_MODE:
      g_value_set_enum (value, self->mode);
      break;
    case PROP_REPLAY:
      g_value_set_object (value, self->replay);
      break;
    case PROP_PLAYBACK:
      g_value_set_object (value, self->playback);
      break;
    case PROP_PLAYER:
      g_value_set_string (value, self->player != NULL ? self->player : "");
      break;
    case PROP_HAS_REVIEW:
      g_value_set_boolean (value, self->replay != NULL && hunch_replay_get_ready (self->replay));
      break;
    case PROP_PRACTICE:
      g_value_set_object (value, self->practice);
      break;
    case PROP_SHOWN_GAME:
      g_value_set_object (value, hunch_session_get_shown_game (self));
      break;
    case PROP_COVERED:
      g_value_set_boolean (value, self->covered);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_session_class_init (HunchSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GType type = HUNCH_TYPE_SESSION;

  object_class->finalize = hunch_session_finalize;
  object_class->get_property = hunch_session_get_property;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, HUNCH_TYPE_GAME, readable);
  properties[PROP_COACH] = g_param_spec_object ("coach", NULL, NULL, HUNCH_TYPE_COACH, readable);
  properties[PROP_GUIDE] = g_param_spec_object ("guide", NULL, NULL, HUNCH_TYPE_GUIDE, readable);
  properties[PROP_WORKER] = g_param_spec_object ("worker", NULL, NULL, HUNCH_TYPE_WORKER, readable);
  properties[PROP_REPLAY] = g_param_spec_object ("replay", NULL, NULL, HUNCH_TYPE_REPLAY, readable);
  properties[PROP_PLAYBACK] =
      g_param_spec_object ("playback", NULL, NULL, HUNCH_TYPE_PLAYBACK, readable);
  properties[PROP_PLAYER] = g_param_spec_string ("player", NULL, NULL, "", readable);
  properties[PROP_PRACTICE] =
      g_param_spec_object ("practice", NULL, NULL, HUNCH_TYPE_PRACTICE, readable);
  properties[PROP_SHOWN_GAME] =
      g_param_spec_object ("shown-game", NULL, NULL, HUNCH_TYPE_GAME, readable);
  properties[PROP_MODE] =
      g_param_spec_enum ("mode", NULL, NULL, HUNCH_TYPE_MODE, HUNCH_MODE_PLAYING, readable);
  properties[PROP_HAS_REVIEW] = g_param_spec_boolean ("has-review", NULL, NULL, FALSE, readable);
  properties[PROP_COVERED] = g_param_spec_boolean ("covered", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[HELP_QUESTIONED] = g_signal_new ("help-questioned", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
  signals[FOLLOWED] = g_signal_new ("followed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, HUNCH_TYPE_GAME);
  signals[PRACTICE_WANTED] = g_signal_new ("practice-wanted", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, HUNCH_TYPE_PRACTICE);
  signals[CLOSED] =
      g_signal_new ("closed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
hunch_session_init (HunchSession *self)
{
  self->worker = hunch_worker_new ();
  g_signal_connect_object (self->worker, "failed", G_CALLBACK (on_job_failed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
