#include "config.h"

#include "ui/play/hunch-resting-panel.h"

#include "ui/widgets/hunch-closures.h"

struct _HunchRestingPanel
{
  HunchSessionView parent_instance;

  AdwBin *slot;
};

G_DEFINE_FINAL_TYPE (HunchRestingPanel, hunch_resting_panel, HUNCH_TYPE_SESSION_VIEW)

/* Matches and levels are not ranked with the rest. */
static gboolean
would_help_assist (HunchRestingPanel *self, HunchSession *session, gboolean ranked)
{
  return ranked && hunch_session_get_match (session) == NULL &&
         hunch_session_get_level_run (session) == NULL &&
         hunch_coach_offers (hunch_session_get_coach (session), HUNCH_HELP_EXPLAIN);
}

static void
hunch_resting_panel_show_session (HunchSessionView *view, HunchSession *session)
{
  hunch_session_view_fill_slot (view, HUNCH_RESTING_PANEL (view)->slot,
                                hunch_session_view_get_views (view)->get_resting_type);
}

static void
hunch_resting_panel_class_init (HunchRestingPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_resting_panel_show_session;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-resting-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchRestingPanel, slot);
  gtk_widget_class_bind_template_callback (widget_class, would_help_assist);
  hunch_closures_add (widget_class);
}

static void
hunch_resting_panel_init (HunchRestingPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
