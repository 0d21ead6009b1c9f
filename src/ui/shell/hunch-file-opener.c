#include "config.h"

#include "ui/shell/hunch-file-opener.h"

#include "core/hunch-job.h"
#include "play/hunch-position-game.h"
#include "records/formats/hunch-game-file.h"
#include "ui/compat/hunch-file-chooser.h"

#include <glib/gi18n.h>

/* The navigator keeps the job, so that it ends with the window or when another file is opened. */
#define JOB_KEY "hunch-file-job"

static gpointer
load (HunchJob *job, gconstpointer location, GError **error)
{
  GCancellable *cancellable = hunch_job_get_cancellable (job);
  g_autoptr (HunchGameFile) file = hunch_game_file_load ((GFile *) location, cancellable, error);
  HunchRandom random = hunch_random_from_entropy ();

  if (file == NULL)
    return NULL;

  if (file->kind == HUNCH_GAME_FILE_POSITION)
    file->game = hunch_position_game_new (file->position, &random, cancellable, error);

  return file->game != NULL ? g_steal_pointer (&file) : NULL;
}

static void
review_replay (HunchNavigator *navigator, const HunchGameFile *file)
{
  /* Only a game that is over has a review. */
  hunch_game_give_up (file->game);
  hunch_navigator_review_game (navigator, file->game);
  hunch_session_set_player (hunch_navigator_get_session (navigator), file->player);
}

/* After the first advice, which would clear the line. */
static void
warn_of_made_up_mines (HunchCoach *coach, HunchNarrator *narrator)
{
  g_signal_handlers_disconnect_by_func (coach, warn_of_made_up_mines, narrator);
  hunch_narrator_report (narrator,
                         /* Translators: said of a position from a file, which has only numbers. */
                         _ ("If you play on, the mines lie in one way that fits the numbers."));
}

static void
coach_position (HunchNavigator *navigator, const HunchGameFile *file)
{
  HunchSession *session;

  hunch_navigator_open_game (navigator, file->game);
  session = hunch_navigator_get_session (navigator);
  g_signal_connect_object (
      hunch_session_get_coach (session), "advised", G_CALLBACK (warn_of_made_up_mines),
      hunch_session_view_get_narrator (hunch_navigator_get_game_page (navigator)), G_CONNECT_AFTER);
  hunch_session_ask_for_help (session, HUNCH_HELP_ODDS);
  hunch_session_ask_for_help (session, HUNCH_HELP_EXPLAIN);
}

static void
play_board (HunchNavigator *navigator, const HunchGameFile *file)
{
  g_autoptr (HunchGame) game =
      hunch_session_find_game_for_shared (hunch_navigator_get_records (navigator), file->game);

  hunch_navigator_open_game (navigator, game);
}

static void
show_file (gpointer navigator, gpointer result)
{
  g_autoptr (HunchGameFile) file = result;

  if (file->kind == HUNCH_GAME_FILE_REPLAY)
    review_replay (navigator, file);
  else if (file->kind == HUNCH_GAME_FILE_POSITION)
    coach_position (navigator, file);
  else
    play_board (navigator, file);
}

static void
show_any_error (gpointer navigator, const GError *error)
{
  if (error != NULL)
    hunch_show_error (navigator, _ ("Cannot Open the File"), error->message);
}

static void
abandon_job (GObject *navigator)
{
  g_object_set_data (navigator, JOB_KEY, NULL);
}

void
hunch_open_file (HunchNavigator *navigator, GFile *file)
{
  static const HunchJobType type = { load, show_file, g_object_unref,
                                     (GDestroyNotify) hunch_game_file_free };

  if (g_object_get_data (G_OBJECT (navigator), JOB_KEY) == NULL)
    g_signal_connect (navigator, "unrealize", G_CALLBACK (abandon_job), NULL);

  g_object_set_data_full (G_OBJECT (navigator), JOB_KEY,
                          hunch_job_start (&type, g_object_ref (file), show_any_error, navigator),
                          (GDestroyNotify) hunch_job_abandon);
}

static void
open_chosen_file (GtkWidget *navigator, GFile *file)
{
  hunch_open_file (HUNCH_NAVIGATOR (navigator), file);
}

void
hunch_ask_for_file (HunchNavigator *navigator)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Minesweeper boards and replays"));
  for (guint i = 0; hunch_game_file_get_suffix (i) != NULL; i++)
    gtk_file_filter_add_suffix (filter, hunch_game_file_get_suffix (i));

  hunch_choose_file_to_open (GTK_WIDGET (navigator), _ ("Open Puzzle"), filter, open_chosen_file);
}

static gboolean
on_drop (HunchNavigator *navigator, const GValue *value)
{
  hunch_open_file (navigator, g_value_get_object (value));
  return TRUE;
}

void
hunch_open_dropped_files (HunchNavigator *navigator, GtkWidget *widget)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), navigator, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
