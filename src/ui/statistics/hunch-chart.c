#include "config.h"

#include "ui/statistics/hunch-chart.h"

struct _HunchChart
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkGrid *grid;
  GtkLabel *note;

  int n_places;
  GString *description;
};

G_DEFINE_FINAL_TYPE (HunchChart, hunch_chart, GTK_TYPE_BOX)

static void
hunch_chart_finalize (GObject *object)
{
  g_string_free (HUNCH_CHART (object)->description, TRUE);

  G_OBJECT_CLASS (hunch_chart_parent_class)->finalize (object);
}

/* A box would pass the focus to its children, and the chart would never be read out. */
static gboolean
hunch_chart_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_grab_focus (widget);
}

static void
hunch_chart_class_init (HunchChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_chart_finalize;
  widget_class->focus = hunch_chart_focus;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/statistics/hunch-chart.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchChart, title);
  gtk_widget_class_bind_template_child (widget_class, HunchChart, grid);
  gtk_widget_class_bind_template_child (widget_class, HunchChart, note);
}

static void
hunch_chart_init (HunchChart *self)
{
  self->description = g_string_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
hunch_chart_reset (HunchChart *self, const char *title, const char *note)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, child);

  self->n_places = 0;
  g_string_truncate (self->description, 0);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

static GtkWidget *
new_label (const char *text, GtkAlign valign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "valign", valign,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, "numeric");
  return label;
}

/* A level bar, for its ways with themes and text direction. */
static GtkWidget *
new_bar (HunchChart *self, const HunchBar *bar, GtkOrientation orientation)
{
  GtkWidget *widget = g_object_new (GTK_TYPE_LEVEL_BAR, "orientation", orientation, "inverted",
                                    orientation == GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (bar == NULL)
    return widget;

  gtk_level_bar_set_value (GTK_LEVEL_BAR (widget), bar->length);
  gtk_widget_set_tooltip_text (widget, bar->description);
  if (bar->hollow)
    gtk_widget_add_css_class (widget, "hollow");

  g_string_append_printf (self->description, "%s\n", bar->description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->description->str, -1);
  return widget;
}

void
hunch_chart_add_row (HunchChart *self, const HunchBar *bar, const char *name, const char *value)
{
  int row = self->n_places++;

  gtk_grid_attach (self->grid, new_label (name, GTK_ALIGN_CENTER), 0, row, 1, 1);
  gtk_grid_attach (self->grid, new_bar (self, bar, GTK_ORIENTATION_HORIZONTAL), 1, row, 1, 1);
  gtk_grid_attach (self->grid, new_label (value, GTK_ALIGN_CENTER), 2, row, 1, 1);
}

void
hunch_chart_add_scale (HunchChart *self, const char *bottom, const char *top)
{
  int column = self->n_places++;

  gtk_grid_attach (self->grid, new_label (top, GTK_ALIGN_START), column, 0, 1, 1);
  gtk_grid_attach (self->grid, new_label (bottom, GTK_ALIGN_END), column, 1, 1, 1);
}

void
hunch_chart_add_column (HunchChart *self, const HunchBar *bar)
{
  gtk_grid_attach (self->grid, new_bar (self, bar, GTK_ORIENTATION_VERTICAL), self->n_places++, 0,
                   1, 2);
}
