#include "config.h"

#include "ui/minehunter/hunch-minehunter-board-view.h"

#include "minehunter/coach/hunch-missed-deduction.h"
#include "play/hunch-mine-judge.h"
#include "play/hunch-minehunter-coach.h"
#include "play/hunch-minehunter-replay.h"
#include "ui/compat/hunch-direction.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/minehunter/hunch-field-view.h"
#include "ui/minehunter/hunch-flag-drag.h"
#include "ui/minehunter/hunch-minehunter-actions.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/hunch-minehunter-hud.h"
#include "ui/minehunter/hunch-minehunter-keys.h"

#include <glib/gi18n.h>

/* Most fields without guesses are made sooner, and then nothing need be said. */
#define SLOW_PREPARATION_MS 200
#define TIP_PIXEL 2

struct _HunchMinehunterBoardView
{
  HunchBoard parent_instance;

  GSignalGroup *session_signals;
  GSignalGroup *game_signals;
  GSignalGroup *coach_signals;
  GSignalGroup *judge_signals;
  GSignalGroup *replay_signals;
  HunchMinehunterKeys keys;
  guint preparing_source;

  HunchMinehunterHud *hud;
  GtkScrolledWindow *scroller;
  HunchFieldView *view;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterBoardView, hunch_minehunter_board_view, HUNCH_TYPE_BOARD)

static HunchMinehunterGame *
game_of (gpointer self)
{
  return HUNCH_MINEHUNTER_GAME (hunch_session_get_game (hunch_session_view_get_session (self)));
}

/* NULL unless it is a lesson. */
static HunchMineJudge *
judge_of (gpointer self)
{
  HunchLevelRun *run = hunch_session_get_level_run (hunch_session_view_get_session (self));

  return run != NULL ? HUNCH_MINE_JUDGE (hunch_level_run_get_judge (run)) : NULL;
}

static void
show_advice (HunchMinehunterBoardView *self)
{
  HunchCoach *coach = hunch_session_get_coach (hunch_session_view_get_session (self));
  HunchFieldNotes *notes = hunch_minehunter_coach_dup_notes (HUNCH_MINEHUNTER_COACH (coach));

  if (notes == NULL && judge_of (self) != NULL)
    notes = hunch_mine_judge_dup_notes (judge_of (self));

  hunch_field_view_set_notes (self->view, notes);
  hunch_minehunter_actions_update (HUNCH_BOARD (self));
}

/* The answer to a wrong move goes before the coach's marks. */
static void
show_ruling (HunchMinehunterBoardView *self, HunchMineJudge *judge)
{
  if (hunch_mine_judge_get_objection (judge) != NULL)
    hunch_field_view_set_notes (self->view, hunch_mine_judge_dup_notes (judge));
  else
    show_advice (self);
}

static void
scroll_to_notes (HunchMinehunterBoardView *self)
{
  const HunchFieldNotes *notes = hunch_field_view_get_notes (self->view);

  if (notes != NULL && notes->focus != HUNCH_NO_CELL)
    hunch_field_view_show_cell (self->view, notes->focus);
}

static void
show_verdict (HunchMinehunterBoardView *self, HunchReplay *replay)
{
  gboolean is_playing = hunch_session_is_playing_back (hunch_session_view_get_session (self));

  hunch_field_view_set_notes (
      self->view,
      is_playing ? NULL : hunch_minehunter_replay_dup_notes (HUNCH_MINEHUNTER_REPLAY (replay)));
}

static void
show_missed_deduction (HunchMinehunterBoardView *self)
{
  g_autoptr (HunchMissedDeduction) missed = hunch_missed_deduction_find (game_of (self));

  if (missed != NULL)
    hunch_field_view_set_notes (self->view, g_steal_pointer (&missed->notes));
}

static void
show_game (HunchMinehunterBoardView *self)
{
  HunchSession *session = hunch_session_view_get_session (self);
  HunchMinehunterGame *game = HUNCH_MINEHUNTER_GAME (hunch_session_get_shown_game (session));
  HunchReplay *replay = hunch_session_get_replay (session);

  g_signal_group_set_target (self->replay_signals, replay);
  hunch_field_view_set_game (self->view, game, replay == NULL);
  if (replay != NULL)
    show_verdict (self, replay);
  else if (judge_of (self) != NULL)
    show_advice (self);
  else
    show_missed_deduction (self);
}

static void
report_preparation (gpointer data)
{
  HunchMinehunterBoardView *self = data;

  self->preparing_source = 0;
  hunch_narrator_report (hunch_session_view_get_narrator (self),
                         _ ("Making a field that needs no guessing…"));
}

