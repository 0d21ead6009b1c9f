#include "config.h"

#include "ui/feedback/hunch-narrator.h"

#include "records/formats/hunch-courses.h"
#include "ui/compat/hunch-announce.h"
#include "ui/feedback/hunch-level-text.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/feedback/hunch-standing-text.h"

#include <glib/gi18n.h>

/* The lines of text come first, as they are numbered alike. */
typedef enum
{
  PROP_STATUS = 1,
  PROP_ADVICE_TITLE,
  PROP_ADVICE,
  PROP_NEXT_LABEL,
  PROP_ADVICE_LESSON,
  PROP_ENDING_TITLE,
  PROP_ENDING,
  PROP_NEW_RECORD,
  PROP_STANDING,
  PROP_REVIEW_TITLE,
  PROP_REVIEW,
  PROP_REVIEW_LESSON,
  PROP_PRACTICE,
  PROP_SESSION,
  N_PROPS
} Property;

struct _HunchNarrator
{
  GObject parent_instance;

  const HunchGameText *text;
  /* Weak. */
  GtkWidget *widget;
  char *lines[PROP_SESSION];
  char *spoken_advice_title;

  HunchSession *session;
  GSignalGroup *session_signals;
  GSignalGroup *game_signals;
  GSignalGroup *coach_signals;
  GSignalGroup *worker_signals;
  GSignalGroup *replay_signals;
  GSignalGroup *practice_signals;
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (HunchNarrator, hunch_narrator, G_TYPE_OBJECT)

/* Returns whether the line has changed. */
static gboolean
set_line (HunchNarrator *self, Property line, const char *text)
{
  if (g_strcmp0 (text, self->lines[line]) == 0)
    return FALSE;

  g_free (self->lines[line]);
  self->lines[line] = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[line]);
  return TRUE;
}

static void
speak (HunchNarrator *self, const char *text)
{
  if (self->widget != NULL)
    hunch_speak (self->widget, text);
}

static void
speak_passage (HunchNarrator *self, const HunchPassage *passage)
{
  speak (self, passage->spoken != NULL ? passage->spoken : passage->text);
}

void
hunch_narrator_report (HunchNarrator *self, const char *text)
{
  set_line (self, PROP_STATUS, text);
  speak (self, text);
}

static void
on_played (HunchNarrator *self, gconstpointer move, guint amount, HunchGame *game)
{
  g_auto (HunchPassage) passage = { 0 };

  self->text->describe_move (game, move, amount, &passage);
  set_line (self, PROP_STATUS, passage.text);
  speak_passage (self, &passage);
}

static void
on_refused (HunchNarrator *self, guint result, HunchGame *game)
{
  g_auto (HunchPassage) passage = { 0 };

  self->text->describe_refusal (game, result, &passage);
  if (passage.text != NULL)
    set_line (self, PROP_STATUS, passage.text);
  speak_passage (self, &passage);
}

/* The ID of the lesson on the passage's topic, unless there is none or it is being taken. */
static const char *
find_lesson (HunchNarrator *self, const HunchPassage *passage)
{
  const char *level = hunch_game_get_level (hunch_session_get_game (self->session));
  const HunchCourseLevel *lesson =
      passage->topic != NULL
          ? hunch_course_find_lesson (hunch_session_get_kind (self->session), passage->topic)
          : NULL;

  return lesson != NULL && g_strcmp0 (lesson->id, level) != 0 ? lesson->id : NULL;
}

static void
describe_advice (HunchNarrator *self, HunchPassage *passage)
{
  HunchCoach *coach = hunch_session_get_coach (self->session);

  if (hunch_coach_get_step (coach) > 0)
    self->text->describe_advice (coach, passage);
}

static void
show_advice (HunchNarrator *self)
{
  g_auto (HunchPassage) passage = { 0 };

  describe_advice (self, &passage);
  set_line (self, PROP_ADVICE_TITLE, passage.title != NULL ? passage.title : _ ("Coach"));
  if (hunch_coach_get_step (hunch_session_get_coach (self->session)) == 0)
    /* Translators: the coach is waiting. "Explain" is its button. */
    passage.text = g_strdup (_ ("Play on, or press Explain for the next step."));
  set_line (self, PROP_ADVICE, passage.text);
  set_line (self, PROP_ADVICE_LESSON, find_lesson (self, &passage));
  set_line (self, PROP_NEXT_LABEL, passage.next_label != NULL ? passage.next_label : _ ("Explain"));
}

