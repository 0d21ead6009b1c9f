#include "config.h"

#include "ui/mastermind/hunch-mastermind-board-view.h"

#include "play/hunch-mastermind-marks.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-keys.h"
#include "ui/mastermind/hunch-peg-board.h"
#include "ui/mastermind/hunch-peg-drag.h"
#include "ui/mastermind/hunch-peg-hands.h"
#include "ui/widgets/hunch-actions.h"
#include "ui/widgets/hunch-magnifier.h"

/* Of the standard board, with its tools and its palette. */
#define ASPECT 0.9
#define TIP_CLEARANCE 14

struct _HunchMastermindBoardView
{
  HunchBoard parent_instance;

  GSignalGroup *session_signals;
  GSignalGroup *game_signals;
  GSignalGroup *coach_signals;
  HunchPegHands *hands;

  HunchPegBoard *board;
};

G_DEFINE_FINAL_TYPE (HunchMastermindBoardView, hunch_mastermind_board_view, HUNCH_TYPE_BOARD)

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_MASTERMIND_GAME (hunch_session_get_game (hunch_session_view_get_session (self)));
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_session_ask_for_help (hunch_session_view_get_session (self), HUNCH_HELP_HINT);
}

static void
reread (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text = hunch_describe_board (game_of (self));

  hunch_speak (self, text);
}

static void
update_actions (HunchMastermindBoardView *self)
{
  HunchActionCondition can_hint = {
    "hint", hunch_session_can_help (hunch_session_view_get_session (self), HUNCH_HELP_HINT)
  };

  hunch_actions_enable (hunch_board_get_actions (HUNCH_BOARD (self)), &can_hint, 1);
}

static void
mark_rows (HunchMastermindBoardView *self)
{
  HunchRowMarks marks = hunch_mastermind_get_row_marks (hunch_session_view_get_session (self));

  hunch_peg_board_mark_rows (self->board, marks.lit, marks.wrong);
}

static void
show_game (HunchMastermindBoardView *self)
{
  HunchSession *session = hunch_session_view_get_session (self);

  hunch_peg_board_set_game (self->board,
                            HUNCH_MASTERMIND_GAME (hunch_session_get_shown_game (session)),
                            hunch_session_get_replay (session) == NULL);
  mark_rows (self);
}

static void
hunch_mastermind_board_view_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchMastermindBoardView *self = HUNCH_MASTERMIND_BOARD_VIEW (view);

  g_signal_group_set_target (self->session_signals, session);
  g_signal_group_set_target (self->game_signals, hunch_session_get_game (session));
  g_signal_group_set_target (self->coach_signals, hunch_session_get_coach (session));
  hunch_peg_hands_set_game (self->hands, game_of (self));
  update_actions (self);
  show_game (self);
}

static gboolean
hunch_mastermind_board_view_press_key (HunchBoard *board, const HunchKey *key)
{
  return hunch_mastermind_press_key (hunch_board_get_actions (board), game_of (board), key);
}

static gboolean
hunch_mastermind_board_view_locate_tip (HunchBoard *board,
                                        HunchGuide *guide,
                                        GtkWidget *callout,
                                        HunchCalloutTarget *target)
{
  HunchPegBoard *pegs = HUNCH_MASTERMIND_BOARD_VIEW (board)->board;
  guint active_row = hunch_mastermind_game_get_n_turns (game_of (board));
  guint place = hunch_guide_get_place (guide);
  gboolean at_hole = hunch_guide_get_tip (guide) < HUNCH_TIP_SUBMIT;
  GtkWidget *widget =
      at_hole ? hunch_hole_strip_get_hole (
                    hunch_guess_row_get_holes (hunch_peg_board_get_row (pegs, active_row)), place)
              : hunch_guess_row_get_pins (hunch_peg_board_get_row (pegs, place));

  if (!gtk_widget_compute_bounds (widget, callout, &target->bounds) ||
      !gtk_widget_compute_bounds (GTK_WIDGET (hunch_peg_board_get_row (pegs, 0)), callout,
                                  &target->lane))
    return FALSE;

  /* The bubble keeps clear of the palette, and of the row being built. */
  target->has_leader = !at_hole && place != active_row;
  target->clearance = TIP_CLEARANCE + (target->has_leader ? (int) target->bounds.size.height : 0);
  return TRUE;
}

static GtkWidget *
hunch_mastermind_board_view_get_focus_target (HunchBoard *board)
{
  return GTK_WIDGET (HUNCH_MASTERMIND_BOARD_VIEW (board)->board);
}

static double
hunch_mastermind_board_view_get_aspect (HunchBoard *board)
{
  return ASPECT;
}

/* A lesson or a logic puzzle has a short board, and lives on its words and notes. */
static gboolean
hunch_mastermind_board_view_needs_tall_panel (HunchBoard *board)
{
  HunchGame *game = hunch_session_get_game (hunch_session_view_get_session (board));

  return hunch_mastermind_game_get_n_given (HUNCH_MASTERMIND_GAME (game)) > 0;
}

static void
hunch_mastermind_board_view_dispose (GObject *object)
{
  HunchMastermindBoardView *self = HUNCH_MASTERMIND_BOARD_VIEW (object);

  g_clear_object (&self->session_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->coach_signals);
  g_clear_object (&self->hands);

  G_OBJECT_CLASS (hunch_mastermind_board_view_parent_class)->dispose (object);
}

static void
hunch_mastermind_board_view_class_init (HunchMastermindBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_mastermind_board_view_dispose;
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_mastermind_board_view_show_session;
  HUNCH_BOARD_CLASS (klass)->get_focus_target = hunch_mastermind_board_view_get_focus_target;
  HUNCH_BOARD_CLASS (klass)->press_key = hunch_mastermind_board_view_press_key;
  HUNCH_BOARD_CLASS (klass)->locate_tip = hunch_mastermind_board_view_locate_tip;
  HUNCH_BOARD_CLASS (klass)->get_aspect = hunch_mastermind_board_view_get_aspect;
  HUNCH_BOARD_CLASS (klass)->needs_tall_panel = hunch_mastermind_board_view_needs_tall_panel;

  g_type_ensure (HUNCH_TYPE_MAGNIFIER);
  g_type_ensure (HUNCH_TYPE_PEG_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-mastermind-board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindBoardView, board);
}

static void
hunch_mastermind_board_view_init (HunchMastermindBoardView *self)
{
  static const GActionEntry entries[] = {
    { "hint", hint },
    { "reread", reread },
  };
  GActionMap *actions = hunch_board_get_actions (HUNCH_BOARD (self));

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  self->hands = hunch_peg_hands_new (actions);
  hunch_peg_drag_add_target (GTK_WIDGET (self), HUNCH_NO_ROW, 0);

  self->session_signals = g_signal_group_new (HUNCH_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "notify::shown-game",
                                  G_CALLBACK (show_game), self);
  g_signal_group_connect_swapped (self->session_signals, "notify::mode",
                                  G_CALLBACK (update_actions), self);
  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update_actions), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (mark_rows), self);
  self->coach_signals = g_signal_group_new (HUNCH_TYPE_COACH);
  g_signal_group_connect_swapped (self->coach_signals, "changed", G_CALLBACK (mark_rows), self);
}
