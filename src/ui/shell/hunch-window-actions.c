/* The "win" actions of a HunchWindow. */

#include "config.h"

#include "ui/compat/hunch-dialogs.h"
#include "ui/shell/hunch-shortcut-row.h"
#include "ui/shell/hunch-window-private.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

#define MAX_ENTRY_BYTES 8192

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_window_go_back (self);
}

static void
show_instructions (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_window_show_instructions (self);
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_window_show_statistics (self);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (HUNCH_TYPE_SHORTCUT_ROW);
  builder = gtk_builder_new_from_resource (RESOURCE_PATH "/ui/shell/shortcuts.ui");
  hunch_present_dialog (self, gtk_builder_get_object (builder, "shortcuts"));
}

static void
play (GSimpleAction *action, GVariant *name, gpointer self)
{
  const HunchGameInfo *info = hunch_games_find (g_variant_get_string (name, NULL));

  if (info != NULL)
    hunch_window_enter_game (self, info);
}

static void
play_daily (GSimpleAction *action, GVariant *name, gpointer self)
{
  play (action, name, self);
  gtk_widget_activate_action (self, "game.daily", NULL);
}

static void
open_entered_puzzle (gpointer data)
{
  HunchWindow *self = data;

  if (self->code_entry != NULL)
    hunch_window_open_puzzle (self, gtk_editable_get_text (self->code_entry));
}

static void
open_pasted_puzzle (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HunchWindow) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* The window may have closed meanwhile. A clipboard without text reads as an empty code. */
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    hunch_window_open_puzzle (self, text != NULL ? text : "");
}

static void
paste_puzzle (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self), NULL, open_pasted_puzzle,
                                 g_object_ref (self));
}

/* Laying a huge paste out would freeze the entry, so it is judged without being shown. */
static void
divert_long_text (GtkEditable *text_widget,
                  const char *text,
                  int length,
                  int *position,
                  HunchWindow *self)
{
  g_autofree char *copy = NULL;

  if (length <= MAX_ENTRY_BYTES)
    return;

  copy = g_strndup (text, length);
  g_signal_stop_emission_by_name (text_widget, "insert-text");
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (text_widget))));
  hunch_window_open_puzzle (self, copy);
}

static void
ask_for_puzzle (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  HunchWindow *self = data;
  /* A code may have been folded over several lines. */
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "activates-default", TRUE, "truncate-multiline", FALSE, NULL);

  hunch_widget_set_accessible_label (entry, _ ("Puzzle code"));
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "insert-text",
                           G_CALLBACK (divert_long_text), self, G_CONNECT_DEFAULT);
  g_set_weak_pointer (&self->code_entry, GTK_EDITABLE (entry));
  hunch_ask (
      GTK_WIDGET (self),
      &(HunchQuestion){
          .heading = _ ("Open Puzzle"),
          .body = _ ("Paste a puzzle code, or a game ID from Simon Tatham’s Mines or Guess."),
          .accept_label = _ ("_Open"),
          .accepted = open_entered_puzzle,
          .extra_child = entry,
      });
}

void
hunch_window_add_actions (HunchWindow *self)
{
  static const GActionEntry entries[] = {
    { "back", go_back },
    { "daily", play_daily, "s" },
    { "instructions", show_instructions },
    { "open-puzzle", ask_for_puzzle },
    { "paste-puzzle", paste_puzzle },
    { "play", play, "s" },
    { "shortcuts", show_shortcuts },
    { "statistics", show_statistics },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
