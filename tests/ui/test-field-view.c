/* The minefield in a real window. */

#include <adwaita.h>

#include "ui/minehunter/hunch-field-scene.h"
#include "ui/minehunter/hunch-field-view.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "widget-probe.h"

#define SIDE 10

static void
set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}

static HunchMinehunterGame *
new_game_with_mines (HunchStyle style, guint first_mine, guint second_mine)
{
  HunchMinehunterSettings settings = { .size = { SIDE, SIDE, 2 }, .style = style };
  guint8 mines[SIDE * SIDE] = { 0 };
  g_autoptr (HunchField) field = NULL;

  mines[first_mine] = mines[second_mine] = 1;
  field = hunch_field_new (SIDE, SIDE, mines);
  return hunch_minehunter_game_new_on_field (&settings, field);
}

static void
click (GSimpleAction *action, GVariant *cell, gpointer game)
{
  hunch_minehunter_game_click (game, g_variant_get_uint32 (cell));
}

static GtkWidget *
new_view (HunchMinehunterGame *game)
{
  GtkWidget *view = hunch_field_view_new ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), &(GActionEntry){ "click", click, "u" },
                                   1, game);
  gtk_widget_insert_action_group (view, "game", G_ACTION_GROUP (actions));
  hunch_field_view_set_game (HUNCH_FIELD_VIEW (view), game, TRUE);
  return view;
}

static char *
photograph_afresh (HunchMinehunterGame *game)
{
  GtkWidget *view = new_view (game);
  GtkWindow *window = present (view);
  char *checksum = photograph (view);

  close_and_assert_finalized (window);
  return checksum;
}

static GtkWidget *
find_cell (GtkWidget *view, const char *name)
{
  HUNCH_FOREACH_CHILD (button, gtk_widget_get_first_child (view))
    {
      g_autofree char *mismatch = gtk_test_accessible_check_property (
          GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name);

      if (mismatch == NULL)
        return button;
    }

  return NULL;
}

/* Two fields that differ in a number look alike until the hunter stands on it. */
static void
test_hidden_number_is_not_drawn (void)
{
  g_autoptr (HunchMinehunterGame) one = new_game_with_mines (HUNCH_STYLE_HUNT, 1, 99);
  g_autoptr (HunchMinehunterGame) two = new_game_with_mines (HUNCH_STYLE_HUNT, 1, SIDE);

  set_animations (FALSE);
  hunch_minehunter_game_reveal (one, 0);
  hunch_minehunter_game_reveal (two, 0);
  for (guint cell = 0; cell < 2; cell++)
    {
      g_autofree char *first = NULL;
      g_autofree char *second = NULL;

      hunch_minehunter_game_walk_to (one, cell);
      hunch_minehunter_game_walk_to (two, cell);
      first = photograph_afresh (one);
      second = photograph_afresh (two);
      g_assert_cmpint (g_str_equal (first, second), ==, cell != 0);
    }
}

static void
test_names (void)
{
  g_autoptr (HunchMinehunterGame) game = new_game_with_mines (HUNCH_STYLE_HUNT, 1, 99);
  GtkWidget *view = new_view (game);
  GtkWindow *window = present (view);
  g_autofree char *surroundings = NULL;

  g_signal_emit_by_name (find_cell (view, "Row 1, column 1: covered"), "clicked");
  g_assert_nonnull (find_cell (view, "Row 1, column 1: 1 mine nearby"));

  hunch_minehunter_game_walk (game, 1, 0);
  hunch_minehunter_game_toggle_flag (game, 1);
  g_assert_nonnull (find_cell (view, "Row 1, column 1: revealed"));
  g_assert_true (find_cell (view, "Row 1, column 2: flagged") == gtk_window_get_focus (window));

  surroundings = hunch_field_describe_surroundings (game, NULL);
  g_assert_cmpstr (surroundings, ==,
                   "Row 1, column 2: flagged\nLeft: revealed.\nRight: covered.\n"
                   "Down left: covered.\nDown: covered.\nDown right: covered.");

  hunch_minehunter_game_reveal (game, 99);
  g_assert_nonnull (find_cell (view, "Row 10, column 10: exploded mine"));
  g_assert_nonnull (find_cell (view, "Row 1, column 1: 1 mine nearby"));
  close_and_assert_finalized (window);
}

