/* The window and its pages, each built when it is first shown. */

#include "config.h"

#include "records/formats/hunch-puzzle-code.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/compat/hunch-accessibility.h"
#include "ui/compat/hunch-dialogs.h"
#include "ui/shell/hunch-home-page.h"
#include "ui/shell/hunch-instructions-page.h"
#include "ui/shell/hunch-window-private.h"
#include "ui/statistics/hunch-statistics-page.h"
#include "ui/widgets/hunch-settings.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (HunchWindow, hunch_window, ADW_TYPE_APPLICATION_WINDOW)

HunchGamePage *
hunch_window_get_game_page (HunchWindow *self)
{
  return self->game == NULL
             ? NULL
             : HUNCH_GAME_PAGE (gtk_stack_get_child_by_name (self->pages, self->game->name));
}

static HunchGame *
get_game_in_view (HunchWindow *self)
{
  HunchGamePage *page = hunch_window_get_game_page (self);

  return page != NULL ? hunch_game_page_get_game_in_view (page) : NULL;
}

static void
update_subtitle (HunchWindow *self)
{
  HunchGame *game = get_game_in_view (self);
  g_autofree char *subtitle = game != NULL ? hunch_game_describe (game) : NULL;

  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
update_header (HunchWindow *self)
{
  g_signal_group_set_target (self->game_signals, get_game_in_view (self));
  hunch_clock_button_set_game (self->clock, get_game_in_view (self));
  update_subtitle (self);
}

static void
show_page (HunchWindow *self, GtkWidget *page, const char *title, const HunchGameInfo *game)
{
  gboolean is_home = HUNCH_IS_HOME_PAGE (page);
  GAction *paste = g_action_map_lookup_action (G_ACTION_MAP (self), "paste-puzzle");

  self->game = game;
  gtk_stack_set_visible_child (self->pages, page);
  gtk_widget_insert_action_group (
      GTK_WIDGET (self), "game",
      game == NULL ? NULL : G_ACTION_GROUP (hunch_game_page_get_actions (HUNCH_GAME_PAGE (page))));
  g_simple_action_set_enabled (G_SIMPLE_ACTION (paste), is_home);
  gtk_widget_set_visible (GTK_WIDGET (self->back_button), !is_home);
  adw_window_title_set_title (self->title, title);
  update_header (self);

  /* The stack may have moved the focus already, and the search would go on from there. */
  gtk_root_set_focus (GTK_ROOT (self), NULL);
  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static GtkWidget *
add_page (HunchWindow *self, GtkWidget *page, const char *name, const char *title)
{
  gtk_stack_add_titled (self->pages, page, name, title);
  hunch_accessibility_mend (page);
  return page;
}

static void
show_home (HunchWindow *self)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, "home");

  if (page == NULL)
    page = add_page (self, hunch_home_page_new (self->records), "home", g_get_application_name ());

  self->game_behind = NULL;
  show_page (self, page, g_get_application_name (), NULL);
}

static void
return_to_statistics (HunchWindow *self)
{
  show_page (self, gtk_stack_get_child_by_name (self->pages, "statistics"), _ ("Statistics"), NULL);
}

static HunchGamePage *
ensure_game_page (HunchWindow *self, const HunchGameInfo *info)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, info->name);

  if (page == NULL)
    {
      page = add_page (self, g_object_new (info->get_page_type (), "records", self->records, NULL),
                       info->name, _ (info->title));
      g_signal_connect_object (page, "notify::game-in-view", G_CALLBACK (update_header), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (page, "review-closed", G_CALLBACK (return_to_statistics), self,
                               G_CONNECT_SWAPPED);
    }

  return HUNCH_GAME_PAGE (page);
}

static HunchGamePage *
show_game_page (HunchWindow *self, const HunchGameInfo *info)
{
  HunchGamePage *page = ensure_game_page (self, info);

  show_page (self, GTK_WIDGET (page), _ (info->title), info);
  return page;
}

void
hunch_window_enter_game (HunchWindow *self, const HunchGameInfo *info)
{
  hunch_game_page_enter (ensure_game_page (self, info));
  show_game_page (self, info);
}

void
hunch_window_open_puzzle (HunchWindow *self, const char *code)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchGame) game = hunch_puzzle_code_open (code, &error);

  if (game == NULL)
    {
      hunch_show_error (GTK_WIDGET (self), _ ("Cannot Open the Puzzle"), error->message);
      return;
    }

  hunch_window_enter_game (self, hunch_games_find_for (game));
  hunch_game_page_offer_game (hunch_window_get_game_page (self), game);
}

