#include "config.h"

#include "ui/shell/hunch-window-actions.h"

#include "ui/mastermind/hunch-match-page.h"
#include "ui/minehunter/hunch-field-editor-page.h"
#include "ui/shell/hunch-games.h"
#include "ui/shell/hunch-instructions-page.h"
#include "ui/shell/hunch-puzzle-opener.h"
#include "ui/shell/hunch-shortcut-row.h"
#include "ui/statistics/hunch-calendar-page.h"
#include "ui/statistics/hunch-statistics-page.h"

#include <glib/gi18n.h>

static void
open_or_start (HunchNavigator *navigator, HunchGameKind kind, HunchGame *game)
{
  if (game != NULL)
    hunch_navigator_open_game (navigator, game);
  else
    hunch_navigator_show_start (navigator, kind);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  hunch_navigator_go_back (navigator);
}

static void
show_instructions (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  const HunchGameViews *views = hunch_navigator_get_views (navigator);
  GtkWidget *page = hunch_navigator_return_to (navigator, HUNCH_TYPE_INSTRUCTIONS_PAGE);
  gboolean is_new = page == NULL;

  if (is_new)
    page = g_object_new (HUNCH_TYPE_INSTRUCTIONS_PAGE, NULL);
  if (views != NULL)
    hunch_instructions_page_show_topic (HUNCH_INSTRUCTIONS_PAGE (page),
                                        hunch_game_kind_get_name (views->kind));
  if (is_new)
    hunch_page_stack_push (hunch_navigator_get_pages (navigator), page, _ ("Instructions"));
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  const HunchGameViews *views = hunch_navigator_get_views (navigator);
  HunchSession *session = hunch_navigator_get_session (navigator);
  HunchSetup setup =
      session != NULL ? hunch_setup_for_game (hunch_session_get_game (session)) : (HunchSetup){ 0 };
  GtkWidget *page;

  if (hunch_navigator_return_to (navigator, HUNCH_TYPE_STATISTICS_PAGE) != NULL)
    return;

  page = hunch_statistics_page_new (hunch_navigator_get_records (navigator));
  if (views != NULL)
    hunch_statistics_page_choose_game (HUNCH_STATISTICS_PAGE (page), views->kind,
                                       session != NULL ? &setup : NULL);
  g_signal_connect_object (page, "review-requested", G_CALLBACK (hunch_navigator_review_game),
                           navigator, G_CONNECT_SWAPPED);
  hunch_page_stack_push (hunch_navigator_get_pages (navigator), page, _ ("Statistics"));
}

/* The parameter is the key of the setup for a new match. Any other number stands for the last. */
static void
show_two_players (GSimpleAction *action, GVariant *key, gpointer navigator)
{
  HunchSetup setup;
  gboolean has_setup = hunch_setup_from_key (&setup, g_variant_get_uint32 (key)) &&
                       setup.kind == HUNCH_GAME_KIND_MASTERMIND && !setup.mastermind.player_hides;
  GtkWidget *page;

  if (hunch_navigator_return_to (navigator, HUNCH_TYPE_MATCH_PAGE) != NULL)
    return;

  page = hunch_match_page_new (hunch_navigator_get_records (navigator),
                               has_setup ? &setup.mastermind : NULL);
  g_signal_connect_object (page, "round-ready", G_CALLBACK (hunch_navigator_open_game), navigator,
                           G_CONNECT_SWAPPED);
  hunch_page_stack_push (hunch_navigator_get_pages (navigator), page, _ ("Two Players"));
}

static void
show_calendar (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  if (hunch_navigator_return_to (navigator, HUNCH_TYPE_CALENDAR_PAGE) == NULL)
    hunch_page_stack_push (hunch_navigator_get_pages (navigator),
                           hunch_calendar_page_new (hunch_navigator_get_records (navigator)),
                           _ ("Daily Puzzles"));
}

static void
edit_field (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  GtkWidget *page;

  if (hunch_navigator_return_to (navigator, HUNCH_TYPE_FIELD_EDITOR_PAGE) != NULL)
    return;

  page = hunch_field_editor_page_new (hunch_navigator_get_records (navigator));
  g_signal_connect_object (page, "play-requested", G_CALLBACK (hunch_navigator_open_game),
                           navigator, G_CONNECT_SWAPPED);
  hunch_page_stack_push (hunch_navigator_get_pages (navigator), page, _ ("Field Editor"));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (HUNCH_TYPE_SHORTCUT_ROW);
  builder = gtk_builder_new_from_resource (RESOURCE_PATH "/ui/shell/shortcuts.ui");
  hunch_present_dialog (navigator, gtk_builder_get_object (builder, "shortcuts"));
}

static void
ask_for_puzzle (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  hunch_ask_for_puzzle (navigator);
}

