#include "config.h"

#include "ui/statistics/hunch-figure-tile.h"

#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchFigureTile
{
  GtkFlowBoxChild parent_instance;

  GtkLabel *caption;
  GtkLabel *figure;
};

G_DEFINE_FINAL_TYPE (HunchFigureTile, hunch_figure_tile, GTK_TYPE_FLOW_BOX_CHILD)

static void
hunch_figure_tile_class_init (HunchFigureTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/statistics/hunch-figure-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchFigureTile, caption);
  gtk_widget_class_bind_template_child (widget_class, HunchFigureTile, figure);
}

static void
hunch_figure_tile_init (HunchFigureTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hunch_figure_tile_show (HunchFigureTile *self, const char *caption, const char *figure)
{
  /* Translators: a caption and its figure for a screen reader, such as "Played: 12". */
  g_autofree char *name = g_strdup_printf (C_ ("statistics", "%s: %s"), caption, figure);

  gtk_label_set_text (self->caption, caption);
  gtk_label_set_text (self->figure, figure);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), name);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
