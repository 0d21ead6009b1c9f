/* Mends what GTK before 4.12 tells a screen reader. */

#pragma once

#include <gtk/gtk.h>

/* In @widget and all that it holds, hides the pages that a stack does not show, and mends names
 * such as "_Cancel Cancel" and "GtkStackPage". Call it once, when @widget is built. */
void hunch_accessibility_mend (GtkWidget *widget);
