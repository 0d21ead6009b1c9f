/* Held keys, the hunter's animation and the camera, which need no display. */

#include <math.h>

#include "ui/minehunter/hunch-field-actor.h"
#include "ui/minehunter/hunch-field-camera.h"
#include "ui/minehunter/hunch-field-finale.h"
#include "ui/minehunter/hunch-held-walk.h"

#define FRAME (1.0 / 60)
#define ACROSS GTK_ORIENTATION_HORIZONTAL
#define DOWN GTK_ORIENTATION_VERTICAL

static void
step (GSimpleAction *action, GVariant *direction, gpointer game)
{
  int dx, dy;

  g_variant_get (direction, "(ii)", &dx, &dy);
  hunch_minehunter_game_walk (game, dx, dy);
}

static GActionMap *
new_actions (HunchMinehunterGame *game)
{
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, &(GActionEntry){ "walk", step, "(ii)" }, 1, game);
  return actions;
}

static void
test_held_keys (void)
{
  HunchMinehunterSettings settings = { .size = { 4, 4, 1 } };
  g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new (&settings, 1);
  g_autoptr (GActionMap) actions = new_actions (game);
  HunchHeldWalk walk = { 0 };

  g_assert_false (hunch_held_walk_press (&walk, actions, game, GDK_KEY_f));

  /* The second press is the keyboard's own repeat. */
  g_assert_true (hunch_held_walk_press (&walk, actions, game, GDK_KEY_Right));
  g_assert_true (hunch_held_walk_press (&walk, actions, game, GDK_KEY_Right));
  g_assert_cmpuint (hunch_minehunter_game_get_hunter (game), ==, 1);

  /* A tap of another arrow steps aside, and then the held one leads on to the edge. */
  hunch_held_walk_press (&walk, actions, game, GDK_KEY_Down);
  hunch_held_walk_release (&walk, GDK_KEY_Down);
  while (walk.source != 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (hunch_minehunter_game_get_hunter (game), ==, 7);

  hunch_held_walk_release (&walk, GDK_KEY_Right);
  hunch_held_walk_press (&walk, actions, game, GDK_KEY_Left);
  hunch_held_walk_release (&walk, GDK_KEY_Left);
  g_assert_cmpuint (walk.source, ==, 0);
  g_assert_cmpuint (hunch_minehunter_game_get_hunter (game), ==, 6);
}

static int
count_busy_frames (HunchFieldActor *actor)
{
  int n_frames = 0;

  for (; hunch_field_actor_is_busy (actor) && n_frames < 1000; n_frames++)
    hunch_field_actor_advance (actor, FRAME);

  return n_frames;
}

static void
test_any_walk_is_short (void)
{
  HunchFieldActor actor;

  hunch_field_actor_place (&actor, 0, 0);
  hunch_field_actor_walk (&actor, 1, 0);
  g_assert_cmpint (count_busy_frames (&actor), ==, 7);
  g_assert_cmpint (hunch_field_actor_get_pose (&actor), ==, HUNCH_SPRITE_HUNTER_RIGHT_0);

  hunch_field_actor_walk (&actor, 99, 99);
  g_assert_cmpint (count_busy_frames (&actor), <=, 19);
  g_assert_cmpfloat (actor.x, ==, 99 * HUNCH_TILE_SIZE);
  g_assert_cmpfloat (actor.y, ==, 99 * HUNCH_TILE_SIZE);
}

/* A held key takes a step every six frames. */
static void
test_held_walk_never_halts_or_lags (void)
{
  HunchFieldActor actor;
  guint poses = 0;

  hunch_field_actor_place (&actor, 0, 0);
  for (guint frame = 0; frame < 300; frame++)
    {
      double before = actor.y;

      if (frame % 6 == 0)
        hunch_field_actor_walk (&actor, 0, frame / 6 + 1);
      hunch_field_actor_advance (&actor, FRAME);
      g_assert_cmpfloat (actor.y, >, before);
      g_assert_cmpfloat (actor.goal.y - actor.y, <, 1.5 * HUNCH_TILE_SIZE);
      poses |= 1U << hunch_field_actor_get_pose (&actor);
    }

  g_assert_cmphex (poses, ==, 0xfU << HUNCH_SPRITE_HUNTER_DOWN_0);
}

static void
test_every_act_ends (void)
{
  for (HunchAct act = HUNCH_ACT_DIG; act <= HUNCH_ACT_CHEER; act++)
    {
      HunchFieldActor actor;
      HunchSprite effect;

      hunch_field_actor_place (&actor, 2, 2);
      hunch_field_actor_act (&actor, act, 2, 2);
      g_assert_true (hunch_field_actor_get_effect (&actor, &effect));
      g_assert_cmpint (count_busy_frames (&actor), <=, 120);
      g_assert_false (hunch_field_actor_get_effect (&actor, &effect));
    }
}

static HunchFieldCamera
make_camera (guint side, int width, int height)
{
  HunchFieldCamera camera;

  hunch_field_camera_init (&camera);
  hunch_field_camera_set_field (&camera, &(HunchFieldSize){ side, side, 1 });
  hunch_field_camera_set_view (&camera, width, height, 1);
  return camera;
}

static void
test_zoom_returns_to_the_fit (void)
{
  static const struct
  {
    int step;
    double scale;
  } zooms[] = { { 1, 2 }, { -1, 1.5 }, { -1, 1 }, { 1, 1.5 } };
  HunchFieldCamera camera = make_camera (16, 450, 450);

  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      hunch_field_camera_zoom (
          &camera, hunch_field_camera_limit_scale (&camera, camera.scale + zooms[i].step),
          graphene_point_zero ());
      g_assert_cmpfloat (camera.scale, ==, zooms[i].scale);
    }

  hunch_field_camera_set_view (&camera, 900, 900, 1);
  g_assert_cmpfloat (camera.scale, ==, 3);
}

