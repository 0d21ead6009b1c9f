#include "../records/sample-games.h"
#include "widget-probe.h"

#include "ui/statistics/hunch-chart.h"
#include "ui/statistics/hunch-figure-tile.h"
#include "ui/statistics/hunch-history-row.h"
#include "ui/statistics/hunch-history-view.h"
#include "ui/statistics/hunch-skill-view.h"
#include "ui/statistics/hunch-statistics-page.h"

static HunchGame *
win (HunchRecords *records, gboolean assisted)
{
  HunchGame *game = sample_mastermind_new ();

  hunch_records_track (records, game);
  if (assisted)
    hunch_game_mark_assisted (game);
  sample_mastermind_guess (game, "1122");
  sample_mastermind_guess (game, "1234");
  return game;
}

static gpointer
get_part (GtkWidget *page, const char *name)
{
  return gtk_widget_get_template_child (page, HUNCH_TYPE_STATISTICS_PAGE, name);
}

static gpointer
get_history_part (GtkWidget *page, const char *name)
{
  return gtk_widget_get_template_child (get_part (page, "games"), HUNCH_TYPE_HISTORY_VIEW, name);
}

static guint
count_rows (GtkWidget *page)
{
  int n_rows = 0;

  while (gtk_list_box_get_row_at_index (get_history_part (page, "list"), n_rows) != NULL)
    n_rows++;

  return n_rows;
}

