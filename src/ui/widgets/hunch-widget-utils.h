/* Small things that GTK leaves to each application. */

#pragma once

#include "ui/compat/hunch-drawing.h"

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_FOREACH_CHILD(child, parent)                                                         \
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (parent)); child != NULL;         \
       child = gtk_widget_get_next_sibling (child))

/* An empty slot is hidden, so that it takes no spacing. */
void hunch_widget_fill_slot (AdwBin *slot, GtkWidget *child);
void hunch_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present);
void hunch_widget_set_accessible_label (GtkWidget *widget, const char *label);
/* A cairo context for the whole of @widget. */
cairo_t *hunch_widget_append_cairo (GtkWidget *widget, GtkSnapshot *snapshot);
/* How much larger @widget is drawn than it is laid out. */
double hunch_widget_get_magnification (GtkWidget *widget);

int hunch_widget_measure_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size);
int hunch_widget_measure_natural (GtkWidget *widget, GtkOrientation orientation, int for_size);
/* Allocates @child, from the right if its parent reads from right to left. */
void hunch_widget_place (GtkWidget *child, GtkAllocation place, int parent_width);

G_END_DECLS
