#include "config.h"

#include "ui/play/hunch-game-page.h"

#include "ui/play/hunch-board.h"
#include "ui/play/hunch-game-panel.h"
#include "ui/play/hunch-play-area.h"
#include "ui/play/hunch-review-keys.h"
#include "ui/play/hunch-session-actions.h"
#include "ui/play/hunch-tip-view.h"
#include "ui/widgets/hunch-actions.h"
#include "ui/widgets/hunch-closures.h"

#include <glib/gi18n.h>

struct _HunchGamePage
{
  HunchSessionView parent_instance;

  GSignalGroup *session_signals;
  GSignalGroup *game_signals;
  GSignalGroup *coach_signals;
  GSignalGroup *replay_signals;
  HunchBoard *board;

  GtkOverlay *overlay;
  HunchPlayArea *play_area;
  AdwBin *banner;
  GtkOverlay *board_slot;
  GtkWidget *resume_button;
  HunchSessionView *panel;
};

G_DEFINE_FINAL_TYPE (HunchGamePage, hunch_game_page, HUNCH_TYPE_SESSION_VIEW)

static HunchSession *
session_of (HunchGamePage *self)
{
  return hunch_session_view_get_session (self);
}

/* Even out of sight, an icon of that size would bring in the SVG library. */
static char *
choose_cover_icon (HunchGamePage *self, gboolean covered)
{
  return covered ? g_strdup ("media-playback-pause-symbolic") : NULL;
}

static char *
choose_board_or_cover (HunchGamePage *self, gboolean covered)
{
  return g_strdup (covered ? "cover" : "board");
}

static gboolean
is_paused (HunchGamePage *self, HunchMode mode)
{
  return mode == HUNCH_MODE_PAUSED;
}

static GtkWidget *
get_focus_target (HunchGamePage *self)
{
  return hunch_session_get_mode (session_of (self)) == HUNCH_MODE_PAUSED
             ? self->resume_button
             : hunch_board_get_focus_target (self->board);
}

static gboolean
hunch_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_focus_target (HUNCH_GAME_PAGE (widget)));
}

static gboolean
hunch_game_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (HUNCH_GAME_PAGE (widget)->play_area), direction);
}

/* Also at an ending, so that one more press of Space skips nothing. Resume must not get the
 * focus before it is shown, as screen readers would not be told. */
static void
focus_board (HunchGamePage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_widget_get_visible (get_focus_target (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* A grid in the panel, such as the notes, keeps the focus and the arrow keys once it has them. */
static gboolean
is_grid_focused (HunchGamePage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_has_css_class (focus, "own-arrow-keys");
}

static void
on_advised (HunchGamePage *self)
{
  if (!is_grid_focused (self))
    focus_board (self);
}

static void
update_actions (HunchGamePage *self)
{
  hunch_session_actions_update (hunch_board_get_actions (self->board), session_of (self));
}

static void
update_attendance (HunchGamePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean attended = gtk_widget_get_mapped (widget) &&
                      gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget)));

  hunch_session_set_attended (session_of (self), attended);
  if (!attended)
    hunch_board_release_key (self->board, NULL);
}

static void
follow_replay (HunchGamePage *self)
{
  g_signal_group_set_target (self->replay_signals, hunch_session_get_replay (session_of (self)));
  update_actions (self);
}

static void
confirm_help (gpointer self)
{
  hunch_session_confirm_help (session_of (self));
}

static void
ask_about_help (HunchGamePage *self)
{
  hunch_session_view_ask (
      self,
      &(HunchQuestion){
          .heading = _ ("Take Help?"),
          .body = _ ("This daily puzzle will count as Assisted, and not towards your streak."),
          .accept_label = _ ("_Take Help"),
          .destructive = TRUE,
          .accepted = confirm_help,
      });
}

/* After the board and the panel have been given the session. */
static void
follow_session (HunchGamePage *self)
{
  const HunchGameViews *views = hunch_session_view_get_views (self);
  HunchSession *session = session_of (self);

  g_signal_group_set_target (self->session_signals, session);
  g_signal_group_set_target (self->game_signals, hunch_session_get_game (session));
  g_signal_group_set_target (self->coach_signals, hunch_session_get_coach (session));
  hunch_play_area_set_shape (self->play_area, hunch_board_get_aspect (self->board),
                             hunch_board_needs_tall_panel (self->board));
  if (views->suit_backdrop != NULL)
    views->suit_backdrop (gtk_overlay_get_child (self->overlay), hunch_session_get_game (session));
  follow_replay (self);
  update_attendance (self);
  focus_board (self);
}

void
hunch_game_page_set_session (HunchGamePage *self, HunchSession *session)
{
  g_object_set (hunch_session_view_get_narrator (self), "session", session, NULL);
  follow_session (self);
}

GActionGroup *
hunch_game_page_get_actions (HunchGamePage *self)
{
  return G_ACTION_GROUP (hunch_board_get_actions (self->board));
}

