/* Home, End, Page Up and Page Down, where GTK leaves them idle. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Home and End focus the first and the last child that can take the focus. */
void hunch_widget_class_bind_end_keys (GtkWidgetClass *widget_class);
/* All four scroll the scrolled window that the widget shows, even if the focus is outside that. */
void hunch_widget_class_bind_scroll_keys (GtkWidgetClass *widget_class);

G_END_DECLS
