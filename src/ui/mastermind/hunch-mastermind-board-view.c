#include "config.h"

#include "ui/mastermind/hunch-mastermind-board-view.h"

#include "play/hunch-mastermind-marks.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-mastermind-actions.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-keys.h"
#include "ui/mastermind/hunch-peg-board.h"
#include "ui/mastermind/hunch-peg-drag.h"
#include "ui/mastermind/hunch-pin-view.h"
#include "ui/widgets/hunch-actions.h"
#include "ui/widgets/hunch-magnifier.h"
#include "ui/widgets/hunch-wrap-box.h"

struct _HunchMastermindBoardView
{
  HunchBoard parent_instance;

  GSignalGroup *session_signals;
  GSignalGroup *game_signals;
  GSignalGroup *coach_signals;

  HunchPegBoard *board;
  GtkWidget *guessing_tools;
  GtkWidget *hiding_tools;
  GtkLabel *task_label;
  HunchPinView *black_pin;
  HunchPinView *white_pin;
};

G_DEFINE_FINAL_TYPE (HunchMastermindBoardView, hunch_mastermind_board_view, HUNCH_TYPE_BOARD)

static void
update_task (HunchMastermindBoardView *self, HunchMastermindGame *game)
{
  g_autofree char *task = hunch_describe_task (game);

  if (task == NULL || g_str_equal (task, gtk_label_get_text (self->task_label)))
    return;

  gtk_label_set_text (self->task_label, task);
  if (hunch_mastermind_game_get_phase (game) == HUNCH_PHASE_CONTRADICTED)
    hunch_speak (GTK_WIDGET (self), task);
}

static void
update (HunchMastermindBoardView *self)
{
  HunchSession *session = hunch_session_view_get_session (self);
  HunchMastermindGame *game = HUNCH_MASTERMIND_GAME (hunch_session_get_shown_game (session));
  HunchRowMarks marks = hunch_mastermind_get_row_marks (session);
  gboolean hides = hunch_mastermind_game_get_settings (game)->player_hides;

  gtk_widget_set_visible (self->guessing_tools, !hides);
  gtk_widget_set_visible (self->hiding_tools, hides);
  hunch_mastermind_actions_update (HUNCH_BOARD (self));
  hunch_peg_board_update (self->board, game, hunch_session_get_replay (session) == NULL, marks.lit,
                          marks.wrong);
  update_task (self, game);
}

static void
hunch_mastermind_board_view_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchMastermindBoardView *self = HUNCH_MASTERMIND_BOARD_VIEW (view);

  g_signal_group_set_target (self->session_signals, session);
  g_signal_group_set_target (self->game_signals, hunch_session_get_game (session));
  g_signal_group_set_target (self->coach_signals, hunch_session_get_coach (session));
  hunch_actions_set_checked (hunch_board_get_actions (HUNCH_BOARD (self)), "crossing", FALSE);
  update (self);
}

static GtkWidget *
hunch_mastermind_board_view_get_focus_target (HunchBoard *board)
{
  return GTK_WIDGET (HUNCH_MASTERMIND_BOARD_VIEW (board)->board);
}

static double
hunch_mastermind_board_view_get_aspect (HunchBoard *board)
{
  return 0.75;
}

static void
hunch_mastermind_board_view_dispose (GObject *object)
{
  HunchMastermindBoardView *self = HUNCH_MASTERMIND_BOARD_VIEW (object);

  g_clear_object (&self->session_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->coach_signals);

  G_OBJECT_CLASS (hunch_mastermind_board_view_parent_class)->dispose (object);
}

static void
hunch_mastermind_board_view_class_init (HunchMastermindBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_mastermind_board_view_dispose;
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_mastermind_board_view_show_session;
  HUNCH_BOARD_CLASS (klass)->get_focus_target = hunch_mastermind_board_view_get_focus_target;
  HUNCH_BOARD_CLASS (klass)->press_key = hunch_mastermind_press_key;
  HUNCH_BOARD_CLASS (klass)->get_aspect = hunch_mastermind_board_view_get_aspect;

  g_type_ensure (HUNCH_TYPE_MAGNIFIER);
  g_type_ensure (HUNCH_TYPE_PEG_BOARD);
  g_type_ensure (HUNCH_TYPE_PIN_VIEW);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-mastermind-board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindBoardView, board);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindBoardView, guessing_tools);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindBoardView, hiding_tools);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindBoardView, task_label);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindBoardView, black_pin);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindBoardView, white_pin);
}

static void
hunch_mastermind_board_view_init (HunchMastermindBoardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_mastermind_actions_add (HUNCH_BOARD (self));
  hunch_peg_drag_add_target (GTK_WIDGET (self), HUNCH_NO_ROW, 0);
  hunch_pin_view_show (self->black_pin, HUNCH_PIN_LOOK_LONE, 1, (HunchPins){ .black = 1 });
  hunch_pin_view_show (self->white_pin, HUNCH_PIN_LOOK_LONE, 1, (HunchPins){ .white = 1 });

  self->session_signals = g_signal_group_new (HUNCH_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "notify::shown-game", G_CALLBACK (update),
                                  self);
  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update), self);
  self->coach_signals = g_signal_group_new (HUNCH_TYPE_COACH);
  g_signal_group_connect_swapped (self->coach_signals, "changed", G_CALLBACK (update), self);
}
