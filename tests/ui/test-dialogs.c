/* Hunch's own dialogs come through what crashes the bare toolkit's. */

#include "ui/compat/hunch-dialogs.h"
#include "widget-probe.h"

#include <adwaita.h>
#include <malloc.h>

static GtkWindow *
find_dialog (GtkWindow *parent)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == parent)
      return link->data;

  g_assert_not_reached ();
}

static void
test_about_closes_as_a_page_opens (void)
{
  GtkWindow *window = present (gtk_label_new ("Parent"));
  GtkWindow *about = NULL;
  GtkWidget *legal;

  hunch_show_about (GTK_WIDGET (window));
  g_set_weak_pointer (&about, find_dialog (window));
  wait_for_frames (GTK_WIDGET (about), 2);
  legal = find_row (GTK_WIDGET (about), "_Legal");
  for (int i = 0; i < 2; i++)
    {
      gtk_widget_activate_action (legal, "navigation.pop", NULL);
      g_assert_true (gtk_widget_activate (legal));
    }

  gtk_window_destroy (about);
  while (about != NULL)
    g_main_context_iteration (NULL, TRUE);

  wait_for_frames (GTK_WIDGET (window), 2);
  while (g_main_context_pending (NULL))
    g_main_context_iteration (NULL, FALSE);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  /* So that a use of freed memory does not go unnoticed. */
  mallopt (M_PERTURB, 1);
  g_test_init (&argc, &argv, NULL);
  g_set_application_name ("Hunch");
  adw_init ();
  g_test_add_func ("/dialogs/about-closes-as-a-page-opens", test_about_closes_as_a_page_opens);
  return g_test_run ();
}
