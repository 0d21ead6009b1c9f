#include "config.h"

#include "ui/shell/hunch-card-row.h"

struct _HunchCardRow
{
  GtkButton parent_instance;

  GtkLabel *title_label;
  GtkLabel *detail_label;
};

enum
{
  PROP_TITLE = 1,
  PROP_DETAIL,
};

G_DEFINE_FINAL_TYPE (HunchCardRow, hunch_card_row, GTK_TYPE_BUTTON)

static void
hunch_card_row_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  HunchCardRow *self = HUNCH_CARD_ROW (object);
  gboolean is_title = prop_id == PROP_TITLE;

  gtk_label_set_text (is_title ? self->title_label : self->detail_label,
                      g_value_get_string (value));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self),
                                  is_title ? GTK_ACCESSIBLE_PROPERTY_LABEL
                                           : GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  g_value_get_string (value), -1);
}

static void
hunch_card_row_class_init (HunchCardRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = hunch_card_row_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", flags));
  g_object_class_install_property (object_class, PROP_DETAIL,
                                   g_param_spec_string ("detail", NULL, NULL, "", flags));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/shell/hunch-card-row.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchCardRow, title_label);
  gtk_widget_class_bind_template_child (widget_class, HunchCardRow, detail_label);
}

static void
hunch_card_row_init (HunchCardRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
