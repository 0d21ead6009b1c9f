/* Has a screen reader say something, which GTK has no call for before 4.14. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void hunch_announce (GtkRoot *root, const char *text);
/* The last words are out of date, and must not be found again. */
void hunch_announce_withdraw (GtkRoot *root);

G_END_DECLS
