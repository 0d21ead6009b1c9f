#include "config.h"

#include "ui/play/hunch-level-strip.h"

#include "ui/feedback/hunch-level-text.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchLevelStrip
{
  HunchSessionView parent_instance;

  GSignalGroup *game_signals;
  GSignalGroup *judge_signals;

  GtkLabel *title_label;
  GtkLabel *count_label;
  GtkLabel *text_label;
  GtkLabel *verdict_label;
};

G_DEFINE_FINAL_TYPE (HunchLevelStrip, hunch_level_strip, HUNCH_TYPE_SESSION_VIEW)

static HunchLevelRun *
run_of (HunchLevelStrip *self)
{
  return hunch_session_get_level_run (hunch_session_view_get_session (self));
}

static gboolean
has_room_for_words (HunchLevelStrip *self, HunchMode mode, gboolean is_coach_open)
{
  return mode == HUNCH_MODE_PLAYING && !is_coach_open;
}

static void
show_line (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

static void
show_count (HunchLevelStrip *self)
{
  const HunchCourseLevel *level = hunch_level_run_get_level (run_of (self));
  HunchGame *game = hunch_level_run_get_game (run_of (self));
  g_autofree char *count = NULL;

  if (level->course->has_lessons)
    /* Translators: which of a lesson's positions this is, as in "2 of 3". */
    count =
        g_strdup_printf (C_ ("lesson", "%u of %u"), hunch_game_get_lesson_place (game).position + 1,
                         level->positions->len);
  else if (level->course->id == HUNCH_COURSE_TRAIL &&
           hunch_game_get_state (game) != HUNCH_GAME_STATE_LOST)
    count = hunch_describe_steps (hunch_minehunter_game_get_steps (HUNCH_MINEHUNTER_GAME (game)),
                                  hunch_level_run_get_position (run_of (self))->par);

  show_line (self->count_label, count);
}

/* A lesson's idea is put away once the player is on their own. */
static char *
describe_point (HunchLevelRun *run)
{
  const HunchCourseLevel *level = hunch_level_run_get_level (run);
  const HunchChapter *chapter = level->course->chapters->pdata[level->chapter];
  HunchJudge *judge = hunch_level_run_get_judge (run);
  const char *texts[] = {
    level->course->id == HUNCH_COURSE_TRAIL ? chapter->text : NULL,
    judge == NULL || !hunch_judge_get_alone (judge) ? level->text : NULL,
    hunch_level_run_get_position (run)->text,
  };
  GString *point = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i] != NULL)
      g_string_append_printf (point, "%s%s", point->len > 0 ? "\n" : "", _ (texts[i]));

  return g_string_free (point, FALSE);
}

static HunchPassage
describe_verdict (HunchLevelStrip *self)
{
  HunchJudge *judge = hunch_level_run_get_judge (run_of (self));
  HunchPassage passage = { 0 };

  if (judge != NULL)
    hunch_session_view_get_views (self)->text.describe_verdict (judge, &passage);

  return passage;
}

static void
show_verdict (HunchLevelStrip *self)
{
  HunchJudge *judge = hunch_level_run_get_judge (run_of (self));
  HunchVerdict verdict = judge != NULL ? hunch_judge_get_verdict (judge) : HUNCH_VERDICT_NONE;
  g_auto (HunchPassage) passage = describe_verdict (self);

  show_line (self->verdict_label, passage.text);
  hunch_widget_set_css_class (GTK_WIDGET (self->verdict_label), "wrong",
                              verdict == HUNCH_VERDICT_WRONG);
  gtk_widget_set_visible (GTK_WIDGET (self->text_label),
                          verdict != HUNCH_VERDICT_WRONG &&
                              *gtk_label_get_text (self->text_label) != '\0');
}

static void
speak_verdict (HunchLevelStrip *self)
{
  g_auto (HunchPassage) passage = describe_verdict (self);

  hunch_speak (GTK_WIDGET (self), passage.spoken != NULL ? passage.spoken : passage.text);
}

static void
hunch_level_strip_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchLevelStrip *self = HUNCH_LEVEL_STRIP (view);
  HunchLevelRun *run = hunch_session_get_level_run (session);
  g_autofree char *title = hunch_course_level_dup_title (hunch_level_run_get_level (run));
  g_autofree char *point = describe_point (run);

  g_signal_group_set_target (self->game_signals, hunch_level_run_get_game (run));
  g_signal_group_set_target (self->judge_signals, hunch_level_run_get_judge (run));
  show_line (self->title_label, title);
  show_line (self->text_label, point);
  show_count (self);
  show_verdict (self);
}

/* Nothing can be spoken before the strip is in a window. */
static void
hunch_level_strip_map (GtkWidget *widget)
{
  HunchLevelStrip *self = HUNCH_LEVEL_STRIP (widget);

  GTK_WIDGET_CLASS (hunch_level_strip_parent_class)->map (widget);

  hunch_speak (widget, gtk_label_get_text (self->title_label));
  hunch_speak (widget, gtk_label_get_text (self->text_label));
  hunch_speak (widget, gtk_label_get_text (self->count_label));
  speak_verdict (self);
}

static void
hunch_level_strip_dispose (GObject *object)
{
  g_clear_object (&HUNCH_LEVEL_STRIP (object)->game_signals);
  g_clear_object (&HUNCH_LEVEL_STRIP (object)->judge_signals);

  G_OBJECT_CLASS (hunch_level_strip_parent_class)->dispose (object);
}

static void
hunch_level_strip_class_init (HunchLevelStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_level_strip_dispose;
  widget_class->map = hunch_level_strip_map;
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_level_strip_show_session;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-level-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchLevelStrip, title_label);
  gtk_widget_class_bind_template_child (widget_class, HunchLevelStrip, count_label);
  gtk_widget_class_bind_template_child (widget_class, HunchLevelStrip, text_label);
  gtk_widget_class_bind_template_child (widget_class, HunchLevelStrip, verdict_label);
  gtk_widget_class_bind_template_callback (widget_class, has_room_for_words);
}

static void
hunch_level_strip_init (HunchLevelStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (show_count), self);

  self->judge_signals = g_signal_group_new (HUNCH_TYPE_JUDGE);
  g_signal_group_connect_swapped (self->judge_signals, "ruled", G_CALLBACK (show_verdict), self);
  g_signal_group_connect_swapped (self->judge_signals, "ruled", G_CALLBACK (speak_verdict), self);
}