static void
on_preparing (HunchMinehunterBoardView *self)
{
  g_clear_handle_id (&self->preparing_source, g_source_remove);
  if (hunch_minehunter_game_get_preparing (game_of (self)))
    self->preparing_source = g_timeout_add_once (SLOW_PREPARATION_MS, report_preparation, self);
}

static void
allow_guessing (gpointer self)
{
  hunch_minehunter_game_allow_guessing (game_of (self));
}

static void
change_options (gpointer self)
{
  gtk_widget_activate_action (self, "game.new", NULL);
}

static void
on_no_field (HunchMinehunterBoardView *self, const char *reason)
{
  gboolean in_view = gtk_widget_get_mapped (GTK_WIDGET (self));

  /* No question is put to a player who has left; the next reveal will bring it up again. */
  hunch_narrator_report (hunch_session_view_get_narrator (self), in_view ? NULL : reason);
  if (in_view)
    hunch_session_view_ask (self, &(HunchQuestion){
                                      .heading = _ ("Allow Guessing?"),
                                      .body = reason,
                                      .accept_label = _ ("_Allow Guessing"),
                                      .accepted = allow_guessing,
                                      .alternative_label = _ ("Change _Options"),
                                      .alternative = change_options,
                                  });
}

static void
read_around (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *text = hunch_field_describe_surroundings (
      game_of (view), hunch_field_view_get_notes (HUNCH_MINEHUNTER_BOARD_VIEW (view)->view));

  hunch_speak (view, text);
}

static void
hunch_minehunter_board_view_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchMinehunterBoardView *self = HUNCH_MINEHUNTER_BOARD_VIEW (view);

  hunch_minehunter_keys_release (&self->keys, NULL);
  if (hunch_session_view_get_narrator (self->hud) == NULL)
    hunch_session_view_attach (HUNCH_SESSION_VIEW (self->hud), hunch_session_view_get_views (self),
                               hunch_session_view_get_narrator (self));

  g_signal_group_set_target (self->session_signals, session);
  g_signal_group_set_target (self->game_signals, hunch_session_get_game (session));
  g_signal_group_set_target (self->coach_signals, hunch_session_get_coach (session));
  g_signal_group_set_target (self->judge_signals, judge_of (self));
  on_preparing (self);
  show_game (self);
  hunch_field_view_reset_zoom (self->view);
  hunch_minehunter_actions_update (HUNCH_BOARD (self));
}

static GtkWidget *
hunch_minehunter_board_view_get_focus_target (HunchBoard *board)
{
  return hunch_field_view_get_focus_target (HUNCH_MINEHUNTER_BOARD_VIEW (board)->view);
}

static gboolean
hunch_minehunter_board_view_press_key (HunchBoard *board, const HunchKey *key)
{
  return hunch_minehunter_keys_press (&HUNCH_MINEHUNTER_BOARD_VIEW (board)->keys, board, key);
}

static void
hunch_minehunter_board_view_release_key (HunchBoard *board, const HunchKey *key)
{
  hunch_minehunter_keys_release (&HUNCH_MINEHUNTER_BOARD_VIEW (board)->keys, key);
}

static double
hunch_minehunter_board_view_get_aspect (HunchBoard *board)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game_of (board))->size;

  return (double) size->width / size->height;
}

static gboolean
hunch_minehunter_board_view_locate_tip (HunchBoard *board,
                                        HunchGuide *guide,
                                        GtkWidget *callout,
                                        HunchCalloutTarget *target)
{
  HunchFieldView *view = HUNCH_MINEHUNTER_BOARD_VIEW (board)->view;
  guint width = hunch_minehunter_game_get_settings (game_of (board))->size.width;
  int rows_to_hunter = (int) (hunch_minehunter_game_get_hunter (game_of (board)) / width) -
                       (int) (hunch_guide_get_place (guide) / width);
  graphene_point_t corner;

  if (!hunch_field_view_get_cell_bounds (view, hunch_guide_get_place (guide), &target->bounds) ||
      !gtk_widget_compute_point (GTK_WIDGET (view), callout, &target->bounds.origin, &corner))
    return FALSE;

  /* The bubble keeps clear of the hunter and his number, and if it can of the cells around. */
  target->bounds.origin = corner;
  target->clearance =
      4 * TIP_PIXEL + (ABS (rows_to_hunter) > 1 ? 0 : (int) target->bounds.size.height);
  target->prefers_below = rows_to_hunter <= 0;
  target->pixel_size = TIP_PIXEL;
  return TRUE;
}

