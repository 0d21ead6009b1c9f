#include "config.h"

#include "ui/minehunter/hunch-loss-buttons.h"

#include "ui/widgets/hunch-wrap-box.h"

struct _HunchLossButtons
{
  HunchSessionView parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchLossButtons, hunch_loss_buttons, HUNCH_TYPE_SESSION_VIEW)

static void
hunch_loss_buttons_class_init (HunchLossButtonsClass *klass)
{
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), RESOURCE_PATH
                                               "/ui/minehunter/hunch-loss-buttons.ui");
}

static void
hunch_loss_buttons_init (HunchLossButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
