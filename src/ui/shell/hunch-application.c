#include "config.h"

#include "ui/shell/hunch-application.h"

#include "records/formats/hunch-courses.h"
#include "records/formats/hunch-game-file.h"
#include "records/formats/hunch-puzzle-code.h"
#include "ui/compat/hunch-dialogs.h"
#include "ui/compat/hunch-direction.h"
#include "ui/compat/hunch-held-key.h"
#include "ui/compat/hunch-quick-start.h"
#include "ui/compat/hunch-renderer.h"
#include "ui/compat/hunch-style-sheets.h"
#include "ui/compat/hunch-theme-variable.h"
#include "ui/shell/hunch-file-opener.h"
#include "ui/shell/hunch-games.h"
#include "ui/shell/hunch-preferences.h"
#include "ui/shell/hunch-puzzle-opener.h"
#include "ui/shell/hunch-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <unistd.h>

struct _HunchApplication
{
  AdwApplication parent_instance;

  HunchRecords *records;
  HunchWindow *window;
};

static const struct
{
  const char *action;
  const char *accelerators[3];
} shortcuts[] = {
  { "app.preferences", { "<Control>comma" } },
  { "app.quit", { "<Control>q" } },
  { "app.sound", { "<Control>m" } },
  { "game.copy-code", { "<Control><Shift>c" } },
  { "game.explain", { "<Control>e" } },
  { "game.new", { "<Control>n" } },
  { "game.pause", { "<Control>p", "Pause" } },
  { "win.back", { "<Alt>Left", "Back" } },
  { "win.instructions", { "F1" } },
  { "win.open-puzzle", { "<Control>o" } },
  { "win.paste-puzzle", { "<Control>v" } },
  { "win.shortcuts", { "<Control>question" } },
  { "win.statistics", { "<Control>t" } },
  { "window.close", { "<Control>w" } },
};

G_DEFINE_FINAL_TYPE (HunchApplication, hunch_application, ADW_TYPE_APPLICATION)

static HunchWindow *
ensure_window (HunchApplication *self)
{
  if (self->window == NULL)
    g_set_weak_pointer (&self->window, hunch_window_new (GTK_APPLICATION (self), self->records));

  return self->window;
}

static void
hunch_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (HUNCH_APPLICATION (application))));
  hunch_renderer_restore_environment ();
}

/* There is one window, so of several files it shows the first. */
static void
hunch_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_application_activate (application);
  hunch_open_file (hunch_window_get_navigator (ensure_window (HUNCH_APPLICATION (application))),
                   files[0]);
}

static void
open_game (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_action_group_activate_action (G_ACTION_GROUP (ensure_window (self)), "resume", name);
  g_application_activate (self);
}

static void
open_puzzle (GSimpleAction *action, GVariant *code, gpointer self)
{
  g_application_activate (self);
  hunch_open_puzzle (hunch_window_get_navigator (ensure_window (self)),
                     g_variant_get_string (code, NULL));
}

static void
open_level (GSimpleAction *action, GVariant *id, gpointer self)
{
  if (hunch_course_require_level (g_variant_get_string (id, NULL), NULL) != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (ensure_window (self)), "open-level", id);
  g_application_activate (self);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_show_about (GTK_WIDGET (ensure_window (self)));
}

/* Unlike just leaving the main loop, this saves the size of the window and stops the clock. */
static gboolean
close_window (gpointer data)
{
  HunchApplication *self = data;

  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
  g_application_quit (G_APPLICATION (self));
  return G_SOURCE_CONTINUE;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  close_window (self);
}

