#include "config.h"

#include "ui/shell/hunch-puzzle-opener.h"

#include "records/formats/hunch-puzzle-code.h"
#include "ui/shell/hunch-file-opener.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

#define MAX_ENTRY_BYTES 8192
#define ENTERED_TEXT "hunch-entered-text"

void
hunch_open_puzzle (HunchNavigator *navigator, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchGame) shared = hunch_puzzle_code_open (text, &error);
  g_autoptr (HunchGame) game =
      shared != NULL
          ? hunch_session_find_game_for_shared (hunch_navigator_get_records (navigator), shared)
          : NULL;

  if (game != NULL)
    hunch_navigator_open_game (navigator, game);
  else
    hunch_show_error (GTK_WIDGET (navigator), _ ("Cannot Open the Puzzle"), error->message);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HunchNavigator) navigator = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* The window may have closed meanwhile. A clipboard without text reads as an empty code. */
  if (gtk_widget_get_mapped (GTK_WIDGET (navigator)))
    hunch_open_puzzle (navigator, text != NULL ? text : "");
}

void
hunch_open_pasted_puzzle (HunchNavigator *navigator)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (navigator)), NULL,
                                 on_clipboard_read, g_object_ref (navigator));
}

/* Laying a huge paste out would freeze the entry, so it is judged without being shown. */
static void
divert_long_text (GtkEditable *text_widget,
                  const char *text,
                  int length,
                  int *position,
                  HunchNavigator *navigator)
{
  g_autofree char *copy = NULL;

  if (length <= MAX_ENTRY_BYTES)
    return;

  copy = g_strndup (text, length);
  g_signal_stop_emission_by_name (text_widget, "insert-text");
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (text_widget))));
  hunch_open_puzzle (navigator, copy);
}

static void
open_entered_puzzle (gpointer navigator)
{
  hunch_open_puzzle (navigator,
                     gtk_entry_buffer_get_text (g_object_get_data (navigator, ENTERED_TEXT)));
}

static void
ask_for_file (gpointer navigator)
{
  hunch_ask_for_file (navigator);
}

void
hunch_ask_for_puzzle (HunchNavigator *navigator)
{
  GtkEntryBuffer *buffer = gtk_entry_buffer_new (NULL, 0);
  /* A code may have been folded over several lines. */
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "buffer", buffer, "activates-default", TRUE,
                                   "truncate-multiline", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (navigator), ENTERED_TEXT, buffer, g_object_unref);
  hunch_widget_set_accessible_label (entry, _ ("Puzzle code"));
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "insert-text",
                           G_CALLBACK (divert_long_text), navigator, G_CONNECT_DEFAULT);
  hunch_ask (
      GTK_WIDGET (navigator),
      &(HunchQuestion){
          .heading = _ ("Open Puzzle"),
          .body = _ ("Paste a puzzle code, or a game ID from Simon Tatham’s Mines or Guess."),
          .accept_label = _ ("_Open"),
          .accepted = open_entered_puzzle,
          .alternative_label = _ ("Choose a _File…"),
          .alternative = ask_for_file,
          .extra_child = entry,
      });
}
