#include "config.h"

#include "ui/statistics/hunch-calendar-page.h"

#include "records/statistics/hunch-daily-text.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/statistics/hunch-calendar-day.h"
#include "ui/statistics/hunch-daily-mark.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

#define DAYS_PER_WEEK 7

struct _HunchCalendarPage
{
  AdwBin parent_instance;

  GtkLabel *month_label;
  GtkGrid *grid;
  GtkLabel *day_label;
  AdwActionRow *mastermind_row;
  AdwActionRow *minehunter_row;
  HunchDailyMark *mastermind_mark;
  HunchDailyMark *minehunter_mark;
  GtkWidget *past_note;

  HunchCalendar *calendar;
  HunchCalendarDay *days[HUNCH_MAX_DAYS_IN_MONTH];
};

G_DEFINE_FINAL_TYPE (HunchCalendarPage, hunch_calendar_page, ADW_TYPE_BIN)

static GtkWidget *
get_selected_day (HunchCalendarPage *self)
{
  return GTK_WIDGET (self->days[g_date_get_day (hunch_calendar_get_selected (self->calendar)) - 1]);
}

static void
add_weekdays (HunchCalendarPage *self)
{
  GDate day = *hunch_calendar_get_today (self->calendar);

  for (int i = 0; i < DAYS_PER_WEEK; i++)
    {
      g_autofree char *name = hunch_day_format (&day, "%a");
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_widget_add_css_class (label, "weekday");
      gtk_grid_attach (self->grid, label, (int) hunch_calendar_get_column (&day), 0, 1, 1);
      g_date_add_days (&day, 1);
    }
}

static void
show_month (HunchCalendarPage *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));
  GDate first = *hunch_calendar_get_selected (self->calendar);
  guint n_days = g_date_get_days_in_month (g_date_get_month (&first), g_date_get_year (&first));
  /* Translators: a month such as "January 2027", as for g_date_time_format().
   * xgettext:no-c-format */
  g_autofree char *title = hunch_day_format (&first, _ ("%OB %Y"));

  g_date_set_day (&first, 1);
  gtk_label_set_text (self->month_label, title);
  for (guint i = 0; i < HUNCH_MAX_DAYS_IN_MONTH; i++)
    {
      GtkWidget *day = GTK_WIDGET (self->days[i]);
      int place = (int) (hunch_calendar_get_column (&first) + i);

      g_object_set (gtk_layout_manager_get_layout_child (layout, day), "column",
                    place % DAYS_PER_WEEK, "row", 1 + place / DAYS_PER_WEEK, NULL);
      gtk_widget_set_visible (day, i < n_days);
      if (i < n_days)
        hunch_calendar_day_show (self->days[i], self->calendar, i + 1);
    }
}

static void
show_puzzle (HunchCalendarPage *self, HunchGameKind kind, AdwActionRow *row, HunchDailyMark *mark)
{
  const GDate *day = hunch_calendar_get_selected (self->calendar);
  const HunchDailyStatus *status =
      hunch_calendar_get_status (self->calendar, kind, g_date_get_day (day));
  gboolean is_today = g_date_compare (day, hunch_calendar_get_today (self->calendar)) == 0;
  g_autofree char *text = hunch_daily_describe_fully (status, is_today);
  g_autofree char *date = hunch_format_date (day);

  hunch_daily_mark_show (mark, kind, status);
  adw_action_row_set_subtitle (row, text);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(ss)", hunch_game_kind_get_name (kind),
                                    date);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-daily");
}

static void
show_calendar (HunchCalendarPage *self)
{
  const GDate *day = hunch_calendar_get_selected (self->calendar);
  gboolean is_today = g_date_compare (day, hunch_calendar_get_today (self->calendar)) == 0;
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) != NULL;
  g_autofree char *date = hunch_day_describe (day);

  show_month (self);
  gtk_label_set_text (self->day_label, is_today ? _ ("Today") : date);
  show_puzzle (self, HUNCH_GAME_KIND_MASTERMIND, self->mastermind_row, self->mastermind_mark);
  show_puzzle (self, HUNCH_GAME_KIND_MINEHUNTER, self->minehunter_row, self->minehunter_mark);
  gtk_widget_set_visible (self->past_note, !is_today);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.next-month",
                                 hunch_calendar_has_next_month (self->calendar));
  if (had_focus)
    gtk_widget_grab_focus (get_selected_day (self));
}

