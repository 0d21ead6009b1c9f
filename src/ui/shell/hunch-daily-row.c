#include "config.h"

#include "ui/shell/hunch-daily-row.h"

#include "records/statistics/hunch-daily-text.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/statistics/hunch-daily-mark.h"

#include <glib/gi18n.h>

struct _HunchDailyRow
{
  GtkButton parent_instance;

  HunchDailyMark *mark;
  GtkLabel *state_label;
  GtkLabel *streak_label;
};

G_DEFINE_FINAL_TYPE (HunchDailyRow, hunch_daily_row, GTK_TYPE_BUTTON)

static void
hunch_daily_row_class_init (HunchDailyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_DAILY_MARK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/shell/hunch-daily-row.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchDailyRow, mark);
  gtk_widget_class_bind_template_child (widget_class, HunchDailyRow, state_label);
  gtk_widget_class_bind_template_child (widget_class, HunchDailyRow, streak_label);
}

static void
hunch_daily_row_init (HunchDailyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hunch_daily_row_show (HunchDailyRow *self, HunchRecords *records, HunchGameKind kind)
{
  GDate today = hunch_daily_get_today ();
  HunchDailyStatus status = hunch_records_get_daily_status (records, kind, &today);
  /* Translators: %s is the name of a game. */
  g_autofree char *name =
      g_strdup_printf (_ ("Daily puzzle: %s"), hunch_game_kind_get_title (kind));
  g_autofree char *date = hunch_day_describe (&today);
  g_autofree char *state = hunch_daily_describe_state (&status);
  g_autofree char *dated_state = g_strjoin (HUNCH_LABEL_SEPARATOR, date, state, NULL);
  g_autofree char *streak = hunch_daily_describe_streak (status.streak);
  g_autofree char *description = g_strjoin (HUNCH_LABEL_SEPARATOR, dated_state, streak, NULL);

  hunch_daily_mark_show (self->mark, kind, &status);
  gtk_label_set_text (self->state_label, dated_state);
  gtk_label_set_text (self->streak_label, streak != NULL ? streak : "");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
