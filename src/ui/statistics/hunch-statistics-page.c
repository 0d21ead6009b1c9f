#include "config.h"

#include "ui/statistics/hunch-statistics-page.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/compat/hunch-accessibility.h"
#include "ui/compat/hunch-dialogs.h"
#include "ui/compat/hunch-file-chooser.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/statistics/hunch-csv-export.h"
#include "ui/statistics/hunch-figures-view.h"
#include "ui/statistics/hunch-history-view.h"
#include "ui/statistics/hunch-skill-view.h"
#include "ui/widgets/hunch-paging-keys.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

#define CSV_FILE_NAME "hunch.csv"
#define LISTED_WIDTH_CHARS 36

struct _HunchStatisticsPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *empty_page;
  GtkToggleButton *mastermind_button;
  GtkToggleButton *minehunter_button;
  GtkDropDown *setup_chooser;
  GtkWidget *ranking_chooser;
  GtkToggleButton *ranked_button;
  GtkToggleButton *assisted_button;
  HunchFiguresView *figures;
  HunchSkillView *skill;
  HunchHistoryView *games;

  HunchRecords *records;
  GCancellable *loading;
  /* Every HunchStatistics, and those of the chosen game. */
  GListModel *history;
  GListStore *setups;
  /* Whether the page was opened from a game, and the key of its setup if it had one. */
  gboolean has_chosen_game;
  guint chosen_key;
};

static guint review_requested_signal;

G_DEFINE_FINAL_TYPE (HunchStatisticsPage, hunch_statistics_page, ADW_TYPE_BIN)

/* The usual labels of a drop-down would not let the window be narrow. */
static void
set_up_chosen_item (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL));
}

static void
set_up_listed_item (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars",
                                               LISTED_WIDTH_CHARS, "xalign", 0.0, NULL));
}

static void
bind_setup_item (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  g_autofree char *text =
      hunch_setup_describe (hunch_statistics_get_setup (gtk_list_item_get_item (item)));

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
}

/* The chosen setup as it was last read, which may have ratings that the drop-down's item lacks. */
static HunchStatistics *
get_statistics (HunchStatisticsPage *self)
{
  HunchStatistics *chosen = gtk_drop_down_get_selected_item (self->setup_chooser);

  if (chosen == NULL || self->history == NULL)
    return NULL;

  for (guint i = 0; i < g_list_model_get_n_items (self->history); i++)
    {
      g_autoptr (HunchStatistics) statistics = g_list_model_get_item (self->history, i);

      if (hunch_setup_get_key (hunch_statistics_get_setup (statistics)) ==
          hunch_setup_get_key (hunch_statistics_get_setup (chosen)))
        return statistics;
    }

  return NULL;
}

static void
show_skill (HunchStatisticsPage *self)
{
  HunchStatistics *statistics = get_statistics (self);
  HunchResultList *history;

  if (statistics == NULL)
    return;

  history =
      hunch_statistics_get_history (statistics, gtk_toggle_button_get_active (self->ranked_button));
  hunch_skill_view_show (self->skill, hunch_statistics_get_setup (statistics)->kind, history);
  hunch_records_rate_latest (self->records, history);
}

static void
show_new_ratings (HunchStatisticsPage *self)
{
  HunchStatistics *statistics = get_statistics (self);

  if (statistics != NULL)
    hunch_history_view_show_again (self->games, statistics,
                                   gtk_toggle_button_get_active (self->ranked_button));
  show_skill (self);
}

static void
show_ranking (HunchStatisticsPage *self)
{
  HunchStatistics *statistics = get_statistics (self);
  gboolean ranked = gtk_toggle_button_get_active (self->ranked_button);

  if (statistics == NULL)
    return;

  hunch_figures_view_show (self->figures, statistics, ranked);
  hunch_history_view_show (self->games, statistics, ranked);
  show_skill (self);
}

static void
show_setup (HunchStatisticsPage *self)
{
  HunchStatistics *statistics = gtk_drop_down_get_selected_item (self->setup_chooser);
  g_autofree char *setup = NULL;
  gboolean has_ranked;

  if (statistics == NULL)
    return;

  setup = hunch_setup_describe (hunch_statistics_get_setup (statistics));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->setup_chooser), setup);
  hunch_accessibility_name_drop_down (self->setup_chooser, setup);

  has_ranked = hunch_result_list_get_length (hunch_statistics_get_history (statistics, TRUE)) > 0;
  gtk_toggle_button_set_active (has_ranked ? self->ranked_button : self->assisted_button, TRUE);
  gtk_widget_set_visible (self->ranking_chooser,
                          hunch_statistics_get_figures (statistics, FALSE)->n_played > 0);
  show_ranking (self);
}

