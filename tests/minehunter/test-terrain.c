#include "mine-play.h"
#include "minehunter/coach/hunch-par.h"
#include "records/formats/hunch-field-plan.h"
#include "records/formats/hunch-save.h"
#include "records/statistics/hunch-bests.h"

/* The ladder is in the last column, and cell 1 hides a signpost. */
static const char hill[] = "S.#..  .s#..\n"
                           ".....  ____H\n"
                           "...*.  .....\n"
                           "*....  .....\n";
static const char plain[] = "S.......*\n"
                            ".........\n"
                            ".........\n"
                            "........*\n";

static HunchMinehunterGame *
new_designed_game (const char *rows, HunchSight sight)
{
  HunchFieldPlan plan = { 0 };
  HunchMinehunterGame *game;

  g_assert_true (hunch_field_plan_read (&plan, rows, (HunchTerrain){ .sight = sight }, NULL));
  game = hunch_minehunter_game_new_puzzle (
      &(HunchMinehunterSettings){ *hunch_field_get_size (plan.field) }, plan.field,
      plan.first_cell);
  hunch_field_plan_clear (&plan);
  return game;
}

static void
dig (HunchMinehunterGame *game, guint cell)
{
  assert_result (hunch_minehunter_game_walk_to (game, cell), DONE);
  assert_result (hunch_minehunter_game_reveal (game, cell), DONE);
}

static void
test_gaps (void)
{
  g_autoptr (HunchMinehunterGame) game = new_designed_game (hill, HUNCH_SIGHT_UNDERFOOT);
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);

  g_assert_cmpint (position->clues[2], ==, HUNCH_GAP);
  assert_result (hunch_minehunter_game_walk (game, 1, 0), DONE);
  assert_result (hunch_minehunter_game_walk (game, 1, 0), AT_EDGE);
  assert_result (hunch_minehunter_game_click (game, 2), AT_EDGE);
  assert_result (hunch_minehunter_game_reveal (game, 2), AT_EDGE);
  assert_result (hunch_minehunter_game_move_flag (game, HUNCH_NO_CELL, 2), AT_EDGE);

  assert_result (hunch_minehunter_game_walk_to (game, 3), DONE);
  g_assert_cmpuint (hunch_minehunter_game_get_steps (game), ==, 1 + 4);
}

static void
test_cliffs (void)
{
  g_autoptr (HunchMinehunterGame) game = new_designed_game (hill, HUNCH_SIGHT_UNDERFOOT);

  assert_result (hunch_minehunter_game_walk_to (game, 10), DONE);
  g_assert_cmpuint (hunch_minehunter_game_get_steps (game), ==, 2);
  assert_result (hunch_minehunter_game_walk (game, 0, -1), TOO_STEEP);

  assert_result (hunch_minehunter_game_walk_to (game, 5), DONE);
  g_assert_cmpuint (hunch_minehunter_game_get_steps (game), ==, 2 + 9);
}

static void
test_signpost (void)
{
  g_autoptr (HunchMinehunterGame) game = new_designed_game (hill, HUNCH_SIGHT_UNDERFOOT);

  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 1).ground, ==, HUNCH_GROUND_PLAIN);
  dig (game, 1);
  dig (game, 7);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 1).ground, ==, HUNCH_GROUND_SIGNPOST);
  assert_view (game, "_0... ..1.. ..... .....");
}

static void
test_lantern (void)
{
  g_autoptr (HunchMinehunterGame) game = new_designed_game (plain, HUNCH_SIGHT_LANTERN);

  assert_result (hunch_minehunter_game_toggle_flag (game, 8), DONE);
  for (guint cell = 1; cell <= 3; cell++)
    dig (game, cell);

  assert_view (game, "._00....F ......... ......... .........");
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 0).light, ==, HUNCH_LIGHT_NONE);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 1).light, ==, HUNCH_LIGHT_DIM);
}

static void
test_tracks (void)
{
  g_autoptr (HunchMinehunterGame) game = new_designed_game (plain, HUNCH_SIGHT_TRACKS);

  for (guint cell = 1; cell <= 7; cell++)
    dig (game, cell);
  assert_view (game, ".0000001. ......... ......... .........");

  /* Going back over his tracks does not shorten them. */
  assert_result (hunch_minehunter_game_walk_to (game, 1), DONE);
  assert_view (game, ".0000001. ......... ......... .........");
  assert_result (hunch_minehunter_game_walk_to (game, 9), DONE);
  assert_view (game, "000000... ......... ......... .........");
  assert_result (hunch_minehunter_game_reveal (game, 7), ALREADY_REVEALED);
}

