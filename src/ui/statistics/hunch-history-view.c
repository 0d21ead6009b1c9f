#include "config.h"

#include "ui/statistics/hunch-history-view.h"

#include "ui/statistics/hunch-history-row.h"
#include "ui/widgets/hunch-wrap-box.h"

#define FIRST_ROWS 10
#define MORE_ROWS 40

struct _HunchHistoryView
{
  GtkBox parent_instance;

  GtkToggleButton *history_button;
  GtkToggleButton *top_ten_button;
  GtkListBox *list;
  GtkWidget *more_button;

  HunchResultList *history;
  HunchResultList *top_ten;
  /* The entries that have a row. */
  GtkSliceListModel *entries;
};

G_DEFINE_FINAL_TYPE (HunchHistoryView, hunch_history_view, GTK_TYPE_BOX)

static HunchResultList *
get_results (HunchHistoryView *self)
{
  return gtk_toggle_button_get_active (self->top_ten_button) ? self->top_ten : self->history;
}

/* The entry may be of an earlier reading of the same games, with fewer ratings. */
static GtkWidget *
create_row (gpointer entry, gpointer user_data)
{
  HunchHistoryView *self = user_data;
  gboolean has_place = gtk_toggle_button_get_active (self->top_ten_button);
  guint position = hunch_history_entry_get_position (entry);

  return hunch_history_row_new (hunch_result_list_get (get_results (self), position),
                                has_place ? position + 1 : 0);
}

static void
show_rows (HunchHistoryView *self, guint n_rows)
{
  GListModel *all = gtk_slice_list_model_get_model (self->entries);

  gtk_slice_list_model_set_size (self->entries, n_rows);
  gtk_widget_set_visible (self->more_button, g_list_model_get_n_items (all) > n_rows);
}

static void
show_list (HunchHistoryView *self)
{
  gboolean top_ten = gtk_toggle_button_get_active (self->top_ten_button);

  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
      gtk_button_get_label (GTK_BUTTON (top_ten ? self->top_ten_button : self->history_button)),
      -1);
  gtk_slice_list_model_set_size (self->entries, 0);
  gtk_slice_list_model_set_model (self->entries, G_LIST_MODEL (get_results (self)));
  show_rows (self, FIRST_ROWS);
}

static void
show_more (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HunchHistoryView *self = HUNCH_HISTORY_VIEW (widget);
  guint n_rows = gtk_slice_list_model_get_size (self->entries);
  GtkListBoxRow *last_seen;

  show_rows (self, n_rows + MORE_ROWS);

  /* The button has moved out of sight, or is gone. */
  last_seen = gtk_list_box_get_row_at_index (self->list, (int) n_rows - 1);
  if (last_seen != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (last_seen));
}

static void
hunch_history_view_dispose (GObject *object)
{
  HunchHistoryView *self = HUNCH_HISTORY_VIEW (object);

  g_clear_object (&self->history);
  g_clear_object (&self->top_ten);
  g_clear_object (&self->entries);

  G_OBJECT_CLASS (hunch_history_view_parent_class)->dispose (object);
}

static void
hunch_history_view_class_init (HunchHistoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_history_view_dispose;

  gtk_widget_class_install_action (widget_class, "history.show-more", NULL, show_more);

  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/statistics/hunch-history-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchHistoryView, history_button);
  gtk_widget_class_bind_template_child (widget_class, HunchHistoryView, top_ten_button);
  gtk_widget_class_bind_template_child (widget_class, HunchHistoryView, list);
  gtk_widget_class_bind_template_child (widget_class, HunchHistoryView, more_button);
  gtk_widget_class_bind_template_callback (widget_class, show_list);
}

static void
hunch_history_view_init (HunchHistoryView *self)
{
  self->entries = gtk_slice_list_model_new (NULL, 0, 0);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->entries), create_row, self, NULL);
}

void
hunch_history_view_show (HunchHistoryView *self, HunchStatistics *statistics, gboolean ranked)
{
  gboolean has_top_ten;

  g_set_object (&self->history, hunch_statistics_get_history (statistics, ranked));
  g_set_object (&self->top_ten, hunch_statistics_get_top_ten (statistics));

  has_top_ten = ranked && hunch_result_list_get_length (self->top_ten) > 0;
  gtk_widget_set_visible (GTK_WIDGET (self), hunch_result_list_get_length (self->history) > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->top_ten_button), has_top_ten);
  if (!has_top_ten)
    gtk_toggle_button_set_active (self->history_button, TRUE);

  show_list (self);
}

static gboolean
is_as_long (HunchResultList *list, HunchResultList *other)
{
  return other != NULL &&
         hunch_result_list_get_length (list) == hunch_result_list_get_length (other);
}

void
hunch_history_view_show_again (HunchHistoryView *self, HunchStatistics *statistics, gboolean ranked)
{
  HunchResultList *history = hunch_statistics_get_history (statistics, ranked);
  HunchResultList *top_ten = hunch_statistics_get_top_ten (statistics);
  GtkListBoxRow *row;

  if (!is_as_long (history, self->history) || !is_as_long (top_ten, self->top_ten))
    {
      hunch_history_view_show (self, statistics, ranked);
      return;
    }

  g_set_object (&self->history, history);
  g_set_object (&self->top_ten, top_ten);
  for (guint i = 0; (row = gtk_list_box_get_row_at_index (self->list, (int) i)) != NULL; i++)
    hunch_history_row_show_occasion (HUNCH_HISTORY_ROW (row),
                                     hunch_result_list_get (get_results (self), i));
}
