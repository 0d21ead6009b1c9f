/* For the workarounds that act as the application starts. */

#include "probes.h"

#include <libintl.h>

static gboolean
parses_theme_before_adwaita (void)
{
  int height;

  gtk_init ();
  /* Only a style sheet gives an empty button a height. */
  gtk_widget_measure (gtk_button_new (), GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height > 0;
}

static gboolean
forgets_icon_theme (void)
{
  GtkApplication *application = gtk_application_new ("org.example.Probe", G_APPLICATION_NON_UNIQUE);
  GtkIconTheme *theme;
  int n_changes = 0;

  gtk_init ();
  theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  gtk_icon_theme_has_icon (theme, "image-missing");
  settle ();
  g_signal_connect_swapped (theme, "changed", G_CALLBACK (count), &n_changes);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  settle ();
  return n_changes > 0;
}

static gboolean
ignores_gdk_disable (void)
{
  g_autoptr (GError) error = NULL;

  g_unsetenv ("GDK_DEBUG");
  g_setenv ("GDK_DISABLE", "gl,vulkan", TRUE);
  gtk_init ();
  return gdk_display_prepare_gl (gdk_display_get_default (), &error) ||
         strstr (error->message, "GDK_DISABLE") == NULL;
}

static gboolean
has_no_media_queries (void)
{
  g_autoptr (GtkCssProvider) provider = NULL;
  int n_errors = 0;

  gtk_init ();
  provider = gtk_css_provider_new ();
  g_signal_connect_swapped (provider, "parsing-error", G_CALLBACK (count), &n_errors);
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_css_provider_load_from_data (provider,
                                   "@media (prefers-color-scheme: dark) { a { color: red; } }", -1);
  G_GNUC_END_IGNORE_DEPRECATIONS
  return n_errors > 0;
}

static gboolean
misses_direction_of_language (void)
{
  g_setenv ("LANGUAGE", "he", TRUE);
  gtk_init ();
  bindtextdomain ("gtk40", "/nonexistent");
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_get_locale_direction () == GTK_TEXT_DIR_LTR;
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static gboolean
calls_dark_theme_light (void)
{
  g_setenv ("GTK_THEME", "Adwaita:dark", TRUE);
  adw_init ();
  return !adw_style_manager_get_dark (adw_style_manager_get_default ());
}

const Probe start_probes[] = {
  { "theme-parsed-in-vain", parses_theme_before_adwaita, GTK, 8, 22 },
  { "icon-theme-forgotten", forgets_icon_theme, GTK, 8, 22 },
  { "no-gdk-disable", ignores_gdk_disable, GTK, 8, 14 },
  { "no-media-queries", has_no_media_queries, GTK, 8, 18 },
  { "direction-of-language", misses_direction_of_language, GTK, 8, 22 },
  { "dark-theme-called-light", calls_dark_theme_light, ADWAITA, 2, 9 },
  { NULL },
};
