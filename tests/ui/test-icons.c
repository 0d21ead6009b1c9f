/* The icons that Hunch shows without the desktop's theme. */

#include "config.h"

#include <gtk/gtk.h>

/* Of 255. Versions of librsvg smooth an edge a little differently. */
#define MAX_MEAN_DIFFERENCE 2.0

/* Returns how many icons the files under @path name. */
static guint
check_names (GtkIconTheme *theme, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) parts = NULL;
  guint n_names = 0;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      n_names += check_names (theme, child);
    }
  if (folder != NULL)
    return n_names;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  parts = g_regex_split_simple ("([a-z-]+-symbolic)", text, 0, 0);
  for (guint i = 1; i < g_strv_length (parts); i += 2, n_names++)
    if (!gtk_icon_theme_has_icon (theme, parts[i]))
      g_test_fail_printf ("%s names %s, which is not built in", path, parts[i]);

  return n_names;
}

static void
test_every_icon_is_built_in (void)
{
  static const char *const folders[] = { "../data/css", "../data/ui", "../src/ui" };
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  g_object_set (gtk_settings_get_default (), "gtk-icon-theme-name", "hicolor", NULL);
  gtk_icon_theme_add_resource_path (theme, RESOURCE_PATH "/icons");
  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    g_assert_cmpuint (check_names (theme, g_test_get_filename (G_TEST_DIST, folders[i], NULL)), >,
                      0);
}

static double
measure_difference (GdkPixbuf *first, GdkPixbuf *second)
{
  gsize length = gdk_pixbuf_get_byte_length (first);
  double sum = 0;

  g_assert_cmpuint (gdk_pixbuf_get_byte_length (second), ==, length);
  for (gsize i = 0; i < length; i++)
    sum += abs (gdk_pixbuf_read_pixels (first)[i] - gdk_pixbuf_read_pixels (second)[i]);

  return sum / (double) length;
}

static void
test_bitmaps_match_their_sources (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "../data/icons", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_bitmaps = 0;

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, ".png"))
      {
        g_autofree char *file = g_build_filename (path, name, NULL);
        g_autoptr (GdkPixbuf) bitmap = gdk_pixbuf_new_from_file (file, NULL);
        g_autoptr (GdkPixbuf) source = NULL;
        g_autoptr (GError) error = NULL;

        g_strlcpy (strrchr (file, '.'), ".svg", sizeof ".svg");
        source = gdk_pixbuf_new_from_file_at_size (file, gdk_pixbuf_get_width (bitmap), -1, &error);
        if (g_error_matches (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
          {
            g_test_skip ("This gdk-pixbuf has no loader for SVG");
            return;
          }

        g_assert_no_error (error);
        if (measure_difference (bitmap, source) > MAX_MEAN_DIFFERENCE)
          g_test_fail_printf ("%s is out of date: run build-aux/render-icons", name);
        n_bitmaps++;
      }

  g_assert_cmpuint (n_bitmaps, >, 0);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  g_test_add_func ("/icons/every-icon-is-built-in", test_every_icon_is_built_in);
  g_test_add_func ("/icons/bitmaps-match-their-sources", test_bitmaps_match_their_sources);
  return g_test_run ();
}
