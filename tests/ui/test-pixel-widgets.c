/* The pixel widgets in a real window. */

#include <adwaita.h>

#include "ui/pixel/hunch-backdrop.h"
#include "ui/pixel/hunch-minehunter-card-art.h"
#include "ui/pixel/hunch-pixel-label.h"
#include "ui/pixel/hunch-sprite-image.h"
#include "ui/pixel/hunch-wander-scene.h"

#define NARROW_WINDOW 360

static GtkWindow *
present (GtkWidget *widget)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", widget, "default-width",
                                    NARROW_WINDOW, "default-height", NARROW_WINDOW, NULL);

  gtk_window_present (window);
  while (gtk_widget_get_width (widget) == 0)
    g_main_context_iteration (NULL, TRUE);

  return window;
}

static void
wait_for_frames (GtkWidget *widget, int n_frames)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gint64 last = gdk_frame_clock_get_frame_counter (clock) + n_frames;

  gdk_frame_clock_begin_updating (clock);
  while (gdk_frame_clock_get_frame_counter (clock) < last)
    g_main_context_iteration (NULL, TRUE);
  gdk_frame_clock_end_updating (clock);
}

/* A checksum of what the widget last showed. */
static char *
photograph (GtkWidget *widget)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (image);

  wait_for_frames (widget, 2);

  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);

  gdk_paintable_snapshot (paintable, snapshot, width, height);

  GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);

  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);

  char *checksum =
      g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                   (gsize) cairo_image_surface_get_stride (image) * height);

  cairo_surface_destroy (image);
  return checksum;
}

static gboolean
still_looks_like (GtkWidget *widget, const char *checksum)
{
  g_autofree char *now = photograph (widget);

  return g_str_equal (now, checksum);
}

static void
close_and_assert_finalized (GtkWindow *window)
{
  GtkWidget *widget = gtk_window_get_child (window);

  g_object_ref (widget);
  gtk_window_destroy (window);
  while (g_main_context_iteration (NULL, FALSE))
    ;
  g_assert_finalize_object (widget);
}

static void
test_follows_dark_style (gconstpointer type)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  GtkWidget *widget = g_object_new (GPOINTER_TO_SIZE (type), NULL);
  GtkWindow *window = present (widget);
  g_autofree char *day = photograph (widget);

  adw_style_manager_set_color_scheme (manager, ADW_COLOR_SCHEME_FORCE_DARK);
  g_assert_false (still_looks_like (widget, day));
  adw_style_manager_set_color_scheme (manager, ADW_COLOR_SCHEME_FORCE_LIGHT);
  g_assert_true (still_looks_like (widget, day));

  close_and_assert_finalized (window);
}

static void
test_label_fits (gconstpointer text)
{
  GtkWidget *label = hunch_pixel_label_new (text, 12, HUNCH_PIXEL_STYLE_TITLE);
  GtkWindow *window = present (label);
  g_autofree char *shrunk = photograph (label);
  int natural;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  g_assert_cmpint (natural, >, NARROW_WINDOW);
  g_assert_cmpint (gtk_widget_get_width (label), <=, NARROW_WINDOW);
  gtk_test_accessible_assert_property (label, GTK_ACCESSIBLE_PROPERTY_LABEL, text);

  /* It looks just as it does at the largest scale that needs no shrinking. */
  for (int scale = 12; natural > gtk_widget_get_width (label); scale--)
    {
      g_object_set (label, "scale", scale, NULL);
      gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
    }
  g_assert_true (still_looks_like (label, shrunk));

  hunch_pixel_label_set_text (HUNCH_PIXEL_LABEL (label), "12");
  gtk_test_accessible_assert_property (label, GTK_ACCESSIBLE_PROPERTY_LABEL, "12");
  g_assert_false (still_looks_like (label, shrunk));

  close_and_assert_finalized (window);
}

static void
test_sprite_image (void)
{
  GtkWidget *image = hunch_sprite_image_new (HUNCH_SPRITE_ICON_FLAG, 3);
  GtkWindow *window = present (image);
  g_autofree char *flag = photograph (image);
  int size;

  gtk_widget_measure (image, GTK_ORIENTATION_VERTICAL, -1, &size, NULL, NULL, NULL);
  g_assert_cmpint (size, ==, 48);
  hunch_sprite_image_set_sprite (HUNCH_SPRITE_IMAGE (image), HUNCH_SPRITE_ICON_COIN);
  g_assert_false (still_looks_like (image, flag));

  close_and_assert_finalized (window);
}

static void
test_scene_obeys_animation_setting (void)
{
  GtkWidget *scene = hunch_wander_scene_new ();
  GtkWindow *window = present (scene);
  GtkSettings *settings = gtk_widget_get_settings (scene);
  g_autofree char *still = photograph (scene);
  int n_photographs = 0;

  g_object_set (settings, "gtk-enable-animations", TRUE, NULL);
  while (still_looks_like (scene, still))
    n_photographs++;

  /* He stays put for longer than it took him to move. */
  g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  for (int i = 0; i < n_photographs + 5; i++)
    g_assert_true (still_looks_like (scene, still));

  close_and_assert_finalized (window);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_LIGHT);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  g_test_add_data_func ("/pixel/backdrop/dark", GSIZE_TO_POINTER (HUNCH_TYPE_BACKDROP),
                        test_follows_dark_style);
  g_test_add_data_func ("/pixel/card/dark", GSIZE_TO_POINTER (HUNCH_TYPE_MINEHUNTER_CARD_ART),
                        test_follows_dark_style);
  g_test_add_data_func ("/pixel/scene/dark", GSIZE_TO_POINTER (HUNCH_TYPE_WANDER_SCENE),
                        test_follows_dark_style);
  g_test_add_func ("/pixel/scene/animation-setting", test_scene_obeys_animation_setting);
  g_test_add_data_func ("/pixel/label/pixel-font", "Minenjäger", test_label_fits);
  g_test_add_data_func ("/pixel/label/real-font", "Ναρκαλιευτής <b>%s", test_label_fits);
  g_test_add_func ("/pixel/sprite-image", test_sprite_image);

  return g_test_run ();
}