/* The steps of one piece of advice share a title, which is said once. */
static void
speak_advice (HunchNarrator *self)
{
  g_auto (HunchPassage) passage = { 0 };

  describe_advice (self, &passage);
  set_line (self, PROP_STATUS, NULL);
  if (hunch_coach_get_step (hunch_session_get_coach (self->session)) == 1 ||
      g_strcmp0 (passage.title, self->spoken_advice_title) != 0)
    speak (self, passage.title);
  speak_passage (self, &passage);

  g_free (self->spoken_advice_title);
  self->spoken_advice_title = g_steal_pointer (&passage.title);
}

static void
narrate_ending (HunchNarrator *self)
{
  g_auto (HunchPassage) passage = { 0 };

  self->text->describe_ending (self->session, &passage);
  hunch_level_describe_ending (self->session, &passage);
  set_line (self, PROP_ENDING_TITLE, passage.title);
  set_line (self, PROP_ENDING, passage.text);
  speak (self, passage.title);
  speak_passage (self, &passage);
}

/* A record is news only at the moment when it is set. */
static void
show_standing (HunchNarrator *self, gboolean has_just_ended)
{
  HunchGame *game = hunch_session_get_game (self->session);
  HunchStanding standing = { 0 };
  g_autofree char *text = NULL;

  if (hunch_session_is_saved (self->session))
    standing = hunch_standing_for_game (hunch_session_get_records (self->session), game);
  if (!has_just_ended)
    standing.record = HUNCH_RECORD_NONE;

  text = hunch_standing_describe (&standing, game);
  set_line (self, PROP_STANDING, text);
  set_line (self, PROP_NEW_RECORD, hunch_record_announce (standing.record));
}

static void
on_finished (HunchNarrator *self)
{
  narrate_ending (self);
  show_standing (self, TRUE);
  speak (self, self->lines[PROP_NEW_RECORD]);
  if (hunch_game_get_day (hunch_session_get_game (self->session)) != NULL)
    speak (self, self->lines[PROP_STANDING]);
}

static void
speak_rating (HunchNarrator *self, HunchReplay *replay)
{
  g_autofree char *skill = hunch_describe_skill (hunch_replay_get_skill (replay));
  g_autofree char *luck = hunch_describe_luck (hunch_replay_get_luck (replay));

  speak (self, skill);
  speak (self, luck);
}

/* A review that fills in is spoken again only where its words change. */
static void
narrate_review (HunchNarrator *self, gboolean has_moved)
{
  HunchReplay *replay = hunch_session_get_replay (self->session);
  g_auto (HunchPassage) passage = { 0 };

  if (replay != NULL && hunch_replay_get_ready (replay))
    self->text->describe_review (replay, &passage);

  set_line (self, PROP_REVIEW_LESSON, find_lesson (self, &passage));
  if (set_line (self, PROP_REVIEW_TITLE, passage.title) && passage.title != NULL)
    {
      speak (self, passage.title);
      speak_rating (self, replay);
    }
  if (set_line (self, PROP_REVIEW, passage.text) || has_moved)
    speak_passage (self, &passage);
}

static void
on_review_moved (HunchNarrator *self)
{
  narrate_review (self, TRUE);
}

static void
on_review_changed (HunchNarrator *self)
{
  narrate_review (self, FALSE);
}

static void
follow_replay (HunchNarrator *self)
{
  g_signal_group_set_target (self->replay_signals, hunch_session_get_replay (self->session));
  set_line (self, PROP_STATUS, NULL);
  on_review_changed (self);
}

static void
narrate_practice (HunchNarrator *self)
{
  HunchPractice *practice = hunch_session_get_practice (self->session);
  const char *const lines[] = {
    [HUNCH_PRACTICE_TRYING] = _ ("There was a better move here. Can you find it?"),
    [HUNCH_PRACTICE_BETTER] = _ ("You found a better move!"),
    [HUNCH_PRACTICE_NOT_BETTER] = _ ("There is still a better move."),
  };

  set_line (self, PROP_PRACTICE,
            practice != NULL ? lines[hunch_practice_get_result (practice)] : NULL);
  speak (self, self->lines[PROP_PRACTICE]);
}

static void
set_session (HunchNarrator *self, HunchSession *session)
{
  G_GNUC_UNUSED g_autoptr (HunchSession) earlier = g_steal_pointer (&self->session);

  /* The focus may stay on a cell that still holds the words about the last game. */
  if (self->widget != NULL && gtk_widget_get_root (self->widget) != NULL)
    hunch_announce_withdraw (gtk_widget_get_root (self->widget));

  self->session = g_object_ref (session);
  g_signal_group_set_target (self->session_signals, session);
  g_signal_group_set_target (self->game_signals, hunch_session_get_game (session));
  g_signal_group_set_target (self->coach_signals, hunch_session_get_coach (session));
  g_signal_group_set_target (self->worker_signals, hunch_session_get_worker (session));
  g_signal_group_set_target (self->practice_signals, hunch_session_get_practice (session));

  show_advice (self);
  follow_replay (self);
  narrate_practice (self);
  show_standing (self, FALSE);
  if (hunch_session_get_mode (session) == HUNCH_MODE_ENDED)
    narrate_ending (self);
}

