#include "config.h"

#include "ui/statistics/hunch-skill-view.h"

#include "records/formats/hunch-courses.h"
#include "records/statistics/hunch-game-label.h"
#include "records/statistics/hunch-skill-trend.h"
#include "ui/mastermind/hunch-code-step-text.h"
#include "ui/minehunter/hunch-deduction-text.h"
#include "ui/statistics/hunch-chart.h"

#include <glib/gi18n.h>

struct _HunchSkillView
{
  GtkBox parent_instance;

  HunchChart *chart;
  GtkWidget *missed_list;
  AdwActionRow *missed_row;
  GtkActionable *lesson_button;
};

G_DEFINE_FINAL_TYPE (HunchSkillView, hunch_skill_view, GTK_TYPE_BOX)

static void
hunch_skill_view_class_init (HunchSkillViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/statistics/hunch-skill-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchSkillView, chart);
  gtk_widget_class_bind_template_child (widget_class, HunchSkillView, missed_list);
  gtk_widget_class_bind_template_child (widget_class, HunchSkillView, missed_row);
  gtk_widget_class_bind_template_child (widget_class, HunchSkillView, lesson_button);
}

static void
hunch_skill_view_init (HunchSkillView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_day (const HunchSkillSpan *span)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local ((gint64) span->finished_at);
  GDate day = hunch_date_from_time (time);

  return hunch_day_describe (&day);
}

static void
add_span (HunchChart *chart, const HunchSkillSpan *span)
{
  g_autofree char *day = describe_day (span);
  g_autofree char *skill = g_strdup_printf (_ ("Skill: %d"), (int) span->skill);
  g_autofree char *description = g_strconcat (day, HUNCH_LABEL_SEPARATOR, skill, NULL);

  hunch_chart_add_column (
      chart, &(HunchBar){ (double) span->skill / HUNCH_MAX_RATING, FALSE, description });
}

static void
chart_trend (HunchChart *chart, const HunchSkillTrend *trend)
{
  const HunchSkillSpan *latest = &trend->spans[trend->n_spans - 1];
  g_autofree char *first_day = describe_day (&trend->spans[0]);
  g_autofree char *last_day = describe_day (latest);
  g_autoptr (GString) note = g_string_new (first_day);

  if (!g_str_equal (first_day, last_day))
    g_string_append_printf (note, " – %s", last_day);
  if (latest->n_games > 1)
    {
      g_string_append (note, HUNCH_LABEL_SEPARATOR);
      g_string_append_printf (note,
                              /* Translators: under a chart whose bars are averages. */
                              ngettext ("%u game to a bar", "%u games to a bar", latest->n_games),
                              latest->n_games);
    }

  hunch_chart_reset (chart, _ ("Skill over Time"), note->str);
  hunch_chart_add_scale (chart, "0", G_STRINGIFY (HUNCH_MAX_RATING));
  for (guint i = 0; i < trend->n_spans; i++)
    add_span (chart, &trend->spans[i]);
  for (guint i = trend->n_spans; i < HUNCH_MAX_SKILL_SPANS; i++)
    hunch_chart_add_column (chart, NULL);
}

static void
show_most_missed (HunchSkillView *self, HunchGameKind kind, guint deduction)
{
  const char *name = kind == HUNCH_GAME_KIND_MASTERMIND ? hunch_code_technique_get_title (deduction)
                                                        : hunch_pattern_get_name (deduction);
  /* Translators: %s is a kind of deduction, such as "The 1-2 Pattern". */
  g_autofree char *title = g_strdup_printf (_ ("Most often missed: %s"), name);
  const HunchCourseLevel *lesson =
      hunch_course_find_lesson (kind, hunch_deduction_kind_get_name (kind, deduction));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->missed_row), title);
  gtk_widget_set_visible (GTK_WIDGET (self->lesson_button), lesson != NULL);
  if (lesson == NULL)
    return;

  gtk_actionable_set_action_target (self->lesson_button, "s", lesson->id);
  gtk_actionable_set_action_name (self->lesson_button, "win.open-level");
}

void
hunch_skill_view_show (HunchSkillView *self, HunchGameKind kind, HunchResultList *history)
{
  HunchSkillTrend trend = hunch_skill_trend_for_history (history);
  gboolean has_missed =
      trend.n_missed > 0 && hunch_deduction_kind_get_name (kind, trend.most_missed) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), trend.n_spans > 0);
  gtk_widget_set_visible (self->missed_list, has_missed);
  if (trend.n_spans > 0)
    chart_trend (self->chart, &trend);
  if (has_missed)
    show_most_missed (self, kind, trend.most_missed);
}