static void
paste_puzzle (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  hunch_open_pasted_puzzle (navigator);
}

static void
play (GSimpleAction *action, GVariant *name, gpointer navigator)
{
  const HunchGameViews *views = hunch_games_find (g_variant_get_string (name, NULL));
  g_autoptr (HunchGame) game = NULL;

  if (views == NULL)
    return;

  game = hunch_session_find_game_to_continue (hunch_navigator_get_records (navigator), views->kind);
  open_or_start (navigator, views->kind, game);
}

static void
resume (GSimpleAction *action, GVariant *name, gpointer navigator)
{
  const HunchGameViews *views = hunch_games_find (g_variant_get_string (name, NULL));
  g_autoptr (HunchGame) game = NULL;

  if (views == NULL)
    return;

  game = hunch_records_load_last_game (hunch_navigator_get_records (navigator), views->kind);
  open_or_start (navigator, views->kind, game);
}

static void
new_game (GSimpleAction *action, GVariant *name, gpointer navigator)
{
  const HunchGameViews *views = hunch_games_find (g_variant_get_string (name, NULL));

  if (views == NULL)
    return;

  hunch_navigator_show_start (navigator, views->kind);
}

static void
play_puzzle_of_day (HunchNavigator *navigator, const char *name, GDate day)
{
  const HunchGameViews *views = hunch_games_find (name);
  g_autoptr (HunchGame) game = NULL;

  if (views == NULL || !g_date_valid (&day) || !hunch_daily_has_begun (&day))
    return;

  game = hunch_records_open_daily (hunch_navigator_get_records (navigator), views->kind, &day);
  hunch_navigator_open_game (navigator, game);
}

static void
play_daily (GSimpleAction *action, GVariant *name, gpointer navigator)
{
  play_puzzle_of_day (navigator, g_variant_get_string (name, NULL), hunch_daily_get_today ());
}

static void
open_daily (GSimpleAction *action, GVariant *puzzle, gpointer navigator)
{
  const char *name;
  const char *day;

  g_variant_get (puzzle, "(&s&s)", &name, &day);
  play_puzzle_of_day (navigator, name, hunch_format_parse_date (day));
}

static void
continue_game (GSimpleAction *action, GVariant *slot, gpointer navigator)
{
  g_autoptr (HunchGame) game = NULL;
  const HunchGameViews *views;
  const char *name;
  guint origin;

  g_variant_get (slot, "(&su)", &name, &origin);
  views = hunch_games_find (name);
  if (views == NULL || origin >= HUNCH_N_ORIGINS)
    return;

  game = hunch_records_load_game (hunch_navigator_get_records (navigator), views->kind, origin);
  open_or_start (navigator, views->kind, game);
}

static void
open_level (GSimpleAction *action, GVariant *id, gpointer navigator)
{
  const HunchCourseLevel *level =
      hunch_course_require_level (g_variant_get_string (id, NULL), NULL);
  g_autoptr (HunchGame) game = NULL;

  if (level == NULL)
    return;

  game = hunch_level_game_open (hunch_navigator_get_records (navigator), level);
  hunch_navigator_open_game (navigator, game);
}

static void
show_course (GSimpleAction *action, GVariant *name, gpointer navigator)
{
  const HunchGameViews *views = hunch_games_find (g_variant_get_string (name, NULL));
  g_autoptr (GtkWidget) page = NULL;

  if (views == NULL || views->new_course_page == NULL)
    return;

  page = g_object_ref_sink (views->new_course_page (hunch_navigator_get_records (navigator)));
  if (hunch_navigator_return_to (navigator, G_OBJECT_TYPE (page)) == NULL)
    hunch_page_stack_push (hunch_navigator_get_pages (navigator), page, _ (views->course_title));
}

void
hunch_window_actions_add (GActionMap *actions, HunchNavigator *navigator)
{
  static const GActionEntry entries[] = {
    { "back", go_back },
    { "calendar", show_calendar },
    { "continue", continue_game, "(su)" },
    { "daily", play_daily, "s" },
    { "edit-field", edit_field },
    { "instructions", show_instructions },
    { "new-game", new_game, "s" },
    { "open-daily", open_daily, "(ss)" },
    { "open-level", open_level, "s" },
    { "open-puzzle", ask_for_puzzle },
    { "paste-puzzle", paste_puzzle },
    { "play", play, "s" },
    { "resume", resume, "s" },
    { "shortcuts", show_shortcuts },
    { "show-course", show_course, "s" },
    { "statistics", show_statistics },
    { "two-players", show_two_players, "u" },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), navigator);
  g_object_bind_property (navigator, "can-go-back",
                          g_action_map_lookup_action (actions, "paste-puzzle"), "enabled",
                          G_BINDING_INVERT_BOOLEAN);
}
