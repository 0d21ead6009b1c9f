#include "ui/compat/hunch-scrolling.h"

/* Changing an adjustment asks for the scrollbars to be allocated. Unless the scrolled window is
 * being allocated as well, GTK 4.8 loses that request, and with it the scrollable's later ones. */
void
hunch_scrolling_queue_allocate (GtkWidget *scrollable)
{
  GtkWidget *scroller = gtk_widget_get_parent (scrollable);

  gtk_widget_queue_allocate (scrollable);
  if (scroller != NULL)
    gtk_widget_queue_allocate (scroller);
}
