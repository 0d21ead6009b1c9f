#include "config.h"

#include "ui/compat/hunch-direction.h"

#include <glib/gi18n.h>

/* GTK 4.8 to 4.22 go by their own catalogues or by the locale, and either may not be installed. */
void
hunch_direction_follow_language (void)
{
  /* Translators: "rtl" if your language is written from right to left, otherwise "ltr". */
  if (g_str_equal (C_ ("text direction", "ltr"), "rtl"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

/* GTK 4.20 to 4.22: a scrollbar's slider goes by the direction of a private child, to which no
 * public call leads. */
void
hunch_direction_unmirror (GtkScrolledWindow *scroller)
{
  GtkWidget *range = gtk_widget_get_first_child (gtk_scrolled_window_get_hscrollbar (scroller));

  gtk_widget_set_direction (GTK_WIDGET (scroller), GTK_TEXT_DIR_LTR);
  if (GTK_IS_RANGE (range))
    gtk_widget_set_direction (range, GTK_TEXT_DIR_LTR);
}