static void
show_side_page (HunchWindow *self, GtkWidget *page, const char *title)
{
  if (self->game != NULL)
    self->game_behind = self->game;

  show_page (self, page, title, NULL);
}

void
hunch_window_show_instructions (HunchWindow *self)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, "instructions");

  if (page == NULL)
    page = add_page (self, g_object_new (HUNCH_TYPE_INSTRUCTIONS_PAGE, NULL), "instructions",
                     _ ("Instructions"));
  if (self->game != NULL)
    hunch_instructions_page_show_topic (HUNCH_INSTRUCTIONS_PAGE (page), self->game->name);

  show_side_page (self, page, _ ("Instructions"));
}

static void
review_from_history (HunchWindow *self, HunchGame *game)
{
  const HunchGameInfo *info = hunch_games_find_for (game);

  /* Otherwise a new page would be left with a start screen in front of its saved game. */
  if (gtk_stack_get_child_by_name (self->pages, info->name) == NULL)
    hunch_game_page_enter (ensure_game_page (self, info));

  hunch_game_page_review (show_game_page (self, info), game);
}

void
hunch_window_show_statistics (HunchWindow *self)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, "statistics");

  if (page == NULL)
    {
      page = add_page (self, hunch_statistics_page_new (self->records), "statistics",
                       _ ("Statistics"));
      g_signal_connect_object (page, "review-requested", G_CALLBACK (review_from_history), self,
                               G_CONNECT_SWAPPED);
    }

  show_side_page (self, page, _ ("Statistics"));
}

void
hunch_window_go_back (HunchWindow *self)
{
  HunchGamePage *page = hunch_window_get_game_page (self);

  if (page != NULL && hunch_game_page_close_review (page))
    return;

  if (page == NULL && self->game_behind != NULL)
    show_game_page (self, self->game_behind);
  else
    show_home (self);
}

static gboolean
leave_side_page (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  HunchWindow *self = HUNCH_WINDOW (widget);

  if (self->game != NULL)
    return FALSE;

  hunch_window_go_back (self);
  return TRUE;
}

static void
show_notice (HunchWindow *self, const char *text)
{
  /* A toast is cut to one line, and these must be read whole. */
  hunch_show_error (GTK_WIDGET (self), _ ("A Problem with Saved Games"), text);
}

static void
hunch_window_realize (GtkWidget *widget)
{
  HunchWindow *self = HUNCH_WINDOW (widget);

  /* Only now, as a launch straight into a game has no need of it. */
  if (gtk_stack_get_visible_child (self->pages) == NULL)
    show_home (self);

  GTK_WIDGET_CLASS (hunch_window_parent_class)->realize (widget);
}

static void
hunch_window_dispose (GObject *object)
{
  HunchWindow *self = HUNCH_WINDOW (object);

  if (self->settings != NULL)
    g_settings_apply (self->settings);

  self->game = NULL;
  g_clear_object (&self->game_signals);
  g_clear_object (&self->settings);
  g_clear_object (&self->records);
  g_clear_weak_pointer (&self->code_entry);

  G_OBJECT_CLASS (hunch_window_parent_class)->dispose (object);
}

static void
hunch_window_class_init (HunchWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_window_dispose;
  widget_class->realize = hunch_window_realize;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_side_page, NULL);

  g_type_ensure (HUNCH_TYPE_CLOCK_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/shell/hunch-window.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, HunchWindow, title);
  gtk_widget_class_bind_template_child (widget_class, HunchWindow, clock);
  gtk_widget_class_bind_template_child (widget_class, HunchWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, HunchWindow, pages);
}

static void
hunch_window_init (HunchWindow *self)
{
  const GSettingsBindFlags flags =
      G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET;

  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_accessibility_mend (GTK_WIDGET (self));
  hunch_window_add_actions (self);
  hunch_window_add_input (self);

  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update_subtitle),
                                  self);

  /* Written once, at the end, rather than at each step of a resize. */
  self->settings = hunch_settings_new (APPLICATION_ID);
  g_settings_delay (self->settings);
  g_settings_bind (self->settings, "window-width", self, "default-width", flags);
  g_settings_bind (self->settings, "window-height", self, "default-height", flags);
  g_settings_bind (self->settings, "window-maximized", self, "maximized", flags);
}

HunchWindow *
hunch_window_new (GtkApplication *application, HunchRecords *records)
{
  HunchWindow *self = g_object_new (HUNCH_TYPE_WINDOW, "application", application, NULL);

  self->records = g_object_ref (records);
  g_signal_connect_object (records, "notice", G_CALLBACK (show_notice), self, G_CONNECT_SWAPPED);
  return self;
}
