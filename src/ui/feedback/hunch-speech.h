/* Tells a screen reader what has happened. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Whatever is said in one window in one turn of the main loop is spoken as one. */
void hunch_speak (GtkWidget *widget, const char *text);

G_END_DECLS
