#include "config.h"

#include "ui/minehunter/hunch-minehunter-ending.h"

#include "ui/widgets/hunch-wrap-box.h"

struct _HunchMinehunterEnding
{
  HunchSessionView parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterEnding, hunch_minehunter_ending, HUNCH_TYPE_SESSION_VIEW)

static void
hunch_minehunter_ending_class_init (HunchMinehunterEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-ending.ui");
}

static void
hunch_minehunter_ending_init (HunchMinehunterEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
