#include "config.h"

#include "ui/statistics/hunch-calendar-day.h"

#include "records/statistics/hunch-daily-text.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/statistics/hunch-daily-mark.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchCalendarDay
{
  GtkButton parent_instance;

  GtkLabel *number;
  HunchDailyMark *mastermind_mark;
  HunchDailyMark *minehunter_mark;
};

G_DEFINE_FINAL_TYPE (HunchCalendarDay, hunch_calendar_day, GTK_TYPE_BUTTON)

static void
hunch_calendar_day_class_init (HunchCalendarDayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_DAILY_MARK);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/statistics/hunch-calendar-day.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarDay, number);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarDay, mastermind_mark);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarDay, minehunter_mark);
}

static void
hunch_calendar_day_init (HunchCalendarDay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_game (HunchDailyMark *mark, HunchGameKind kind, const HunchDailyStatus *status, GString *name)
{
  g_autofree char *state = hunch_daily_describe_state (status);

  hunch_daily_mark_show (mark, kind, status);
  g_string_append (name, HUNCH_LABEL_SEPARATOR);
  g_string_append_printf (name, C_ ("statistics", "%s: %s"), hunch_game_kind_get_title (kind),
                          state);
}

void
hunch_calendar_day_show (HunchCalendarDay *self, HunchCalendar *calendar, GDateDay day)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GDate date = *hunch_calendar_get_selected (calendar);
  gboolean is_selected = g_date_get_day (&date) == day;
  g_autofree char *number = g_strdup_printf ("%d", day);
  g_autofree char *date_text = NULL;
  g_autoptr (GString) name = NULL;
  int from_today;

  g_date_set_day (&date, day);
  from_today = g_date_compare (&date, hunch_calendar_get_today (calendar));
  date_text = hunch_day_describe (&date);
  name = g_string_new (date_text);

  gtk_label_set_text (self->number, number);
  show_game (self->mastermind_mark, HUNCH_GAME_KIND_MASTERMIND,
             hunch_calendar_get_status (calendar, HUNCH_GAME_KIND_MASTERMIND, day), name);
  show_game (self->minehunter_mark, HUNCH_GAME_KIND_MINEHUNTER,
             hunch_calendar_get_status (calendar, HUNCH_GAME_KIND_MINEHUNTER, day), name);
  hunch_widget_set_accessible_label (widget, from_today > 0 ? date_text : name->str);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "i", day);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), from_today > 0 ? NULL : "calendar.select");
  gtk_widget_set_sensitive (widget, from_today <= 0);
  hunch_widget_set_css_class (widget, "today", from_today == 0);
  hunch_widget_set_css_class (widget, "selected", is_selected);

  /* The month is one stop for Tab, and the arrow keys move within it. */
  gtk_widget_set_focusable (widget, is_selected);
}