static void
assert_played (GtkWidget *page, const char *name)
{
  gtk_test_accessible_assert_property (wait_for_mapped (page, HUNCH_TYPE_FIGURE_TILE),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static void
test_figures (void)
{
  g_autoptr (HunchRecords) records = hunch_records_new (make_folder ());
  GtkWidget *page = hunch_statistics_page_new (records);
  GtkWindow *window = present (page);

  wait_for_mapped (page, ADW_TYPE_STATUS_PAGE);

  gtk_widget_set_visible (page, FALSE);
  g_object_unref (win (records, FALSE));
  g_object_unref (win (records, FALSE));
  g_object_unref (win (records, TRUE));
  gtk_widget_set_visible (page, TRUE);

  assert_played (page, "Played: 3");
  g_assert_cmpuint (count_rows (page), ==, 2);
  gtk_test_accessible_assert_property (
      find_mapped (page, HUNCH_TYPE_CHART), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
      "1 guess · 0 games\n2 guesses · 2 games\n3 guesses · 0 games\n4 guesses · 0 games\n"
      "5 guesses · 0 games\n6 guesses · 0 games\n7 guesses · 0 games\n8 guesses · 0 games\n"
      "Not cracked · 0 games\n");

  gtk_toggle_button_set_active (get_part (page, "assisted_button"), TRUE);
  assert_played (page, "Played: 1");
  g_assert_cmpuint (count_rows (page), ==, 1);

  gtk_toggle_button_set_active (get_part (page, "minehunter_button"), TRUE);
  g_assert_nonnull (find_mapped (page, ADW_TYPE_STATUS_PAGE));
  close_and_assert_finalized (window);
}

static void
on_review_requested (GtkWidget *page, HunchGame *game, HunchGame **reviewed)
{
  g_set_object (reviewed, game);
}

static void
test_review (void)
{
  g_autoptr (HunchRecords) records = hunch_records_new (make_folder ());
  g_autoptr (HunchGame) game = win (records, FALSE);
  g_autoptr (HunchGame) reviewed = NULL;
  GtkWidget *page = hunch_statistics_page_new (records);
  GtkWindow *window = present (page);

  g_signal_connect (page, "review-requested", G_CALLBACK (on_review_requested), &reviewed);
  adw_action_row_activate (ADW_ACTION_ROW (wait_for_mapped (page, HUNCH_TYPE_HISTORY_ROW)));
  while (reviewed == NULL)
    g_main_context_iteration (NULL, TRUE);

  assert_same_game (reviewed, game);
  close_and_assert_finalized (window);
}

static void
test_skill_arrives_in_its_row (void)
{
  g_autoptr (HunchRecords) records = hunch_records_new (make_folder ());
  G_GNUC_UNUSED g_autoptr (HunchGame) game = win (records, FALSE);
  GtkWidget *page = hunch_statistics_page_new (records);
  GtkWindow *window = present (page);
  GtkWidget *row = wait_for_mapped (page, HUNCH_TYPE_HISTORY_ROW);

  wait_for_mapped (page, HUNCH_TYPE_SKILL_VIEW);
  g_assert_true (find_mapped (page, HUNCH_TYPE_HISTORY_ROW) == row);
  g_assert_nonnull (strstr (adw_action_row_get_subtitle (ADW_ACTION_ROW (row)), "Skill: "));
  close_and_assert_finalized (window);
}

static void
test_long_history (void)
{
  const char *folder = make_folder ();
  g_autoptr (HunchRecords) records = hunch_records_new (folder);
  GtkWidget *page = hunch_statistics_page_new (records);
  GtkWindow *window;

  write_sample_history (folder, 120);
  window = present (page);
  wait_for_mapped (page, HUNCH_TYPE_HISTORY_ROW);
  g_assert_cmpuint (count_rows (page), ==, 10);

  gtk_widget_activate_action (get_part (page, "games"), "history.show-more", NULL);
  g_assert_cmpuint (count_rows (page), ==, 25);
  g_assert_false (gtk_widget_get_visible (get_history_part (page, "more_button")));

  gtk_toggle_button_set_active (get_history_part (page, "top_ten_button"), TRUE);
  g_assert_cmpuint (count_rows (page), ==, 10);

  /* The setup with the longest name and the largest chart. */
  gtk_toggle_button_set_active (get_part (page, "mastermind_button"), TRUE);
  gtk_drop_down_set_selected (get_part (page, "setup_chooser"), 1);
  assert_played (page, "Played: 25");
  wait_for_frames (page, 2);
  g_assert_cmpint (gtk_widget_get_width (page), <=, NARROW_WINDOW);
  close_and_assert_finalized (window);
}

static void
test_opens_on_its_game (void)
{
  const char *folder = make_folder ();
  g_autoptr (HunchRecords) records = hunch_records_new (folder);
  g_autoptr (HunchGame) game = sample_mastermind_new ();
  GtkWidget *page = hunch_statistics_page_new (records);
  HunchSetup setup = hunch_setup_for_game (game);
  HunchStatistics *shown;
  GtkWindow *window;

  write_sample_history (folder, 8);
  hunch_statistics_page_choose_game (HUNCH_STATISTICS_PAGE (page), setup.kind, &setup);
  window = present (page);
  wait_for_mapped (page, HUNCH_TYPE_HISTORY_ROW);
  shown = gtk_drop_down_get_selected_item (get_part (page, "setup_chooser"));
  g_assert_cmpuint (hunch_setup_get_key (hunch_statistics_get_setup (shown)), ==,
                    hunch_setup_get_key (&setup));
  close_and_assert_finalized (window);
}

static void
answer_question (GtkWindow *window, const char *response)
{
  g_autofree char *signal = g_strconcat ("response::", response, NULL);
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) dialog =
      g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);

  g_assert_true (gtk_window_get_transient_for (dialog) == window);
  g_signal_emit_by_name (dialog, signal, response);
  gtk_window_destroy (dialog);
}

static void
test_clear_asks_first (void)
{
  g_autoptr (HunchRecords) records = hunch_records_new (make_folder ());
  GtkWidget *page = hunch_statistics_page_new (records);
  GtkWindow *window;

  g_object_unref (win (records, FALSE));
  window = present (page);
  assert_played (page, "Played: 1");
  gtk_widget_activate_action (page, "statistics.clear", NULL);
  answer_question (window, "cancel");
  g_assert_cmpuint (count_games (records), ==, 1);

  gtk_widget_activate_action (page, "statistics.clear", NULL);
  answer_question (window, "accept");
  wait_for_mapped (page, ADW_TYPE_STATUS_PAGE);
  g_assert_cmpuint (count_games (records), ==, 0);
  close_and_assert_finalized (window);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/statistics-page/figures", test_figures);
  g_test_add_func ("/statistics-page/review", test_review);
  g_test_add_func ("/statistics-page/skill-arrives-in-its-row", test_skill_arrives_in_its_row);
  g_test_add_func ("/statistics-page/long-history", test_long_history);
  g_test_add_func ("/statistics-page/opens-on-its-game", test_opens_on_its_game);
  g_test_add_func ("/statistics-page/clear-asks-first", test_clear_asks_first);

  return g_test_run ();
}