static void
test_small_field_grows_centered (void)
{
  HunchFieldCamera camera = make_camera (8, 1000, 600);

  g_assert_cmpfloat (camera.scale, ==, 4);
  g_assert_cmpfloat (hunch_field_camera_get_origin (&camera, ACROSS), ==, 244);
  g_assert_cmpfloat (hunch_field_camera_get_origin (&camera, DOWN), ==, 44);
  g_assert_cmpuint (hunch_field_camera_find_cell (&camera, 244, 44), ==, 0);
  g_assert_cmpuint (hunch_field_camera_find_cell (&camera, 755.5, 555.5), ==, 63);
  g_assert_cmpuint (hunch_field_camera_find_cell (&camera, 243.5, 44), ==, HUNCH_NO_CELL);
  g_assert_cmpuint (hunch_field_camera_find_cell (&camera, 756, 44), ==, HUNCH_NO_CELL);
}

static void
test_following_shows_every_cell (void)
{
  HunchFieldCamera camera = make_camera (100, 360, 333);
  HunchRandom random = hunch_random_from_seed (1);

  g_assert_cmpfloat (camera.scale * HUNCH_TILE_SIZE, ==, 32);
  for (int i = 0; i < 500; i++)
    {
      guint cell = hunch_random_next (&random) % 10000;
      graphene_point_t middle;
      GdkRectangle cells;

      hunch_field_camera_follow (&camera, cell);
      for (int frame = 0; frame < 60; frame++)
        hunch_field_camera_advance (&camera, FRAME);
      g_assert_false (hunch_field_camera_is_gliding (&camera));

      middle = hunch_field_camera_locate_cell (&camera, cell);
      g_assert_cmpuint (hunch_field_camera_find_cell (&camera, middle.x, middle.y), ==, cell);

      cells = hunch_field_camera_get_cells (&camera);
      for (int corner = 0; corner < 2; corner++)
        {
          guint seen = hunch_field_camera_find_cell (&camera, corner * 359, corner * 332);

          if (seen != HUNCH_NO_CELL)
            g_assert_true (
                gdk_rectangle_contains_point (&cells, (int) seen % 100, (int) seen / 100));
        }
    }
}

static void
test_large_view_jumps_seldom (void)
{
  HunchFieldCamera camera = make_camera (100, 1920, 960);
  int n_jumps = 0;

  for (guint row = 0; row < 100; row++)
    {
      double before = camera.axes[DOWN].offset;
      graphene_point_t middle;

      hunch_field_camera_follow (&camera, row * 100);
      g_assert_false (hunch_field_camera_is_gliding (&camera));
      middle = hunch_field_camera_locate_cell (&camera, row * 100);
      g_assert_cmpuint (hunch_field_camera_find_cell (&camera, middle.x, middle.y), ==, row * 100);
      n_jumps += camera.axes[DOWN].offset != before;
    }

  g_assert_cmpint (n_jumps, ==, 6);
}

static const double screen_scales[] = { 1, 1.25, 1.5, 1.75, 2 };

static void
test_any_field_can_be_fitted (void)
{
  for (guint side = HUNCH_MIN_SIDE; side <= HUNCH_MAX_SIDE; side++)
    for (gsize i = 0; i < G_N_ELEMENTS (screen_scales); i++)
      {
        HunchFieldCamera camera = make_camera (side, 0, 0);
        double cell_on_screen;

        hunch_field_camera_set_view (&camera, 360, 290, screen_scales[i]);
        g_assert_cmpint (hunch_field_camera_shows_all (&camera), ==, side <= 17);

        hunch_field_camera_zoom (&camera, HUNCH_ZOOM_TO_FIT, graphene_point_zero ());
        g_assert_true (hunch_field_camera_shows_all (&camera));
        cell_on_screen = HUNCH_TILE_SIZE * camera.scale * screen_scales[i];
        g_assert_cmpfloat_with_epsilon (cell_on_screen, round (cell_on_screen), 1e-9);
      }
}

