#include "config.h"

#include "ui/mastermind/hunch-remark-view.h"

#include "play/hunch-mastermind-marks.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-facts-picture.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-notes-view.h"
#include "ui/mastermind/hunch-reply-chart.h"

struct _HunchRemarkView
{
  HunchSessionView parent_instance;

  GtkWidget *goal_label;
  GtkWidget *picture_room;
  HunchFactsPicture *picture;
  HunchReplyChart *chart;
  AdwBin *notes_slot;
};

G_DEFINE_FINAL_TYPE (HunchRemarkView, hunch_remark_view, HUNCH_TYPE_SESSION_VIEW)

static gboolean
is_logic_puzzle (HunchSession *session)
{
  HunchLevelRun *run = hunch_session_get_level_run (session);

  return hunch_mastermind_game_get_n_given (
             HUNCH_MASTERMIND_GAME (hunch_session_get_game (session))) > 0 &&
         (run == NULL || hunch_level_run_get_judge (run) == NULL);
}

static void
update (HunchRemarkView *self)
{
  const HunchCodeRemark *remark =
      hunch_mastermind_get_remark (hunch_session_view_get_session (self));
  gboolean has_chart = remark != NULL && remark->kind == HUNCH_CODE_REMARK_GOOD_GUESS &&
                       remark->n_codes > 1 && !remark->is_last_try;

  if (has_chart)
    hunch_reply_chart_show (self->chart, &remark->replies);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), has_chart);

  if (remark == NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->picture), FALSE);
  else if (remark->kind == HUNCH_CODE_REMARK_GOOD_GUESS)
    hunch_facts_picture_show_code (self->picture, &remark->rules, &remark->outlook.guess);
  else if (remark->kind == HUNCH_CODE_REMARK_EARLY_MARK)
    hunch_facts_picture_show_code (self->picture, &remark->rules, &remark->code);
  else if (remark->kind == HUNCH_CODE_REMARK_BREAK)
    hunch_facts_picture_show (self->picture, &remark->rules, &remark->supposed);
  else
    hunch_facts_picture_show (self->picture, &remark->rules, &remark->facts);

  /* The coach keeps the room, so that the notes stay put from step to step. */
  gtk_widget_set_visible (self->picture_room, gtk_widget_get_visible (GTK_WIDGET (self->picture)) ||
                                                  hunch_coach_get_open (hunch_session_get_coach (
                                                      hunch_session_view_get_session (self))));
}

static void
hunch_remark_view_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchRemarkView *self = HUNCH_REMARK_VIEW (view);

  hunch_session_view_fill_slot (view, self->notes_slot, hunch_notes_view_get_type);
  g_signal_connect_object (hunch_session_get_coach (session), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (hunch_session_get_game (session), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_visible (self->goal_label,
                          is_logic_puzzle (session) &&
                              !hunch_coach_get_open (hunch_session_get_coach (session)));
  update (self);
}

/* A puzzle's goal and rows are there at a glance, so they are told without being asked for. */
static void
hunch_remark_view_map (GtkWidget *widget)
{
  HunchRemarkView *self = HUNCH_REMARK_VIEW (widget);
  HunchSession *session = hunch_session_view_get_session (self);
  HunchMastermindGame *game = HUNCH_MASTERMIND_GAME (hunch_session_get_game (session));
  g_autofree char *rows = NULL;

  GTK_WIDGET_CLASS (hunch_remark_view_parent_class)->map (widget);

  if (hunch_mastermind_game_get_n_given (game) == 0 ||
      hunch_session_get_mode (session) != HUNCH_MODE_PLAYING ||
      hunch_session_get_covered (session) || g_object_get_data (G_OBJECT (session), "rows-told"))
    return;

  /* This view is built anew whenever the coach opens or closes. */
  g_object_set_data (G_OBJECT (session), "rows-told", GINT_TO_POINTER (TRUE));
  if (is_logic_puzzle (session))
    hunch_speak (widget, gtk_label_get_text (GTK_LABEL (self->goal_label)));
  rows = hunch_describe_board (game);
  hunch_speak (widget, rows);
}

static void
hunch_remark_view_class_init (HunchRemarkViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = hunch_remark_view_map;
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_remark_view_show_session;

  g_type_ensure (HUNCH_TYPE_FACTS_PICTURE);
  g_type_ensure (HUNCH_TYPE_REPLY_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-remark-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchRemarkView, goal_label);
  gtk_widget_class_bind_template_child (widget_class, HunchRemarkView, picture_room);
  gtk_widget_class_bind_template_child (widget_class, HunchRemarkView, picture);
  gtk_widget_class_bind_template_child (widget_class, HunchRemarkView, chart);
  gtk_widget_class_bind_template_child (widget_class, HunchRemarkView, notes_slot);
}

static void
hunch_remark_view_init (HunchRemarkView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
