/* The base of a widget that lays out children of its own. It is a group to screen readers, and lets
 * go of the children when it is disposed.
 *
 * gtk_widget_dispose_template() knows nothing of children that were added later. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_CONTAINER (hunch_container_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchContainer, hunch_container, HUNCH, CONTAINER, GtkWidget)

struct _HunchContainerClass
{
  GtkWidgetClass parent_class;
};

void hunch_container_remove_all (HunchContainer *self);

G_END_DECLS
