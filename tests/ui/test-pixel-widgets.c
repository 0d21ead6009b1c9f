/* The pixel widgets in a real window. */

#include <adwaita.h>

#include "ui/minehunter/pixel/hunch-backdrop.h"
#include "ui/minehunter/pixel/hunch-minehunter-card-art.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"
#include "ui/minehunter/pixel/hunch-wander-scene.h"
#include "widget-probe.h"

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