static void
test_a_large_flood_is_named (void)
{
  HunchMinehunterSettings settings = { .size = { 2 * SIDE, 2 * SIDE, 1 },
                                       .style = HUNCH_STYLE_SWEEP };
  const guint8 mines[4 * SIDE * SIDE] = { [2] = 1 };
  g_autoptr (HunchField) field = hunch_field_new (2 * SIDE, 2 * SIDE, mines);
  g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new_on_field (&settings, field);
  GtkWidget *view = new_view (game);
  GtkWindow *window = present (view);

  wait_for_frames (view, 2);
  g_assert_nonnull (find_cell (view, "Row 2, column 2: covered"));
  hunch_minehunter_game_reveal (game, 0);
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  g_assert_nonnull (find_cell (view, "Row 2, column 2: 1 mine nearby"));
  close_and_assert_finalized (window);
}

/* Cells are repainted one by one, across the seams of chunks, and none may be missed. */
static void
test_looks_the_same_however_reached (void)
{
  g_autoptr (HunchMinehunterGame) game = new_game_with_mines (HUNCH_STYLE_SWEEP, 77, 88);
  HunchFieldNotes *notes = hunch_field_notes_new (&hunch_minehunter_game_get_settings (game)->size);
  GtkWidget *view = new_view (game);
  GtkWindow *window = present (view);
  g_autofree char *played = NULL;
  g_autofree char *fresh = NULL;

  set_animations (FALSE);
  hunch_field_notes_show_chance (notes, 98, 0.25);
  hunch_field_view_set_notes (HUNCH_FIELD_VIEW (view), notes);
  g_assert_nonnull (find_cell (view, "Row 10, column 9: covered, 25% chance of a mine"));

  for (guint i = 0; i < 3; i++)
    {
      const guint cells[] = { 78, 87, 0 };

      hunch_minehunter_game_reveal (game, cells[i]);
      hunch_minehunter_game_toggle_flag (game, 77);
      wait_for_frames (view, 2);
    }
  hunch_field_view_set_notes (HUNCH_FIELD_VIEW (view), NULL);
  g_assert_false (hunch_game_is_over (HUNCH_GAME (game)));

  played = photograph (view);
  close_and_assert_finalized (window);
  fresh = photograph_afresh (game);
  g_assert_cmpstr (played, ==, fresh);
}

static void
test_large_field_has_few_buttons (void)
{
  HunchMinehunterSettings settings = { .size = { HUNCH_MAX_SIDE, HUNCH_MAX_SIDE, 1000 } };
  g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new (&settings, 1);
  GtkWidget *view = new_view (game);
  GtkWindow *window = present (view);
  guint n_buttons = 0;

  set_animations (FALSE);
  hunch_minehunter_game_walk_to (game, HUNCH_MAX_SIDE * HUNCH_MAX_SIDE - 1);
  wait_for_frames (view, 2);
  g_assert_nonnull (find_cell (view, "Row 95, column 95: covered"));
  g_assert_null (find_cell (view, "Row 1, column 1: covered"));

  HUNCH_FOREACH_CHILD (button, gtk_widget_get_first_child (view))
    n_buttons++;
  g_assert_cmpuint (n_buttons, <, 200);

  /* One stop for Tab, at the hunter. */
  gtk_window_set_focus (window, NULL);
  g_assert_true (gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD));
  g_assert_true (gtk_window_get_focus (window) == find_cell (view, "Row 100, column 100: covered"));
  g_assert_false (gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD));
  close_and_assert_finalized (window);
}