static GtkToggleButton *
get_game_button (HunchStatisticsPage *self, HunchGameKind kind)
{
  return kind == HUNCH_GAME_KIND_MASTERMIND ? self->mastermind_button : self->minehunter_button;
}

static void
show_game (HunchStatisticsPage *self)
{
  g_autoptr (GPtrArray) setups = g_ptr_array_new ();
  guint n_shown = g_list_model_get_n_items (G_LIST_MODEL (self->setups));
  guint selected = 0;

  for (guint i = 0; i < g_list_model_get_n_items (self->history); i++)
    {
      g_autoptr (HunchStatistics) statistics = g_list_model_get_item (self->history, i);
      const HunchSetup *setup = hunch_statistics_get_setup (statistics);

      if (!gtk_toggle_button_get_active (get_game_button (self, setup->kind)))
        continue;

      if (hunch_setup_get_key (setup) == self->chosen_key)
        selected = setups->len;
      g_ptr_array_add (setups, statistics);
    }

  g_list_store_splice (self->setups, 0, n_shown, setups->pdata, setups->len);
  gtk_drop_down_set_selected (self->setup_chooser, selected);
  gtk_stack_set_visible_child_name (self->stack, setups->len > 0 ? "figures" : "empty");
  if (setups->len == 0)
    hunch_speak (GTK_WIDGET (self), adw_status_page_get_title (self->empty_page));
}

static void
on_game_toggled (HunchStatisticsPage *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  /* The page may choose the game itself, and a focus left behind would look like a choice. */
  if (gtk_widget_get_focus_child (gtk_widget_get_parent (GTK_WIDGET (button))) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (button));
  if (self->history != NULL)
    show_game (self);
}

static gboolean
has_same_last_game (GListModel *history, GListModel *other)
{
  g_autoptr (HunchStatistics) last = g_list_model_get_item (history, 0);
  g_autoptr (HunchStatistics) other_last = other != NULL ? g_list_model_get_item (other, 0) : NULL;

  return last != NULL && other_last != NULL &&
         g_str_equal (hunch_statistics_get_last_result (last)->id,
                      hunch_statistics_get_last_result (other_last)->id);
}

static void
on_history_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GListModel) history = hunch_records_load_history_finish (result, NULL);
  g_autoptr (HunchStatistics) last = NULL;
  HunchStatisticsPage *self = user_data;
  gboolean has_same_games;

  /* Once cancelled, the page may be gone. */
  if (history == NULL)
    return;

  has_same_games = has_same_last_game (history, self->history);
  g_clear_object (&self->history);
  last = g_list_model_get_item (history, 0);
  if (last != NULL && !has_same_games && !self->has_chosen_game)
    gtk_toggle_button_set_active (get_game_button (self, hunch_statistics_get_setup (last)->kind),
                                  TRUE);

  /* If no game is new, as after a review, the player's place on the page is kept. */
  self->history = g_steal_pointer (&history);
  if (has_same_games)
    show_new_ratings (self);
  else
    show_game (self);
}

static void
stop_loading (HunchStatisticsPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
load_history (HunchStatisticsPage *self)
{
  stop_loading (self);
  self->loading = g_cancellable_new ();
  hunch_records_load_history_async (self->records, self->loading, on_history_loaded, self);
}

static void
on_records_changed (HunchStatisticsPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    load_history (self);
}

static void
export_to (GtkWidget *widget, GFile *file)
{
  g_autoptr (HunchStatistics) any =
      g_list_model_get_item (HUNCH_STATISTICS_PAGE (widget)->history, 0);

  if (any != NULL)
    hunch_export_csv (widget, hunch_statistics_get_all_results (any), file);
}

static void
ask_to_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  hunch_choose_file_to_save (widget, _ ("Statistics"), CSV_FILE_NAME, export_to);
}

static void
review (GtkWidget *widget, const char *action, GVariant *id)
{
  HunchStatisticsPage *self = HUNCH_STATISTICS_PAGE (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchGame) game =
      hunch_records_load_finished_game (self->records, g_variant_get_string (id, NULL), &error);

  if (game != NULL)
    g_signal_emit (self, review_requested_signal, 0, game);
  else
    hunch_show_error (widget, _ ("This Game Cannot Be Reviewed"), error->message);
}

