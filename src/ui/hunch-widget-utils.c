#include "ui/hunch-widget-utils.h"

void
hunch_widget_unparent_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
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
  /* GTK sends each update over the accessibility bus, changed or not. */
  if (g_strcmp0 (label, g_object_get_data (G_OBJECT (widget), "hunch-label")) == 0)
    return;

  g_object_set_data_full (G_OBJECT (widget), "hunch-label", g_strdup (label), g_free);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

GdkRGBA
hunch_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

cairo_t *
hunch_widget_append_cairo (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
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

static gboolean
let_go (gpointer target)
{
  if (gtk_event_controller_get_widget (target) != NULL)
    gtk_drop_target_reject (target);

  return G_SOURCE_REMOVE;
}

/* Not at once, since it may be this very target that is ending the drag. */
static void
let_go_soon (GtkDropTarget *target)
{
  g_idle_add_full (G_PRIORITY_HIGH, let_go, g_object_ref (target), g_object_unref);
}

/* GTK 4.8 tells a target nothing once it is hidden or disabled, and warns at the next drag. */
static void
let_go_when_drag_ends (GtkDropTarget *target)
{
  GdkDrop *drop = gtk_drop_target_get_current_drop (target);
  GdkDrag *drag = drop != NULL ? gdk_drop_get_drag (drop) : NULL;

  if (drag == NULL)
    return;

  g_signal_connect_object (drag, "cancel", G_CALLBACK (let_go_soon), target, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "dnd-finished", G_CALLBACK (let_go_soon), target,
                           G_CONNECT_SWAPPED);
}

void
hunch_widget_add_drop_target (GtkWidget *widget, GtkDropTarget *target)
{
  g_signal_connect (target, "notify::current-drop", G_CALLBACK (let_go_when_drag_ends), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
