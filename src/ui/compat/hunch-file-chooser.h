/* Asks for a file. GTK 4.10 deprecates GtkFileChooserNative for GtkFileDialog, which 4.8 lacks. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef void (*HunchFileChosenFunc) (GtkWidget *asker, GFile *file);

/* @chosen is not called if the player cancels, or if @asker has gone meanwhile. */
void hunch_choose_file_to_save (GtkWidget *asker,
                                const char *title,
                                const char *suggested_name,
                                HunchFileChosenFunc chosen);

void hunch_choose_file_to_open (GtkWidget *asker,
                                const char *title,
                                GtkFileFilter *filter,
                                HunchFileChosenFunc chosen);

G_END_DECLS