static void
hunch_narrator_finalize (GObject *object)
{
  HunchNarrator *self = HUNCH_NARRATOR (object);

  g_object_unref (self->session_signals);
  g_object_unref (self->game_signals);
  g_object_unref (self->coach_signals);
  g_object_unref (self->worker_signals);
  g_object_unref (self->replay_signals);
  g_object_unref (self->practice_signals);
  g_clear_object (&self->session);
  g_clear_weak_pointer (&self->widget);
  g_free (self->spoken_advice_title);
  for (guint i = 0; i < G_N_ELEMENTS (self->lines); i++)
    g_free (self->lines[i]);

  G_OBJECT_CLASS (hunch_narrator_parent_class)->finalize (object);
}

static void
hunch_narrator_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchNarrator *self = HUNCH_NARRATOR (object);

  if (prop_id == PROP_SESSION)
    g_value_set_object (value, self->session);
  else
    g_value_set_string (value, self->lines[prop_id] != NULL ? self->lines[prop_id] : "");
}

static void
hunch_narrator_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  set_session (HUNCH_NARRATOR (object), g_value_get_object (value));
}

static void
hunch_narrator_class_init (HunchNarratorClass *klass)
{
  static const char *const line_names[] = {
    [PROP_STATUS] = "status",
    [PROP_ADVICE_TITLE] = "advice-title",
    [PROP_ADVICE] = "advice",
    [PROP_NEXT_LABEL] = "next-label",
    [PROP_ADVICE_LESSON] = "advice-lesson",
    [PROP_ENDING_TITLE] = "ending-title",
    [PROP_ENDING] = "ending",
    [PROP_NEW_RECORD] = "new-record",
    [PROP_STANDING] = "standing",
    [PROP_REVIEW_TITLE] = "review-title",
    [PROP_REVIEW] = "review",
    [PROP_REVIEW_LESSON] = "review-lesson",
    [PROP_PRACTICE] = "practice",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = hunch_narrator_finalize;
  object_class->get_property = hunch_narrator_get_property;
  object_class->set_property = hunch_narrator_set_property;

  for (Property line = PROP_STATUS; line < PROP_SESSION; line++)
    properties[line] = g_param_spec_string (line_names[line], NULL, NULL, "", readable);
  properties[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, HUNCH_TYPE_SESSION, readable | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_narrator_init (HunchNarrator *self)
{
  self->session_signals = g_signal_group_new (HUNCH_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "notify::replay",
                                  G_CALLBACK (follow_replay), self);

  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "played", G_CALLBACK (on_played), self);
  g_signal_group_connect_swapped (self->game_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->game_signals, "finished", G_CALLBACK (on_finished), self);

  self->coach_signals = g_signal_group_new (HUNCH_TYPE_COACH);
  g_signal_group_connect_swapped (self->coach_signals, "changed", G_CALLBACK (show_advice), self);
  g_signal_group_connect_swapped (self->coach_signals, "advised", G_CALLBACK (speak_advice), self);

  self->worker_signals = g_signal_group_new (HUNCH_TYPE_WORKER);
  g_signal_group_connect_swapped (self->worker_signals, "failed",
                                  G_CALLBACK (hunch_narrator_report), self);

  self->replay_signals = g_signal_group_new (HUNCH_TYPE_REPLAY);
  g_signal_group_connect_swapped (self->replay_signals, "notify::position",
                                  G_CALLBACK (on_review_moved), self);
  g_signal_group_connect_swapped (self->replay_signals, "changed", G_CALLBACK (on_review_changed),
                                  self);

  self->practice_signals = g_signal_group_new (HUNCH_TYPE_PRACTICE);
  g_signal_group_connect_swapped (self->practice_signals, "notify::result",
                                  G_CALLBACK (narrate_practice), self);
}

HunchNarrator *
hunch_narrator_new (const HunchGameText *text, GtkWidget *widget)
{
  HunchNarrator *self = g_object_new (HUNCH_TYPE_NARRATOR, NULL);

  self->text = text;
  g_set_weak_pointer (&self->widget, widget);
  return self;
}