static void
test_art_pixels_are_whole_on_the_screen (void)
{
  static const double expected[] = { 4, 5, 6, 7, 8 };

  for (gsize i = 0; i < G_N_ELEMENTS (screen_scales); i++)
    {
      HunchFieldCamera camera = make_camera (8, 0, 0);
      double origin;

      hunch_field_camera_set_view (&camera, 777, 601, screen_scales[i]);
      origin = hunch_field_camera_get_origin (&camera, ACROSS) * screen_scales[i];
      g_assert_cmpfloat_with_epsilon (camera.scale * screen_scales[i], expected[i], 1e-9);
      g_assert_cmpfloat_with_epsilon (origin, round (origin), 1e-9);
    }
}

static void
test_the_last_cell_comes_out_from_under_the_map (void)
{
  HunchFieldCamera camera = make_camera (100, 800, 600);

  hunch_field_camera_follow (&camera, 9999);
  hunch_field_camera_arrive (&camera);
  g_assert_cmpfloat (hunch_field_camera_locate_cell (&camera, 9999).x, <=,
                     800 - HUNCH_MAP_ROOM - 16);
}

static void
test_zoom_keeps_its_anchor (void)
{
  HunchFieldCamera camera = make_camera (100, 800, 600);
  graphene_point_t anchor = GRAPHENE_POINT_INIT (300, 200);
  guint cell;

  hunch_field_camera_scroll (&camera, ACROSS, 1000);
  hunch_field_camera_scroll (&camera, DOWN, 1000);
  cell = hunch_field_camera_find_cell (&camera, anchor.x, anchor.y);
  for (int steps = -1; steps <= 3; steps++)
    {
      hunch_field_camera_zoom (
          &camera, hunch_field_camera_limit_scale (&camera, camera.scale + steps), &anchor);
      g_assert_cmpuint (hunch_field_camera_find_cell (&camera, anchor.x, anchor.y), ==, cell);
    }

  g_assert_cmpfloat (camera.scale, ==, 7);
  g_assert_cmpfloat (hunch_field_camera_limit_scale (&camera, 99), ==, 8);
  /* Five pixels to a cell show all of it. */
  g_assert_cmpfloat (hunch_field_camera_limit_scale (&camera, -99), ==, 5.0 / HUNCH_TILE_SIZE);
}

/* It goes to the nearest each time, and a flag has made its mine harmless. */
static void
test_the_blast_runs_from_mine_to_mine (void)
{
  static const guint8 mines[8 * 4] = { [1] = 1, [3] = 1, [4] = 1, [7] = 1, [14] = 1 };
  static const guint expected[] = { 4, 14, 7, 1 };
  HunchMinehunterSettings settings = { .size = { 8, 4, 5 } };
  g_autoptr (HunchField) field = hunch_field_new (8, 4, mines);
  g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new_puzzle (&settings, field, 0);
  HunchFieldFinale finale = { 0 };
  int n_frames = 0;

  hunch_minehunter_game_toggle_flag (game, 3);
  hunch_minehunter_game_reveal (game, 4);
  hunch_field_finale_start (&finale, game, &(GdkRectangle){ 0, 0, 8, 4 });
  g_assert_cmpmem (finale.chain, finale.n_links * sizeof (guint), expected, sizeof expected);

  while (hunch_field_finale_advance (&finale, FRAME))
    g_assert_cmpint (++n_frames, <, 120);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/field/held-keys", test_held_keys);
  g_test_add_func ("/field/actor/any-walk-is-short", test_any_walk_is_short);
  g_test_add_func ("/field/actor/held-walk", test_held_walk_never_halts_or_lags);
  g_test_add_func ("/field/actor/every-act-ends", test_every_act_ends);
  g_test_add_func ("/field/camera/zoom-returns", test_zoom_returns_to_the_fit);
  g_test_add_func ("/field/camera/small-field", test_small_field_grows_centered);
  g_test_add_func ("/field/camera/following", test_following_shows_every_cell);
  g_test_add_func ("/field/camera/large-view", test_large_view_jumps_seldom);
  g_test_add_func ("/field/camera/fitting", test_any_field_can_be_fitted);
  g_test_add_func ("/field/camera/whole-pixels", test_art_pixels_are_whole_on_the_screen);
  g_test_add_func ("/field/camera/map-room", test_the_last_cell_comes_out_from_under_the_map);
  g_test_add_func ("/field/finale/blast", test_the_blast_runs_from_mine_to_mine);
  g_test_add_func ("/field/camera/zoom", test_zoom_keeps_its_anchor);
  return g_test_run ();
}
