/* Mastermind's lessons and extra puzzles, played as whole sittings. */

#include "../mastermind/code-play.h"
#include "mastermind/coach/hunch-logic-puzzle.h"
#include "mastermind/rules/hunch-secret-finder.h"
#include "play/hunch-extra-puzzle.h"
#include "play/hunch-mastermind-marks.h"
#include "play/hunch-progress.h"
#include "tests/records/sample-games.h"

static HunchMastermindGame *
game_of (HunchSession *session)
{
  return HUNCH_MASTERMIND_GAME (hunch_session_get_game (session));
}

static HunchSession *
open_level (HunchRecords *records, const HunchCourseLevel *level)
{
  g_autoptr (HunchGame) game = hunch_level_game_open (records, level);

  return hunch_session_new (records, game);
}

static void
submit (HunchSession *session, HunchCode code)
{
  hunch_mastermind_game_fill (game_of (session), &code);
  hunch_mastermind_game_submit (game_of (session));
}

/* Where several codes fit, this is seldom the one in the level's file. */
static HunchCode
find_lowest_fit (HunchSession *session)
{
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (game_of (session));
  g_autoptr (GArray) fits = g_array_new (FALSE, FALSE, sizeof (HunchCode));
  HunchCode any = hunch_code_empty ();

  hunch_code_find_secrets (&history->settings.rules, history->turns, history->n_turns, &any, 1,
                           fits);
  return g_array_index (fits, HunchCode, 0);
}

static void
test_any_fit_solves (void)
{
  g_autoptr (HunchRecords) records = hunch_records_new (make_folder ());
  const HunchCourse *course = hunch_course_get (HUNCH_COURSE_MASTERMIND_LESSONS);
  g_autoptr (HunchProgress) progress = NULL;
  const HunchCourseLevel *level;

  for (guint i = 0; (level = hunch_course_get_level (course, i)) != NULL; i++)
    for (guint position = 0; position < level->positions->len; position++)
      {
        g_autoptr (HunchSession) session = open_level (records, level);
        const HunchCodeRemark *example = hunch_mastermind_get_remark (session);

        g_assert_cmpstr (example != NULL ? hunch_code_technique_get_name (example->technique)
                                         : NULL,
                         ==, position == 0 ? level->topic : NULL);
        submit (session, find_lowest_fit (session));
        g_assert_cmpint (hunch_game_get_state (hunch_session_get_game (session)), ==,
                         HUNCH_GAME_STATE_WON);
      }

  progress = hunch_progress_read (records);
  g_assert_cmpuint (hunch_progress_count_stars (progress, HUNCH_GAME_KIND_MASTERMIND), ==,
                    HUNCH_MAX_STARS * course->levels->len);
}

static void
test_wrong_guess_is_answered (void)
{
  g_autoptr (HunchRecords) records = hunch_records_new (make_folder ());
  g_autoptr (HunchSession) session =
      open_level (records, hunch_course_find_level ("lesson-whose-black-pins"));
  HunchMastermindGame *game = game_of (session);

  /* The example starts from what the row without black pins shows. */
  g_assert_cmphex (hunch_mastermind_game_get_draft (game)->notes.no[0], ==,
                   1U << HUNCH_COLOR_YELLOW);

  submit (session, parse_code (&hunch_mastermind_game_get_settings (game)->rules, "431"));
  g_assert_cmpuint (hunch_mastermind_game_get_n_turns (game), ==, 3);
  g_assert_cmpint (hunch_mastermind_get_remark (session)->conflict.kind, ==,
                   HUNCH_CODE_CONFLICT_MORE_PINS);
  g_assert_cmphex (hunch_mastermind_get_row_marks (session).wrong, ==, 0x1);

  hunch_mastermind_game_backspace (game);
  g_assert_cmphex (hunch_mastermind_get_row_marks (session).wrong, ==, 0);
}

static void
keep_game (gpointer place, gpointer game)
{
  *(gpointer *) place = game;
}

static void
on_followed (HunchSession *session, HunchGame *game, HunchGame **next)
{
  *next = g_object_ref (game);
}

static void
assert_is_extra (HunchGame *game, HunchPuzzleOrder order)
{
  g_autofree HunchTurnHistory *history =
      hunch_mastermind_game_dup_history (HUNCH_MASTERMIND_GAME (game));
  const HunchCodeRules *rules = &history->settings.rules;

  g_assert_cmpint (rules->pin_rule, ==, order.pin_rule);
  g_assert_cmpuint (history->settings.n_tries, ==, history->n_given + 1);
  g_assert_true (hunch_logic_is_puzzle (rules, history->turns, history->n_given));
  g_assert_cmpuint (hunch_logic_get_grade (rules, history->turns, history->n_given), ==,
                    order.grade);
}

static void
test_extra_puzzles (void)
{
  const HunchPuzzleOrder order = { 2, HUNCH_PIN_RULE_CLASSIC };
  g_autoptr (HunchRecords) records = hunch_records_new (make_folder ());
  g_autoptr (HunchWorker) worker = hunch_worker_new ();
  g_autoptr (HunchSession) session = NULL;
  g_autoptr (HunchGame) game = NULL;
  g_autoptr (HunchGame) loaded = NULL;
  g_autoptr (HunchGame) next = NULL;

  hunch_extra_puzzle_make (worker, order, keep_game, &game);
  while (game == NULL)
    g_main_context_iteration (NULL, TRUE);

  session = hunch_session_new (records, game);
  hunch_records_flush (records);
  loaded = hunch_extra_puzzle_load (records, order);
  g_assert_cmpstr (hunch_game_get_id (loaded), ==, hunch_game_get_id (game));
  assert_is_extra (loaded, order);

  submit (session, find_lowest_fit (session));
  g_assert_cmpint (hunch_game_get_state (game), ==, HUNCH_GAME_STATE_WON);
  g_assert_null (hunch_extra_puzzle_load (records, order));

  g_signal_connect (session, "followed", G_CALLBACK (on_followed), &next);
  hunch_session_play_again (session);
  while (next == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_is_extra (next, order);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/peg-levels/any-fit-solves", test_any_fit_solves);
  g_test_add_func ("/peg-levels/wrong-guess-is-answered", test_wrong_guess_is_answered);
  g_test_add_func ("/peg-levels/extra-puzzles", test_extra_puzzles);
  return g_test_run ();
}