gboolean
hunch_game_page_press_key (HunchGamePage *self, const HunchKey *key)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GActionMap *actions = hunch_board_get_actions (self->board);
  HunchMode mode = hunch_session_get_mode (session_of (self));
  gboolean activates = key->keyval == GDK_KEY_space || key->keyval == GDK_KEY_Return;

  if (key->keyval == GDK_KEY_Escape && hunch_session_can_dismiss (session_of (self)))
    {
      hunch_actions_activate (actions, "dismiss", NULL);
      return TRUE;
    }

  if (activates && focus != NULL && focus != get_focus_target (self) &&
      gtk_widget_is_sensitive (focus))
    return FALSE;
  if (mode == HUNCH_MODE_REVIEWING)
    return hunch_review_press_key (actions, key, gtk_widget_get_direction (GTK_WIDGET (self)));
  if (key->keyval == GDK_KEY_Return && hunch_key_is_plain (key) &&
      g_action_group_get_action_enabled (G_ACTION_GROUP (actions), "next-level"))
    {
      hunch_actions_activate (actions, "next-level", NULL);
      return TRUE;
    }

  /* A player who has yet to notice the end must not walk the focus on to Play Again. */
  if (mode == HUNCH_MODE_ENDED)
    return focus == get_focus_target (self) && hunch_key_is_arrow (key);
  if (hunch_session_get_covered (session_of (self)))
    return FALSE;
  if (hunch_key_is_arrow (key) && is_grid_focused (self))
    return FALSE;
  if (!hunch_board_press_key (self->board, key))
    return FALSE;

  focus_board (self);
  return TRUE;
}

void
hunch_game_page_release_key (HunchGamePage *self, const HunchKey *key)
{
  hunch_board_release_key (self->board, key);
}

gboolean
hunch_game_page_is_board_focused (HunchGamePage *self)
{
  return gtk_widget_is_focus (hunch_board_get_focus_target (self->board));
}

void
hunch_game_page_focus_panel (HunchGamePage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->panel), GTK_DIR_TAB_FORWARD);
}

static void
hunch_game_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_game_page_parent_class)->map (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (update_attendance), widget, G_CONNECT_SWAPPED);
  update_attendance (HUNCH_GAME_PAGE (widget));
}

static void
hunch_game_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_game_page_parent_class)->unmap (widget);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), update_attendance, widget);
  update_attendance (HUNCH_GAME_PAGE (widget));
}

static void
hunch_game_page_dispose (GObject *object)
{
  HunchGamePage *self = HUNCH_GAME_PAGE (object);

  g_clear_object (&self->session_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->coach_signals);
  g_clear_object (&self->replay_signals);

  G_OBJECT_CLASS (hunch_game_page_parent_class)->dispose (object);
}

static void
hunch_game_page_class_init (HunchGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_game_page_dispose;
  widget_class->focus = hunch_game_page_focus;
  widget_class->grab_focus = hunch_game_page_grab_focus;
  widget_class->map = hunch_game_page_map;
  widget_class->unmap = hunch_game_page_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_type_ensure (HUNCH_TYPE_GAME_PANEL);
  g_type_ensure (HUNCH_TYPE_PLAY_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchGamePage, overlay);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePage, play_area);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePage, board_slot);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePage, banner);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePage, panel);
  gtk_widget_class_bind_template_callback (widget_class, choose_board_or_cover);
  gtk_widget_class_bind_template_callback (widget_class, choose_cover_icon);
  gtk_widget_class_bind_template_callback (widget_class, is_paused);
  hunch_closures_add (widget_class);
}

static void
hunch_game_page_init (HunchGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->session_signals = g_signal_group_new (HUNCH_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "notify::mode",
                                  G_CALLBACK (update_actions), self);
  g_signal_group_connect_swapped (self->session_signals, "notify::replay",
                                  G_CALLBACK (follow_replay), self);
  g_signal_group_connect_swapped (self->session_signals, "help-questioned",
                                  G_CALLBACK (ask_about_help), self);
  g_signal_group_connect_data (self->session_signals, "notify::mode", G_CALLBACK (focus_board),
                               self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_data (self->session_signals, "notify::covered", G_CALLBACK (focus_board),
                               self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update_actions), self);

  self->coach_signals = g_signal_group_new (HUNCH_TYPE_COACH);
  g_signal_group_connect_swapped (self->coach_signals, "advised", G_CALLBACK (on_advised), self);
  g_signal_group_connect_swapped (self->coach_signals, "notify::open", G_CALLBACK (focus_board),
                                  self);

  self->replay_signals = g_signal_group_new (HUNCH_TYPE_REPLAY);
  g_signal_group_connect_swapped (self->replay_signals, "changed", G_CALLBACK (update_actions),
                                  self);
}

GtkWidget *
hunch_game_page_new (const HunchGameViews *views, HunchSession *session)
{
  HunchGamePage *self = g_object_new (HUNCH_TYPE_GAME_PAGE, NULL);
  HunchSessionView *view = HUNCH_SESSION_VIEW (self);
  g_autoptr (HunchNarrator) narrator = hunch_narrator_new (&views->text, GTK_WIDGET (self));

  gtk_widget_add_css_class (GTK_WIDGET (self), hunch_game_kind_get_name (views->kind));
  gtk_overlay_set_child (self->overlay, g_object_new (views->get_backdrop_type (), NULL));
  gtk_overlay_set_measure_overlay (self->overlay, GTK_WIDGET (self->play_area), TRUE);

  g_object_set (narrator, "session", session, NULL);
  hunch_session_view_attach (view, views, narrator);
  hunch_session_view_attach (self->panel, views, narrator);
  self->board = HUNCH_BOARD (hunch_session_view_new_part (view, views->get_board_type ()));
  hunch_session_actions_add (hunch_board_get_actions (self->board), view);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", hunch_game_page_get_actions (self));
  hunch_session_view_fill_slot (view, self->banner, views->get_banner_type);
  gtk_overlay_set_child (self->board_slot, GTK_WIDGET (self->board));
  gtk_overlay_add_overlay (self->board_slot, hunch_tip_view_new (self->board));

  follow_session (self);
  return GTK_WIDGET (self);
}