static void
test_loss_keeps_the_secret (void)
{
  g_autoptr (HunchMinehunterGame) game = new_designed_game (hill, HUNCH_SIGHT_LANTERN);

  assert_result (hunch_minehunter_game_toggle_flag (game, 4), DONE);
  dig (game, 7);
  dig (game, 13);
  assert_view (game, "0...F ..1.. ...!. .....");
  g_assert_false (hunch_minehunter_game_can_take_back (game));
}

static void
test_save (void)
{
  g_autoptr (HunchMinehunterGame) game = new_designed_game (hill, HUNCH_SIGHT_TRACKS);
  g_autoptr (HunchGame) resumed = NULL;
  g_autofree char *save = NULL;
  g_autofree char *again = NULL;

  hunch_game_set_level (HUNCH_GAME (game), "lesson-1-2");
  hunch_game_set_lesson_place (HUNCH_GAME (game), (HunchLessonPlace){ 2, 5 });
  dig (game, 1);
  dig (game, 12);
  save = hunch_save_write (HUNCH_GAME (game));
  resumed = hunch_save_read (save, strlen (save));
  again = hunch_save_write (resumed);

  g_assert_cmpstr (again, ==, save);
  g_assert_nonnull (strstr (save, "level lesson-1-2 position 2 slips 5\n"));
  assert_view (HUNCH_MINEHUNTER_GAME (resumed), "00... ..... ..1.. .....");
  assert_result (hunch_minehunter_game_walk (HUNCH_MINEHUNTER_GAME (resumed), 0, -1), TOO_STEEP);
}

static void
flag (HunchMinehunterGame *game, guint cell)
{
  assert_result (hunch_minehunter_game_walk_to (game, cell), DONE);
  assert_result (hunch_minehunter_game_toggle_flag (game, cell), DONE);
}

static HunchWalkRating
rate_small_game (guint n_wrong_last_flags, guint n_idle_laps)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_HUNT, FALSE);

  dig (game, 0);
  for (guint lap = 0; lap < n_idle_laps; lap++)
    {
      hunch_minehunter_game_walk (game, 1, 0);
      hunch_minehunter_game_walk (game, -1, 0);
    }

  flag (game, TOP_MINE);
  flag (game, MIDDLE_MINE);
  for (guint i = 0; i < 2 * n_wrong_last_flags; i++)
    flag (game, i < 2 ? 14 : 18);
  flag (game, CORNER_MINE);

  g_assert_cmpint (hunch_game_get_state (HUNCH_GAME (game)), ==, HUNCH_GAME_STATE_WON);
  return hunch_walk_rate (game);
}

static void
test_medals (void)
{
  HunchWalkRating direct = rate_small_game (0, 0);
  guint laps_to_par = (direct.par - direct.n_steps) / 2;

  g_assert_cmpuint (direct.n_steps, ==, 7);
  g_assert_cmpint (direct.medal, ==, HUNCH_MEDAL_GOLD);
  g_assert_cmpint (rate_small_game (0, laps_to_par).medal, ==, HUNCH_MEDAL_GOLD);
  g_assert_cmpint (rate_small_game (0, laps_to_par + 1).medal, ==, HUNCH_MEDAL_SILVER);
  g_assert_cmpint (rate_small_game (0, direct.par).medal, ==, HUNCH_MEDAL_BRONZE);

  g_assert_cmpint (rate_small_game (1, 0).medal, ==, HUNCH_MEDAL_GOLD);
  g_assert_cmpint (rate_small_game (2, 0).medal, ==, HUNCH_MEDAL_NONE);
}

static void
test_probing_is_no_best (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_HUNT, FALSE);
  const guint flags[] = { TOP_MINE, MIDDLE_MINE, 14, 14, 18, 18, CORNER_MINE };
  g_autoptr (GString) line = g_string_new (NULL);
  HunchResult result;

  dig (game, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    flag (game, flags[i]);

  result = hunch_result_for_game (HUNCH_GAME (game));
  hunch_result_write (&result, line);
  g_assert_true (hunch_result_read (&result, hunch_scanner_for_text (line->str, line->len)));
  g_assert_cmpint (result.outcome, ==, HUNCH_OUTCOME_WON);
  g_assert_cmpint (result.attempt, ==, HUNCH_ATTEMPT_UNAIDED);
  g_assert_false (hunch_result_can_be_best (&result));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/terrain/gaps", test_gaps);
  g_test_add_func ("/terrain/cliffs", test_cliffs);
  g_test_add_func ("/terrain/signpost", test_signpost);
  g_test_add_func ("/terrain/lantern", test_lantern);
  g_test_add_func ("/terrain/tracks", test_tracks);
  g_test_add_func ("/terrain/loss-keeps-the-secret", test_loss_keeps_the_secret);
  g_test_add_func ("/terrain/save", test_save);
  g_test_add_func ("/walk/medals", test_medals);
  g_test_add_func ("/walk/probing-is-no-best", test_probing_is_no_best);

  return g_test_run ();
}