static void
select_day (GtkWidget *widget, const char *action, GVariant *day)
{
  HunchCalendarPage *self = HUNCH_CALENDAR_PAGE (widget);
  GDateDay selected = g_date_get_day (hunch_calendar_get_selected (self->calendar));

  if (g_variant_get_int32 (day) == selected)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->mastermind_row));
      return;
    }

  hunch_calendar_move (self->calendar, g_variant_get_int32 (day) - selected);
  gtk_widget_grab_focus (get_selected_day (self));
}

/* Columns count from the left, whichever way the week runs. */
static void
move (GtkWidget *widget, const char *action, GVariant *step)
{
  int columns;
  int rows;

  g_variant_get (step, "(ii)", &columns, &rows);
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    columns = -columns;

  hunch_calendar_move (HUNCH_CALENDAR_PAGE (widget)->calendar, columns + rows * DAYS_PER_WEEK);
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HunchCalendarPage *self = HUNCH_CALENDAR_PAGE (widget);

  hunch_calendar_move_months (self->calendar, g_str_equal (action, "calendar.next-month") ? 1 : -1);
  if (!hunch_calendar_has_next_month (self->calendar))
    gtk_widget_grab_focus (get_selected_day (self));
  else if (gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) == NULL)
    hunch_speak (widget, gtk_label_get_text (self->month_label));
}

static gboolean
hunch_calendar_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_selected_day (HUNCH_CALENDAR_PAGE (widget)));
}

static gboolean
hunch_calendar_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
hunch_calendar_page_dispose (GObject *object)
{
  g_clear_object (&HUNCH_CALENDAR_PAGE (object)->calendar);

  G_OBJECT_CLASS (hunch_calendar_page_parent_class)->dispose (object);
}

static void
hunch_calendar_page_class_init (HunchCalendarPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_calendar_page_dispose;
  widget_class->grab_focus = hunch_calendar_page_grab_focus;
  widget_class->focus = hunch_calendar_page_focus;

  gtk_widget_class_install_action (widget_class, "calendar.select", "i", select_day);
  gtk_widget_class_install_action (widget_class, "calendar.move", "(ii)", move);
  gtk_widget_class_install_action (widget_class, "calendar.previous-month", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "calendar.next-month", NULL, turn_page);

  g_type_ensure (HUNCH_TYPE_DAILY_MARK);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/statistics/hunch-calendar-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarPage, month_label);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarPage, grid);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarPage, day_label);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarPage, mastermind_row);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarPage, minehunter_row);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarPage, mastermind_mark);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarPage, minehunter_mark);
  gtk_widget_class_bind_template_child (widget_class, HunchCalendarPage, past_note);
}

static void
hunch_calendar_page_init (HunchCalendarPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < HUNCH_MAX_DAYS_IN_MONTH; i++)
    {
      self->days[i] = g_object_new (HUNCH_TYPE_CALENDAR_DAY, NULL);
      gtk_grid_attach (self->grid, GTK_WIDGET (self->days[i]), 0, 1, 1, 1);
    }
}

GtkWidget *
hunch_calendar_page_new (HunchRecords *records)
{
  HunchCalendarPage *self;

  g_return_val_if_fail (HUNCH_IS_RECORDS (records), NULL);

  self = g_object_new (HUNCH_TYPE_CALENDAR_PAGE, NULL);
  self->calendar = hunch_calendar_new (records);
  g_signal_connect_object (self->calendar, "changed", G_CALLBACK (show_calendar), self,
                           G_CONNECT_SWAPPED);
  add_weekdays (self);
  show_calendar (self);
  return GTK_WIDGET (self);
}