static void
emit_scrolled (HunchMinehunterBoardView *self)
{
  g_signal_emit_by_name (self, "scrolled");
}

static void
watch_scrolling (HunchMinehunterBoardView *self, GtkAdjustment *adjustment)
{
  g_signal_connect_object (adjustment, "notify", G_CALLBACK (emit_scrolled), self,
                           G_CONNECT_SWAPPED);
}

static void
hunch_minehunter_board_view_dispose (GObject *object)
{
  HunchMinehunterBoardView *self = HUNCH_MINEHUNTER_BOARD_VIEW (object);

  hunch_minehunter_keys_release (&self->keys, NULL);
  g_clear_handle_id (&self->preparing_source, g_source_remove);
  g_clear_object (&self->session_signals);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->coach_signals);
  g_clear_object (&self->judge_signals);
  g_clear_object (&self->replay_signals);

  G_OBJECT_CLASS (hunch_minehunter_board_view_parent_class)->dispose (object);
}

static void
hunch_minehunter_board_view_class_init (HunchMinehunterBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_minehunter_board_view_dispose;
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_minehunter_board_view_show_session;
  HUNCH_BOARD_CLASS (klass)->get_focus_target = hunch_minehunter_board_view_get_focus_target;
  HUNCH_BOARD_CLASS (klass)->press_key = hunch_minehunter_board_view_press_key;
  HUNCH_BOARD_CLASS (klass)->release_key = hunch_minehunter_board_view_release_key;
  HUNCH_BOARD_CLASS (klass)->get_aspect = hunch_minehunter_board_view_get_aspect;
  HUNCH_BOARD_CLASS (klass)->locate_tip = hunch_minehunter_board_view_locate_tip;

  g_type_ensure (HUNCH_TYPE_FIELD_VIEW);
  g_type_ensure (HUNCH_TYPE_MINEHUNTER_HUD);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-board-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterBoardView, hud);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterBoardView, scroller);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterBoardView, view);
}

static void
hunch_minehunter_board_view_init (HunchMinehunterBoardView *self)
{
  static const GActionEntry entries[] = {
    { "read-around", read_around },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_minehunter_actions_add (HUNCH_BOARD (self));
  g_action_map_add_action_entries (hunch_board_get_actions (HUNCH_BOARD (self)), entries,
                                   G_N_ELEMENTS (entries), self);
  hunch_field_view_add_zoom_actions (self->view, hunch_board_get_actions (HUNCH_BOARD (self)));
  hunch_flag_drag_set_up (self->view, hunch_minehunter_hud_get_flag_counter (self->hud),
                          GTK_WIDGET (self));
  hunch_direction_unmirror (self->scroller);
  watch_scrolling (self, gtk_scrolled_window_get_hadjustment (self->scroller));
  watch_scrolling (self, gtk_scrolled_window_get_vadjustment (self->scroller));

  self->session_signals = g_signal_group_new (HUNCH_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "notify::shown-game",
                                  G_CALLBACK (show_game), self);
  g_signal_group_connect_swapped (self->session_signals, "notify::mode",
                                  G_CALLBACK (hunch_minehunter_actions_update), self);

  self->game_signals = g_signal_group_new (HUNCH_TYPE_MINEHUNTER_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::hint-check",
                                  G_CALLBACK (hunch_minehunter_actions_update), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::flag-in-hand",
                                  G_CALLBACK (hunch_minehunter_actions_update), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::preparing",
                                  G_CALLBACK (on_preparing), self);
  g_signal_group_connect_swapped (self->game_signals, "finished",
                                  G_CALLBACK (show_missed_deduction), self);
  g_signal_group_connect_swapped (self->game_signals, "no-field", G_CALLBACK (on_no_field), self);

  self->coach_signals = g_signal_group_new (HUNCH_TYPE_COACH);
  g_signal_group_connect_swapped (self->coach_signals, "changed", G_CALLBACK (show_advice), self);
  g_signal_group_connect_swapped (self->coach_signals, "advised", G_CALLBACK (scroll_to_notes),
                                  self);

  self->judge_signals = g_signal_group_new (HUNCH_TYPE_JUDGE);
  g_signal_group_connect_swapped (self->judge_signals, "ruled", G_CALLBACK (show_ruling), self);

  self->replay_signals = g_signal_group_new (HUNCH_TYPE_REPLAY);
  g_signal_group_connect_swapped (self->replay_signals, "changed", G_CALLBACK (show_verdict), self);
}
