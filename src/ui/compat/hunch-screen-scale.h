/* GTK before 4.12 knows only whole scales. This can go when that is the floor. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The screen's pixels to one of the widget's, such as 1.25. */
double hunch_widget_get_screen_scale (GtkWidget *widget);

G_END_DECLS
