/* Asks about this process's window over the accessibility bus, as a screen reader does. */

#pragma once

#include <gtk/gtk.h>

/* Starts GTK and libadwaita with their real accessibility backend. */
void screen_reader_start (void);

/* Whether anything matches @pattern, in which "*" is any text. Each thing that is shown reads
 * "role|name|description|", followed by "focusable" if it is. */
gboolean screen_reader_finds (const char *pattern);
