#include "config.h"

#include "ui/play/hunch-replay-saver.h"

#include "minehunter/rules/hunch-minehunter-game.h"
#include "records/formats/minesweeper/hunch-evf-writer.h"
#include "ui/compat/hunch-file-chooser.h"

#include <glib/gi18n.h>

/* The view may show another game by the time that a file is chosen. */
#define REPLAY_KEY "hunch-replay-to-save"
#define MS_PER_SECOND 1000
#define MS_PER_HUNDREDTH 10

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) view = user_data;
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (!g_file_replace_contents_finish (G_FILE (file), result, NULL, &error) &&
      gtk_widget_get_root (view) != NULL)
    hunch_show_error (view, _ ("The File Could Not Be Saved"), error->message);
}

static void
save_to (GtkWidget *view, GFile *file)
{
  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (file, g_object_get_data (G_OBJECT (view), REPLAY_KEY), NULL,
                                       FALSE, G_FILE_CREATE_NONE, NULL, on_saved,
                                       g_object_ref (view));
}

/* Such as "30x16x99-57.20.evf": players tell their games apart by the time. */
static char *
suggest_name (HunchGame *game)
{
  HunchFieldSize size = hunch_minehunter_game_get_settings (HUNCH_MINEHUNTER_GAME (game))->size;
  guint ms = (guint) hunch_game_get_elapsed_ms (game);

  return g_strdup_printf ("%ux%ux%u-%u.%02u.evf", size.width, size.height, size.n_mines,
                          ms / MS_PER_SECOND, ms % MS_PER_SECOND / MS_PER_HUNDREDTH);
}

void
hunch_ask_to_save_replay (HunchSessionView *view)
{
  HunchGame *game = hunch_session_get_game (hunch_session_view_get_session (view));
  g_autofree char *name = suggest_name (game);

  g_object_set_data_full (G_OBJECT (view), REPLAY_KEY, hunch_evf_write (game),
                          (GDestroyNotify) g_bytes_unref);
  hunch_choose_file_to_save (GTK_WIDGET (view), _ ("Minesweeper replay"), name, save_to);
}
