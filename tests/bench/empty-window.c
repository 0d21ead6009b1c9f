/* The least that a libadwaita application can do. With --framed its window has a header bar and the
 * size of Hunch's, which shows what those alone cost. */

#include <adwaita.h>

static void
on_activate (GtkApplication *application, gpointer is_framed)
{
  GtkWidget *content = gtk_label_new ("Empty");
  GtkWindow *window = g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, NULL);

  if (is_framed)
    {
      GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_widget_set_vexpand (content, TRUE);
      gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
      /* It takes a line across the middle for the window to be seen as drawn. */
      gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SEPARATOR, "vexpand", TRUE, "valign",
                                                   GTK_ALIGN_END, NULL));
      gtk_box_append (GTK_BOX (box), content);
      gtk_window_set_default_size (window, 940, 720);
      content = box;
    }

  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), content);
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate),
                    GINT_TO_POINTER (g_strcmp0 (argv[1], "--framed") == 0));
  return g_application_run (G_APPLICATION (application), 1, argv);
}
