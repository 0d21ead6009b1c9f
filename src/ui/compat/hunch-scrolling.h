/* What a GtkScrollable of our own needs. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* In place of gtk_widget_queue_allocate(), for one that sets its adjustments as it is allocated. */
void hunch_scrolling_queue_allocate (GtkWidget *scrollable);

G_END_DECLS
