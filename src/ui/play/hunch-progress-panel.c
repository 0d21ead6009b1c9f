#include "config.h"

#include "ui/play/hunch-progress-panel.h"

struct _HunchProgressPanel
{
  HunchSessionView parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchProgressPanel, hunch_progress_panel, HUNCH_TYPE_SESSION_VIEW)

static void
hunch_progress_panel_class_init (HunchProgressPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-progress-panel.ui");
}

static void
hunch_progress_panel_init (HunchProgressPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