static void
clear (gpointer user_data)
{
  HunchStatisticsPage *self = user_data;

  hunch_records_clear_history (self->records);
}

static void
ask_to_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  HunchQuestion question = {
    .heading = _ ("Clear All Statistics?"),
    .body = _ (
        "The results, history and streaks of both games will be deleted for good. Games under way are kept."),
    .accept_label = _ ("C_lear"),
    .destructive = TRUE,
    .accepted = clear,
  };

  hunch_ask (widget, &question);
}

static void
hunch_statistics_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_statistics_page_parent_class)->map (widget);

  load_history (HUNCH_STATISTICS_PAGE (widget));
}

static gboolean
hunch_statistics_page_grab_focus (GtkWidget *widget)
{
  HunchStatisticsPage *self = HUNCH_STATISTICS_PAGE (widget);
  gboolean mastermind = gtk_toggle_button_get_active (self->mastermind_button);

  return gtk_widget_grab_focus (
      GTK_WIDGET (mastermind ? self->mastermind_button : self->minehunter_button));
}

static void
hunch_statistics_page_dispose (GObject *object)
{
  HunchStatisticsPage *self = HUNCH_STATISTICS_PAGE (object);

  stop_loading (self);
  g_clear_object (&self->records);
  g_clear_object (&self->history);
  g_clear_object (&self->setups);

  G_OBJECT_CLASS (hunch_statistics_page_parent_class)->dispose (object);
}

static void
hunch_statistics_page_class_init (HunchStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_statistics_page_dispose;
  widget_class->grab_focus = hunch_statistics_page_grab_focus;
  widget_class->map = hunch_statistics_page_map;
  hunch_widget_class_bind_scroll_keys (widget_class);

  review_requested_signal =
      g_signal_new ("review-requested", HUNCH_TYPE_STATISTICS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 1, HUNCH_TYPE_GAME);

  gtk_widget_class_install_action (widget_class, "statistics.clear", NULL, ask_to_clear);
  gtk_widget_class_install_action (widget_class, "statistics.export", NULL, ask_to_export);
  gtk_widget_class_install_action (widget_class, "statistics.review", "s", review);

  g_type_ensure (HUNCH_TYPE_FIGURES_VIEW);
  g_type_ensure (HUNCH_TYPE_HISTORY_VIEW);
  g_type_ensure (HUNCH_TYPE_SKILL_VIEW);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/statistics/hunch-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, mastermind_button);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, minehunter_button);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, setup_chooser);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, ranking_chooser);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, ranked_button);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, assisted_button);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, skill);
  gtk_widget_class_bind_template_child (widget_class, HunchStatisticsPage, games);
  gtk_widget_class_bind_template_callback (widget_class, bind_setup_item);
  gtk_widget_class_bind_template_callback (widget_class, set_up_chosen_item);
  gtk_widget_class_bind_template_callback (widget_class, set_up_listed_item);
  gtk_widget_class_bind_template_callback (widget_class, on_game_toggled);
  gtk_widget_class_bind_template_callback (widget_class, show_ranking);
  gtk_widget_class_bind_template_callback (widget_class, show_setup);
}

static void
hunch_statistics_page_init (HunchStatisticsPage *self)
{
  self->setups = g_list_store_new (HUNCH_TYPE_STATISTICS);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_model (self->setup_chooser, G_LIST_MODEL (self->setups));
}

GtkWidget *
hunch_statistics_page_new (HunchRecords *records)
{
  HunchStatisticsPage *self;

  g_return_val_if_fail (HUNCH_IS_RECORDS (records), NULL);

  self = g_object_new (HUNCH_TYPE_STATISTICS_PAGE, NULL);
  self->records = g_object_ref (records);
  g_signal_connect_object (records, "changed", G_CALLBACK (on_records_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
hunch_statistics_page_choose_game (HunchStatisticsPage *self,
                                   HunchGameKind kind,
                                   const HunchSetup *setup)
{
  self->has_chosen_game = TRUE;
  self->chosen_key = setup != NULL ? hunch_setup_get_key (setup) : 0;
  gtk_toggle_button_set_active (get_game_button (self, kind), TRUE);
  if (self->history != NULL)
    show_game (self);
}
