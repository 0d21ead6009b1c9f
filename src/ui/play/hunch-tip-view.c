#include "ui/play/hunch-tip-view.h"

#include "ui/feedback/hunch-speech.h"
#include "ui/feedback/hunch-tip-text.h"

struct _HunchTipView
{
  HunchSessionView parent_instance;

  HunchBoard *board;
  HunchCallout *callout;
  GSignalGroup *session_signals;
  GSignalGroup *guide_signals;
  HunchTip spoken_tip;
};

G_DEFINE_FINAL_TYPE (HunchTipView, hunch_tip_view, HUNCH_TYPE_SESSION_VIEW)

static HunchGuide *
guide_of (gpointer self)
{
  return hunch_session_get_guide (hunch_session_view_get_session (self));
}

static gboolean
locate (gpointer self, GtkWidget *callout, HunchCalloutTarget *target)
{
  return hunch_board_locate_tip (HUNCH_TIP_VIEW (self)->board, guide_of (self), callout, target);
}

static void
update (HunchTipView *self)
{
  HunchSession *session = hunch_session_view_get_session (self);
  HunchTip tip = hunch_guide_get_tip (guide_of (self));
  g_autofree char *text =
      hunch_session_get_covered (session)
          ? NULL
          : hunch_describe_tip (guide_of (self), hunch_session_get_game (session));

  hunch_callout_set_text (self->callout, text);
  if (text == NULL || tip == self->spoken_tip || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->spoken_tip = tip;
  hunch_speak (GTK_WIDGET (self), text);
}

static void
hunch_tip_view_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchTipView *self = HUNCH_TIP_VIEW (view);

  g_signal_group_set_target (self->session_signals, session);
  g_signal_group_set_target (self->guide_signals, hunch_session_get_guide (session));
  update (self);
}

static void
hunch_tip_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_tip_view_parent_class)->map (widget);

  update (HUNCH_TIP_VIEW (widget));
}

static void
hunch_tip_view_dispose (GObject *object)
{
  g_clear_object (&HUNCH_TIP_VIEW (object)->session_signals);
  g_clear_object (&HUNCH_TIP_VIEW (object)->guide_signals);

  G_OBJECT_CLASS (hunch_tip_view_parent_class)->dispose (object);
}

static void
hunch_tip_view_class_init (HunchTipViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_tip_view_dispose;
  GTK_WIDGET_CLASS (klass)->map = hunch_tip_view_map;
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_tip_view_show_session;
}

static void
hunch_tip_view_init (HunchTipView *self)
{
  self->callout = g_object_new (HUNCH_TYPE_CALLOUT, NULL);
  hunch_callout_set_locator (self->callout, locate, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->callout));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);

  self->session_signals = g_signal_group_new (HUNCH_TYPE_SESSION);
  g_signal_group_connect_swapped (self->session_signals, "notify::covered", G_CALLBACK (update),
                                  self);
  self->guide_signals = g_signal_group_new (HUNCH_TYPE_GUIDE);
  g_signal_group_connect_swapped (self->guide_signals, "changed", G_CALLBACK (update), self);
}

GtkWidget *
hunch_tip_view_new (HunchBoard *board)
{
  GtkWidget *self = hunch_session_view_new_part (HUNCH_SESSION_VIEW (board), HUNCH_TYPE_TIP_VIEW);

  HUNCH_TIP_VIEW (self)->board = board;
  g_signal_connect_object (board, "scrolled", G_CALLBACK (gtk_widget_queue_allocate),
                           HUNCH_TIP_VIEW (self)->callout, G_CONNECT_SWAPPED);
  return self;
}
