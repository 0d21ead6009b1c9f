#include "config.h"

#include "ui/play/hunch-review-panel.h"

#include "ui/play/hunch-lesson-link.h"
#include "ui/play/hunch-review-graph.h"
#include "ui/widgets/hunch-closures.h"
#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

struct _HunchReviewPanel
{
  HunchSessionView parent_instance;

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

  g_type_ensure (HUNCH_TYPE_REVIEW_GRAPH);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  g_type_ensure (HUNCH_TYPE_LESSON_LINK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-review-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchReviewPanel, slot);
  gtk_widget_class_bind_template_child (widget_class, HunchReviewPanel, graph_title);
  gtk_widget_class_bind_template_callback (widget_class, describe_skill);
  gtk_widget_class_bind_template_callback (widget_class, describe_luck);
  gtk_widget_class_bind_template_callback (widget_class, is_rated);
  gtk_widget_class_bind_template_callback (widget_class, to_level);
  gtk_widget_class_bind_template_callback (widget_class, count_from_one);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
  hunch_closures_add (widget_class);
}

static void
hunch_review_panel_init (HunchReviewPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
