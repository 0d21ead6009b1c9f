#include "config.h"

#include "ui/mastermind/hunch-notes-view.h"

#include "play/hunch-mastermind-marks.h"
#include "ui/mastermind/hunch-notes-grid.h"

struct _HunchNotesView
{
  HunchSessionView parent_instance;

  HunchNotesGrid *grid;
};

G_DEFINE_FINAL_TYPE (HunchNotesView, hunch_notes_view, HUNCH_TYPE_SESSION_VIEW)

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_MASTERMIND_GAME (hunch_session_get_game (hunch_session_view_get_session (self)));
}

static void
update (HunchNotesView *self)
{
  HunchSession *session = hunch_session_view_get_session (self);
  HunchMastermindGame *game = game_of (self);

  /* The notes would give a covered board away. */
  gtk_widget_set_visible (GTK_WIDGET (self),
                          !hunch_session_get_covered (session) &&
                              hunch_mastermind_game_get_phase (game) == HUNCH_PHASE_GUESSING);
  hunch_notes_grid_show (self->grid, &hunch_mastermind_game_get_settings (game)->rules,
                         &hunch_mastermind_game_get_draft (game)->notes,
                         hunch_mastermind_get_remark (session));
}

static void
mark (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  guint peg, color;

  g_variant_get (parameter, "(uu)", &peg, &color);
  hunch_mastermind_game_cycle_note (game_of (widget), peg, color);
}

static void
focus_grid (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (HUNCH_NOTES_VIEW (widget)->grid));
}

static void
hunch_notes_view_show_session (HunchSessionView *view, HunchSession *session)
{
  g_signal_connect_object (session, "notify::covered", G_CALLBACK (update), view,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game_of (view), "changed", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
  g_signal_connect_object (hunch_session_get_coach (session), "changed", G_CALLBACK (update), view,
                           G_CONNECT_SWAPPED);
  update (HUNCH_NOTES_VIEW (view));
}

static void
hunch_notes_view_class_init (HunchNotesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_notes_view_show_session;

  g_type_ensure (HUNCH_TYPE_NOTES_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-notes-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchNotesView, grid);
  gtk_widget_class_install_action (widget_class, "notes.mark", "(uu)", mark);
  gtk_widget_class_install_action (widget_class, "notes.focus", NULL, focus_grid);
}

static void
hunch_notes_view_init (HunchNotesView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