static void
test_animation_ends_where_the_game_is (void)
{
  g_autoptr (HunchMinehunterGame) game = new_game_with_mines (HUNCH_STYLE_HUNT, 1, 99);
  GtkWidget *view = new_view (game);
  GtkWindow *window = present (view);
  g_autofree char *at_rest = NULL;

  set_animations (TRUE);
  hunch_minehunter_game_walk_to (game, 5 * SIDE);
  hunch_minehunter_game_reveal (game, 5 * SIDE);

  /* The input has not waited for the walk. */
  g_assert_nonnull (find_cell (view, "Row 6, column 1: 0 mines nearby"));

  at_rest = photograph_afresh (game);
  while (!still_looks_like (view, at_rest))
    continue;
  close_and_assert_finalized (window);
}

static gboolean
has_focus (GtkWidget *view, const char *name)
{
  GtkWidget *cell = find_cell (view, name);

  return cell != NULL && gtk_widget_is_focus (cell);
}

static void
test_focus_catches_up_with_a_run (void)
{
  g_autoptr (HunchMinehunterGame) game = new_game_with_mines (HUNCH_STYLE_HUNT, 1, 99);
  GtkWidget *view = new_view (game);
  GtkWindow *window = present (view);

  set_animations (TRUE);
  hunch_minehunter_game_walk (game, 1, 0);
  g_assert_true (has_focus (view, "Row 1, column 2: covered"));

  /* A move is spoken from its own cell. */
  hunch_minehunter_game_walk (game, 1, 0);
  hunch_minehunter_game_toggle_flag (game, 2);
  g_assert_true (has_focus (view, "Row 1, column 3: flagged"));

  hunch_minehunter_game_walk (game, 0, 1);
  g_assert_false (has_focus (view, "Row 2, column 3: covered"));
  while (!has_focus (view, "Row 2, column 3: covered"))
    g_main_context_iteration (NULL, TRUE);
  close_and_assert_finalized (window);
}

/* The scene as a screen of that scale shows it, in a widget that starts within one of its pixels.
 */
static cairo_surface_t *
draw_scene (HunchFieldScene *scene, int side, double screen_scale, HunchFieldCamera *camera)
{
  int on_screen = (int) (side * screen_scale);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, on_screen, on_screen);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  cairo_t *cr = cairo_create (image);

  hunch_field_camera_init (camera);
  hunch_field_camera_set_field (camera, &hunch_minehunter_game_get_settings (scene->game)->size);
  hunch_field_camera_set_view (camera, side, side, screen_scale);
  hunch_field_scene_snapshot (scene, snapshot, camera);
  node = gtk_snapshot_free_to_node (snapshot);

  cairo_scale (cr, screen_scale, screen_scale);
  cairo_translate (cr, screen_scale != 1, screen_scale != 1);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static guint32
get_pixel (cairo_surface_t *image, int x, int y)
{
  return ((guint32 *) (cairo_image_surface_get_data (image) +
                       (gsize) y * cairo_image_surface_get_stride (image)))[x];
}

/* Each art pixel is a square of the screen's pixels, in its own colour: no seam and no blur. */
static void
test_fractional_scales_are_whole (void)
{
  static const double screen_scales[] = { 1.25, 1.5, 1.75 };
  const int n_pixels = SIDE * HUNCH_TILE_SIZE;
  g_autoptr (HunchMinehunterGame) game = new_game_with_mines (HUNCH_STYLE_SWEEP, 77, 88);
  HunchFieldScene scene = { .in_play = TRUE, .hover = HUNCH_NO_CELL };
  HunchFieldCamera camera;
  cairo_surface_t *art;

  hunch_minehunter_game_reveal (game, 78);
  hunch_field_scene_set_game (&scene, game);
  art = draw_scene (&scene, n_pixels + 2 * HUNCH_FENCE_SIZE, 1, &camera);
  for (gsize i = 0; i < G_N_ELEMENTS (screen_scales); i++)
    {
      cairo_surface_t *screen = draw_scene (&scene, 401, screen_scales[i], &camera);
      int size = (int) (camera.scale * screen_scales[i] + 0.5);
      /* The first pixel whose middle lies in the field. */
      int start = (int) ((hunch_field_camera_get_origin (&camera, GTK_ORIENTATION_VERTICAL) + 1) *
                             screen_scales[i] +
                         0.49);

      for (int y = 0; y < n_pixels * size; y++)
        for (int x = 0; x < n_pixels * size; x++)
          if (get_pixel (screen, start + x, start + y) !=
              get_pixel (art, HUNCH_FENCE_SIZE + x / size, HUNCH_FENCE_SIZE + y / size))
            g_error ("At scale %g, pixel %d, %d is not the art's", screen_scales[i], x, y);
      cairo_surface_destroy (screen);
    }

  cairo_surface_destroy (art);
  hunch_field_scene_set_game (&scene, NULL);
}

