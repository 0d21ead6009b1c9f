/* Each case launches the real application, in a process of its own. */

#include "ui/shell/hunch-application.h"
#include "ui/widgets/hunch-widget-utils.h"

static const char *const variables[] = { "GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE", "GTK_THEME" };

static void
print_and_quit (GApplication *application)
{
  /* A dialog gets its renderer after the environment has been restored. */
  GtkWidget *dialog = gtk_window_new ();
  GtkWidget *button = gtk_button_new ();
  g_autoptr (GError) error = NULL;

  if (!gdk_display_prepare_gl (gdk_display_get_default (), &error))
    g_print ("%s;", error->message);

  gtk_window_set_child (GTK_WINDOW (dialog), button);
  gtk_widget_realize (dialog);
  /* Only a style sheet gives an empty button a height. */
  g_print (hunch_widget_measure_minimum (button, GTK_ORIENTATION_VERTICAL, -1) > 0 ? "styled;"
                                                                                   : "bare;");
  g_print ("%s;", G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (dialog))));

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    if (g_getenv (variables[i]) != NULL)
      g_print ("%s=%s;", variables[i], g_getenv (variables[i]));

  g_print ("end");
  g_action_group_activate_action (G_ACTION_GROUP (application), "quit", NULL);
}

static void
assert_launch (const char *users_variable, const char *value, const char *expected)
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
  if (users_variable != NULL)
    g_setenv (users_variable, value, TRUE);

  application = hunch_application_new ();
  g_signal_connect_after (application, "activate", G_CALLBACK (print_and_quit), NULL);
  g_application_run (G_APPLICATION (application), 0, NULL);
}

static void
test_ours_is_not_passed_on (void)
{
  assert_launch (NULL, NULL, "*disabled via GDK_*;styled;GskCairoRenderer;end*");
}

static void
test_users_wins (void)
{
  /* Whether GL can be had depends on the machine. */
  assert_launch ("GSK_RENDERER", "opengl", "*Renderer;GSK_RENDERER=opengl;end*");
}

static void
test_users_theme_wins (void)
{
  assert_launch ("GTK_THEME", "Empty", "*bare;GskCairoRenderer;GTK_THEME=Empty;end*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/renderer/ours-is-not-passed-on", test_ours_is_not_passed_on);
  g_test_add_func ("/renderer/users-wins", test_users_wins);
  g_test_add_func ("/renderer/users-theme-wins", test_users_theme_wins);
  return g_test_run ();
}
