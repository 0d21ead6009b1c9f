#include "config.h"

#include "ui/statistics/hunch-history-row.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/compat/hunch-accessibility.h"

#include <glib/gi18n.h>

struct _HunchHistoryRow
{
  AdwActionRow parent_instance;

  GtkImage *outcome;
  GtkLabel *place;
  GtkActionable *review_button;
};

G_DEFINE_FINAL_TYPE (HunchHistoryRow, hunch_history_row, ADW_TYPE_ACTION_ROW)

static void
hunch_history_row_class_init (HunchHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/statistics/hunch-history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchHistoryRow, outcome);
  gtk_widget_class_bind_template_child (widget_class, HunchHistoryRow, place);
  gtk_widget_class_bind_template_child (widget_class, HunchHistoryRow, review_button);
}

static void
hunch_history_row_init (HunchHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_occasion (const HunchResult *result)
{
  g_autoptr (GDateTime) finished = g_date_time_new_from_unix_local ((gint64) result->finished_at);
  /* Translators: when a game ended, such as "31 Jan 2027, 18:05", as for g_date_time_format().
   * xgettext:no-c-format */
  g_autofree char *when = g_date_time_format (finished, _ ("%-d %b %Y, %H:%M"));
  GString *text = g_string_new (when);

  if (g_date_valid (&result->day))
    g_string_append_printf (text, HUNCH_LABEL_SEPARATOR "%s", _ ("Daily Puzzle"));
  if (result->attempt != HUNCH_ATTEMPT_UNAIDED)
    g_string_append_printf (text, HUNCH_LABEL_SEPARATOR "%s", _ ("Assisted"));
  if (result->rating.state == HUNCH_RATING_STATE_RATED)
    {
      g_string_append (text, HUNCH_LABEL_SEPARATOR);
      g_string_append_printf (text, _ ("Skill: %d"), result->rating.skill);
    }

  return g_string_free (text, FALSE);
}

static void
show_outcome (HunchHistoryRow *self, gboolean won)
{
  gtk_image_set_from_icon_name (self->outcome,
                                won ? "object-select-symbolic" : "window-close-symbolic");
  gtk_widget_add_css_class (GTK_WIDGET (self->outcome), won ? "won" : "lost");
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), TRUE);
}

static void
show_place (HunchHistoryRow *self, guint place)
{
  g_autofree char *number = g_strdup_printf ("%u", place);

  gtk_label_set_text (self->place, number);
  gtk_widget_set_visible (GTK_WIDGET (self->place), TRUE);
  if (place == 1)
    gtk_widget_add_css_class (GTK_WIDGET (self->place), "first");
}

void
hunch_history_row_show_occasion (HunchHistoryRow *self, const HunchResult *result)
{
  g_autofree char *occasion = describe_occasion (result);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), occasion);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->review_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, occasion, -1);
}

GtkWidget *
hunch_history_row_new (const HunchResult *result, guint place)
{
  g_autofree char *title = hunch_result_describe (result);
  HunchHistoryRow *self = g_object_new (HUNCH_TYPE_HISTORY_ROW, "title", title, NULL);
  g_autofree char *button_name =
      g_strjoin (" ", gtk_button_get_label (GTK_BUTTON (self->review_button)), title, NULL);

  if (place > 0)
    show_place (self, place);
  else if (!hunch_setup_is_hiding (&result->setup) || result->outcome == HUNCH_OUTCOME_WON)
    show_outcome (self, result->outcome == HUNCH_OUTCOME_WON);

  gtk_actionable_set_action_target (self->review_button, "s", result->id);
  gtk_actionable_set_action_name (self->review_button, "statistics.review");
  hunch_accessibility_rename (GTK_WIDGET (self->review_button), button_name);
  hunch_history_row_show_occasion (self, result);
  return GTK_WIDGET (self);
}
