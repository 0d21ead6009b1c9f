/* The tips of a first game. */

#include "play/hunch-guide.h"
#include "tests/records/records-fixture.h"

#define assert_tip(guide, tip, place)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint (hunch_guide_get_tip (guide), ==, HUNCH_TIP_##tip);                            \
    g_assert_cmpuint (hunch_guide_get_place (guide), ==, place);                                   \
  }                                                                                                \
  G_STMT_END

/* Four by four, with mines on cells 2 and 15. */
static HunchMinehunterGame *
new_field_game (HunchStyle style)
{
  const guint8 mines[16] = { [2] = 1, [15] = 1 };
  HunchMinehunterSettings settings = { { 4, 4, 2 }, style };
  g_autoptr (HunchField) field = hunch_field_new (4, 4, mines);

  return hunch_minehunter_game_new_on_field (&settings, field);
}

static HunchTip
get_first_tip (Fixture *fixture, gpointer game)
{
  g_autoptr (HunchGuide) guide = hunch_guide_new (fixture->records, game);

  g_object_unref (game);
  return hunch_guide_get_tip (guide);
}

static void
test_mastermind (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (HunchGame) game = sample_mastermind_new ();
  HunchMastermindGame *pegs = HUNCH_MASTERMIND_GAME (game);
  g_autoptr (HunchGuide) guide = hunch_guide_new (fixture->records, game);

  assert_tip (guide, PLACE_PEG, 0);
  hunch_mastermind_game_type (pegs, HUNCH_COLOR_CYAN);
  assert_tip (guide, FILL_ROW, 1);
  hunch_mastermind_game_fill_empty_holes (pegs, HUNCH_COLOR_CYAN);
  assert_tip (guide, SUBMIT, 0);
  hunch_mastermind_game_submit (pegs);
  assert_tip (guide, NO_PINS, 0);
  hunch_mastermind_game_type (pegs, HUNCH_COLOR_RED);
  assert_tip (guide, NONE, 0);

  sample_mastermind_guess (game, "1122");
  assert_tip (guide, PINS, 1);
  sample_mastermind_guess (game, "1133");
  assert_tip (guide, NONE, 0);
  g_assert_true (hunch_game_is_ranked (game));
}

static void
test_hunt (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (HunchMinehunterGame) game = new_field_game (HUNCH_STYLE_HUNT);
  g_autoptr (HunchGuide) guide = hunch_guide_new (fixture->records, HUNCH_GAME (game));

  assert_tip (guide, WALK, 0);
  hunch_minehunter_game_walk (game, 1, 0);
  assert_tip (guide, DIG, 1);
  hunch_minehunter_game_reveal (game, 1);
  assert_tip (guide, NUMBER, 1);
  hunch_minehunter_game_walk (game, 0, 1);
  hunch_minehunter_game_walk (game, 0, 1);
  assert_tip (guide, NUMBER_GONE, 1);
  hunch_minehunter_game_walk_to (game, 1);
  assert_tip (guide, NONE, 0);
  hunch_minehunter_game_walk (game, 1, 0);
  assert_tip (guide, FLAG, 2);
  hunch_minehunter_game_toggle_flag (game, 2);
  hunch_minehunter_game_walk (game, 1, 0);
  assert_tip (guide, NONE, 0);
}

static void
test_only_the_first_game (Fixture *fixture, gconstpointer unused)
{
  HunchGame *game = sample_mastermind_new ();
  HunchGuide *guide = hunch_guide_new (fixture->records, game);
  HunchGame *level = sample_mastermind_new ();

  hunch_game_set_origin (level, HUNCH_ORIGIN_LEVEL);
  g_assert_cmpint (get_first_tip (fixture, level), ==, HUNCH_TIP_NONE);

  hunch_game_give_up (game);
  assert_tip (guide, NONE, 0);
  g_assert_finalize_object (guide);
  g_assert_finalize_object (game);

  relaunch (fixture);
  g_assert_cmpint (get_first_tip (fixture, sample_mastermind_new ()), ==, HUNCH_TIP_NONE);
  g_assert_cmpint (get_first_tip (fixture, new_field_game (HUNCH_STYLE_SWEEP)), ==, HUNCH_TIP_OPEN);
}

static void
test_an_earlier_winner_is_no_newcomer (Fixture *fixture, gconstpointer unused)
{
  g_object_unref (start (fixture->records, "1234"));
  g_assert_cmpint (get_first_tip (fixture, sample_mastermind_new ()), ==, HUNCH_TIP_NONE);
}

static void
test_dismissing (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (HunchGame) game = sample_mastermind_new ();
  HunchGuide *guide = hunch_guide_new (fixture->records, game);

  hunch_guide_dismiss (guide);
  assert_tip (guide, NONE, 0);
  g_object_unref (guide);

  relaunch (fixture);
  g_assert_cmpint (get_first_tip (fixture, new_field_game (HUNCH_STYLE_HUNT)), ==, HUNCH_TIP_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_records_test ("/guide/mastermind", test_mastermind);
  add_records_test ("/guide/hunt", test_hunt);
  add_records_test ("/guide/only-the-first-game", test_only_the_first_game);
  add_records_test ("/guide/an-earlier-winner-is-no-newcomer",
                    test_an_earlier_winner_is_no_newcomer);
  add_records_test ("/guide/dismissing", test_dismissing);
  return g_test_run ();
}
