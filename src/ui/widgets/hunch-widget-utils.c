#include "ui/widgets/hunch-widget-utils.h"

void
hunch_widget_fill_slot (AdwBin *slot, GtkWidget *child)
{
  adw_bin_set_child (slot, child);
  gtk_widget_set_visible (GTK_WIDGET (slot), child != NULL);
}

void
hunch_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
hunch_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

cairo_t *
hunch_widget_append_cairo (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

double
hunch_widget_get_magnification (GtkWidget *widget)
{
  graphene_matrix_t matrix;

  if (!gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &matrix))
    return 1;

  return graphene_matrix_get_x_scale (&matrix);
}

int
hunch_widget_measure_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

int
hunch_widget_measure_natural (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int natural;

  gtk_widget_measure (widget, orientation, for_size, NULL, &natural, NULL, NULL);
  return natural;
}

void
hunch_widget_place (GtkWidget *child, GtkAllocation place, int parent_width)
{
  if (gtk_widget_get_direction (gtk_widget_get_parent (child)) == GTK_TEXT_DIR_RTL)
    place.x = parent_width - place.x - place.width;

  /* GTK insists that a child be measured first, even where the answer decides nothing. */
  place.width =
      MAX (place.width, hunch_widget_measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  place.height = MAX (place.height,
                      hunch_widget_measure_minimum (child, GTK_ORIENTATION_VERTICAL, place.width));
  gtk_widget_size_allocate (child, &place, -1);
}
