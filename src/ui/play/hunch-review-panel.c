#include "config.h"

#include "ui/play/hunch-review-panel.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/play/hunch-lesson-link.h"
#include "ui/play/hunch-panel-layout.h"
#include "ui/play/hunch-review-graph.h"
#include "ui/widgets/hunch-closures.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

enum
{
  PART_SUMMARY,
  PART_GRAPH,
  PART_CONTROLS,
  PART_SENTENCES,
  PART_RETRY,
  PART_MORE,
  N_PARTS
};

static const HunchPanelPlan plan = {
  .n_parts = N_PARTS,
  .low_order = { PART_CONTROLS, PART_SENTENCES, PART_RETRY, PART_MORE, PART_SUMMARY, PART_GRAPH },
  .columns = { [PART_GRAPH] = 1, [PART_CONTROLS] = 1, [PART_SENTENCES] = 2, [PART_MORE] = 2 },
  .last_column = 2,
  .column_share = 0.29,
  .row_spacing = 4,
  .growth = { [PART_GRAPH] = 30 },
};

struct _HunchReviewPanel
{
  HunchSessionView parent_instance;

  HunchPanelLayout *layout;
  AdwBin *slot;
  GtkLabel *graph_title;
};

G_DEFINE_FINAL_TYPE (HunchReviewPanel, hunch_review_panel, HUNCH_TYPE_SESSION_VIEW)

static char *
describe_skill (HunchReviewPanel *self, int skill)
{
  return hunch_describe_skill (skill);
}

static char *
describe_luck (HunchReviewPanel *self, int luck)
{
  return hunch_describe_luck (luck);
}

static gboolean
is_rated (HunchReviewPanel *self, int rating)
{
  return rating != HUNCH_UNRATED;
}

static double
to_level (HunchReviewPanel *self, int rating)
{
  return MAX (rating, 0);
}

/* The slider counts from 1, as a screen reader should. */
static double
count_from_one (HunchReviewPanel *self, guint position, guint n_positions)
{
  return MIN (position + 1, n_positions);
}

static void
on_slid (HunchReviewPanel *self, GtkAdjustment *slider)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "game.review-to", "u",
                              (guint) MAX (gtk_adjustment_get_value (slider) - 1, 0));
}

static char *
choose_play_icon (HunchReviewPanel *self, gboolean playing)
{
  return g_strdup (playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static char *
name_play_button (HunchReviewPanel *self, gboolean playing)
{
  /* Translators: a button that shows a finished game again, at the pace at which it was played. */
  return g_strdup (playing ? _ ("Pause") : _ ("Play Back"));
}

static char *
show_speed (HunchReviewPanel *self, double speed)
{
  return speed < 1 ? g_strdup ("½×") : g_strdup_printf ("%.0f×", speed);
}

static char *
name_speed_button (HunchReviewPanel *self, double speed)
{
  g_autofree char *factor = show_speed (self, speed);

  /* Translators: %s is how fast a game is played back, such as 2×. */
  return g_strdup_printf (_ ("Speed: %s"), factor);
}

static char *
show_time (HunchReviewPanel *self, guint64 time_ms)
{
  HunchSetup setup =
      hunch_setup_for_game (hunch_session_get_game (hunch_session_view_get_session (self)));

  return hunch_setup_format_time (&setup, time_ms);
}

static void
name_after_tooltip (GtkWidget *button)
{
  hunch_widget_set_accessible_label (button, gtk_widget_get_tooltip_text (button));
}

static void
hunch_review_panel_unmap (GtkWidget *widget)
{
  HunchPlayback *playback = hunch_session_get_playback (hunch_session_view_get_session (widget));

  if (playback != NULL)
    hunch_playback_set_playing (playback, FALSE);

  GTK_WIDGET_CLASS (hunch_review_panel_parent_class)->unmap (widget);
}

static void
hunch_review_panel_show_session (HunchSessionView *view, HunchSession *session)
{
  hunch_session_view_fill_slot (view, HUNCH_REVIEW_PANEL (view)->slot,
                                hunch_session_view_get_views (view)->get_review_type);
  gtk_label_set_text (HUNCH_REVIEW_PANEL (view)->graph_title,
                      _ (hunch_session_view_get_views (view)->graph_title));
}

static void
hunch_review_panel_class_init (HunchReviewPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_review_panel_show_session;
  widget_class->unmap = hunch_review_panel_unmap;

  g_type_ensure (HUNCH_TYPE_REVIEW_GRAPH);
  g_type_ensure (HUNCH_TYPE_LESSON_LINK);
  g_type_ensure (HUNCH_TYPE_PANEL_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchReviewPanel, layout);
  gtk_widget_class_bind_template_child (widget_class, HunchReviewPanel, slot);
  gtk_widget_class_bind_template_child (widget_class, HunchReviewPanel, graph_title);
  gtk_widget_class_bind_template_callback (widget_class, describe_skill);
  gtk_widget_class_bind_template_callback (widget_class, describe_luck);
  gtk_widget_class_bind_template_callback (widget_class, is_rated);
  gtk_widget_class_bind_template_callback (widget_class, to_level);
  gtk_widget_class_bind_template_callback (widget_class, count_from_one);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  gtk_widget_class_bind_template_callback (widget_class, choose_play_icon);
  gtk_widget_class_bind_template_callback (widget_class, name_play_button);
  gtk_widget_class_bind_template_callback (widget_class, show_speed);
  gtk_widget_class_bind_template_callback (widget_class, name_speed_button);
  gtk_widget_class_bind_template_callback (widget_class, show_time);
  gtk_widget_class_bind_template_callback (widget_class, name_after_tooltip);
  hunch_closures_add (widget_class);
}

static void
hunch_review_panel_init (HunchReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_panel_layout_set_plan (self->layout, &plan);
}
