/* Each case launches the real application, in a process of its own. */

#include "ui/hunch-application.h"

static const char *const variables[] = { "GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE" };

static void
print_and_quit (GApplication *application)
{
  /* A dialog gets its renderer after the environment has been restored. */
  GtkWidget *dialog = gtk_window_new ();

  gtk_widget_realize (dialog);
  g_print ("%s;", G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (dialog))));

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    if (g_getenv (variables[i]) != NULL)
      g_print ("%s=%s;", variables[i], g_getenv (variables[i]));

  g_print ("end");
  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
}

static void
assert_launch (const char *users_renderer, const char *expected)
{
  g_autoptr (HunchApplication) application = NULL;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      g_test_trap_assert_stdout (expected);
      return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    g_unsetenv (variables[i]);
  if (users_renderer != NULL)
    g_setenv ("GSK_RENDERER", users_renderer, TRUE);

  application = hunch_application_new ();
  g_signal_connect_after (application, "activate", G_CALLBACK (print_and_quit), NULL);
  g_application_run (G_APPLICATION (application), 0, NULL);
}

static void
test_ours_is_not_passed_on (void)
{
  assert_launch (NULL, "*GskCairoRenderer;end*");
}

static void
test_users_wins (void)
{
  /* Whether GL can be had depends on the machine. */
  assert_launch ("opengl", "*Renderer;GSK_RENDERER=opengl;end*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renderer/ours-is-not-passed-on", test_ours_is_not_passed_on);
  g_test_add_func ("/renderer/users-wins", test_users_wins);
  return g_test_run ();
}
