#include "config.h"

#include "ui/play/hunch-coach-panel.h"

#include "ui/play/hunch-lesson-link.h"
#include "ui/widgets/hunch-closures.h"

struct _HunchCoachPanel
{
  HunchSessionView parent_instance;

  AdwBin *slot;
};

G_DEFINE_FINAL_TYPE (HunchCoachPanel, hunch_coach_panel, HUNCH_TYPE_SESSION_VIEW)

static void
hunch_coach_panel_show_session (HunchSessionView *view, HunchSession *session)
{
  hunch_session_view_fill_slot (view, HUNCH_COACH_PANEL (view)->slot,
                                hunch_session_view_get_views (view)->get_coach_type);
}

static void
hunch_coach_panel_class_init (HunchCoachPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_coach_panel_show_session;

  g_type_ensure (HUNCH_TYPE_LESSON_LINK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-coach-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchCoachPanel, slot);
  hunch_closures_add (widget_class);
}

static void
hunch_coach_panel_init (HunchCoachPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
