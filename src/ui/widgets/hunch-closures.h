/* Functions that the bindings of many templates call. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Offers is_set (object), is_not_empty (string) and invert (boolean) to the class's template. */
void hunch_closures_add (GtkWidgetClass *widget_class);

G_END_DECLS