static void
hunch_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", show_about },        { "game", open_game, "s" }, { "level", open_level, "s" },
    { "puzzle", open_puzzle, "s" }, { "quit", quit },
  };
  HunchApplication *self = HUNCH_APPLICATION (application);
  struct sigaction hang_up;

  hunch_quick_start_init_toolkit ();
  G_APPLICATION_CLASS (hunch_application_parent_class)->startup (application);
  hunch_quick_start_load_icons ();
  hunch_held_key_watch ();

  hunch_direction_follow_language ();
  hunch_preferences_add_actions (GTK_APPLICATION (self));
  hunch_style_sheets_follow_system ();
  self->records = hunch_records_new (NULL);
  gtk_window_set_default_icon_name (APPLICATION_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), shortcuts[i].action,
                                           shortcuts[i].accelerators);

  g_unix_signal_add (SIGTERM, close_window, self);
  g_unix_signal_add (SIGINT, close_window, self);
  /* Under nohup it is to stay ignored. */
  if (sigaction (SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
    g_unix_signal_add (SIGHUP, close_window, self);
}

static void
hunch_application_shutdown (GApplication *application)
{
  HunchApplication *self = HUNCH_APPLICATION (application);

  hunch_records_flush (self->records);
  g_clear_object (&self->records);
  g_clear_weak_pointer (&self->window);
  g_settings_sync ();

  G_APPLICATION_CLASS (hunch_application_parent_class)->shutdown (application);
}

/* A file manager has no terminal to read a refusal on, so there the window gives it. */
static gboolean
check_file (const char *argument, GError **error)
{
  g_autoptr (GFile) location = g_file_new_for_commandline_arg (argument);
  g_autofree char *name = g_filename_display_name (argument);
  g_autoptr (HunchGameFile) file = NULL;

  if (!isatty (STDERR_FILENO) && g_file_query_exists (location, NULL))
    return TRUE;

  file = hunch_game_file_load (location, NULL, error);
  g_prefix_error (error, "“%s”: ", name);
  return file != NULL;
}

/* Checked before registering, which is when GTK needs a display. */
static gboolean
check_options (const char *game, const char *puzzle, const char *const *rest, GError **error)
{
  const char *extra = rest != NULL ? rest[game == NULL && puzzle == NULL ? 1 : 0] : NULL;

  if (extra != NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”."),
                 extra);
  else if (rest != NULL)
    return check_file (rest[0], error);
  else if (game != NULL && puzzle != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Give either --game or --puzzle, not both."));
  else if (game != NULL && hunch_games_find (game) == NULL)
    g_set_error (
        error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
        /* Translators: leave the two names as they are; they are typed on the command line. */
        _ ("There is no game “%s”. Choose mastermind or minehunter."), game);
  else if (puzzle != NULL)
    {
      g_autoptr (HunchGame) opened = hunch_puzzle_code_open (puzzle, error);

      return opened != NULL;
    }

  return *error == NULL;
}

static gboolean
check_level (const char *level, gboolean has_other_game, GError **error)
{
  if (level != NULL && has_other_game)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give --level without another game to open."));
      return FALSE;
    }

  return level == NULL || hunch_course_require_level (level, error) != NULL;
}

static int
hunch_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  const char *game = NULL;
  const char *level = NULL;
  const char *puzzle = NULL;
  g_autofree const char **rest = NULL;
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("hunch %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  g_variant_dict_lookup (options, "game", "&s", &game);
  g_variant_dict_lookup (options, "level", "&s", &level);
  g_variant_dict_lookup (options, "puzzle", "^&ay", &puzzle);
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &rest);

  hunch_theme_variable_take ();
  hunch_renderer_choose ();
  hunch_quick_start_prepare ();
  if (!check_options (game, puzzle, rest, &error) ||
      !check_level (level, game != NULL || puzzle != NULL || rest != NULL, &error) ||
      !g_application_register (application, NULL, &error))
    {
      g_printerr ("hunch: %s\n", error->message);
      return EXIT_FAILURE;
    }

  if (game != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "game",
                                    g_variant_new_string (game));
  if (level != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "level",
                                    g_variant_new_string (level));
  if (puzzle != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application), "puzzle",
                                    g_variant_new_take_string (g_utf8_make_valid (puzzle, -1)));
  if (rest != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (rest[0]);

      g_application_open (application, &file, 1, "");
    }

  return -1;
}

static void
hunch_application_class_init (HunchApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = hunch_application_activate;
  application_class->handle_local_options = hunch_application_handle_local_options;
  application_class->open = hunch_application_open;
  application_class->shutdown = hunch_application_shutdown;
  application_class->startup = hunch_application_startup;
}

static void
hunch_application_init (HunchApplication *self)
{
  static const GOptionEntry options[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open a game"), "mastermind|minehunter" },
    { "level", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Open a lesson, logic puzzle or field"), "ID" },
    /* As a file name, because those are passed on as they are in any locale. */
    { "puzzle", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Start the puzzle with this code"),
      N_ ("CODE") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version and exit"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE]" },
    G_OPTION_ENTRY_NULL,
  };

  /* Translators: the application's name; leave it as it is. */
  g_set_application_name (_ ("Hunch"));
  g_application_add_main_option_entries (G_APPLICATION (self), options);
  g_application_set_option_context_summary (
      G_APPLICATION (self), _ ("Two games of deduction, and a coach that explains."));
}

HunchApplication *
hunch_application_new (void)
{
  return g_object_new (HUNCH_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