static gboolean
cell_looks_alike (cairo_surface_t *a, cairo_surface_t *b, guint cell, int inset)
{
  GdkRectangle tile = hunch_tile_for_cell (cell, SIDE);

  for (int y = tile.y + inset; y < tile.y + tile.height - inset; y++)
    for (int x = tile.x + inset; x < tile.x + tile.width - inset; x++)
      if (get_pixel (a, HUNCH_FENCE_SIZE + x, HUNCH_FENCE_SIZE + y) !=
          get_pixel (b, HUNCH_FENCE_SIZE + x, HUNCH_FENCE_SIZE + y))
        return FALSE;

  return TRUE;
}

/* The hunter is at cell 66, next to a mine, and a chance is shown to his right or above him. */
static void
test_the_hunter_covers_no_label (void)
{
  static const guint labelled[] = { 56, 57, 67 };
  const int side = SIDE * HUNCH_TILE_SIZE + 2 * HUNCH_FENCE_SIZE;

  for (HunchStyle style = HUNCH_STYLE_HUNT; style <= HUNCH_STYLE_SWEEP; style++)
    for (gsize i = 0; i < G_N_ELEMENTS (labelled); i++)
      {
        g_autoptr (HunchMinehunterGame) game = new_game_with_mines (style, 77, 88);
        HunchFieldScene scene = { .hover = HUNCH_NO_CELL };
        HunchFieldCamera camera;
        cairo_surface_t *without, *with;

        hunch_minehunter_game_walk_to (game, 66);
        hunch_minehunter_game_reveal (game, 66);
        hunch_field_scene_set_game (&scene, game);
        hunch_field_actor_place (&scene.actor, 6, 6);
        scene.notes = hunch_field_notes_new (&hunch_minehunter_game_get_settings (game)->size);
        hunch_field_notes_show_chance (scene.notes, labelled[i], 0.87);

        without = draw_scene (&scene, side, 1, &camera);
        scene.in_play = TRUE;
        with = draw_scene (&scene, side, 1, &camera);
        g_assert_true (cell_looks_alike (without, with, labelled[i], 1));
        /* Where numbers stay, his own is as clean as the others. */
        g_assert_cmpint (cell_looks_alike (without, with, 66, 4), ==, style == HUNCH_STYLE_SWEEP);

        cairo_surface_destroy (without);
        cairo_surface_destroy (with);
        hunch_field_scene_set_game (&scene, NULL);
      }
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/field/view/hidden-number", test_hidden_number_is_not_drawn);
  g_test_add_func ("/field/view/names", test_names);
  g_test_add_func ("/field/view/large-flood-is-named", test_a_large_flood_is_named);
  g_test_add_func ("/field/view/same-however-reached", test_looks_the_same_however_reached);
  g_test_add_func ("/field/view/large-field", test_large_field_has_few_buttons);
  g_test_add_func ("/field/view/animation-ends", test_animation_ends_where_the_game_is);
  g_test_add_func ("/field/view/focus-catches-up", test_focus_catches_up_with_a_run);
  g_test_add_func ("/field/scene/fractional-scales", test_fractional_scales_are_whole);
  g_test_add_func ("/field/scene/labels", test_the_hunter_covers_no_label);
  return g_test_run ();
}
