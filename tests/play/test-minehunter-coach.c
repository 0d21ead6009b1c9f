/* Minehunter's coach, review and lessons as models, with no display. */

#include "play/hunch-level-game.h"
#include "play/hunch-mine-judge.h"
#include "play/hunch-minehunter-coach.h"
#include "play/hunch-minehunter-replay.h"
#include "play/hunch-practice.h"
#include "records/formats/hunch-courses.h"
#include "tests/minehunter/coached-play.h"

static gpointer
new_model (GType type, gpointer game)
{
  g_autoptr (HunchWorker) worker = hunch_worker_new ();

  return g_object_new (type, "game", game, "worker", worker, NULL);
}

static void
explain (gpointer coach)
{
  hunch_coach_give (coach, HUNCH_HELP_EXPLAIN);
  while (hunch_coach_get_step (coach) == 0)
    g_main_context_iteration (NULL, TRUE);
}

/* A character for each cell. Takes @notes over. */
static void
assert_marks (HunchFieldNotes *notes, const char *expected)
{
  g_autoptr (GString) picture = g_string_new (NULL);

  for (guint cell = 0; cell < hunch_field_size_count_cells (&notes->size); cell++)
    {
      const HunchCellNote *note = &notes->cells[cell];

      g_string_append_c (picture, note->framed ? '?' : ".-OBX/Ssmtv+*"[note->emphasis]);
      if ((cell + 1) % notes->size.width == 0)
        g_string_append_c (picture, ' ');
    }

  g_assert_cmpstr (picture->str, ==, expected);
  hunch_field_notes_free (notes);
}

/* Two 1s in the top left corner, with the hunter away from both. */
static HunchMinehunterGame *
new_one_one (void)
{
  HunchMinehunterGame *game = game_from_picture (HUNCH_STYLE_HUNT, "...../*..../...../...**/");

  play_move (game, HUNCH_MINE_MOVE_REVEAL, 0);
  play_move (game, HUNCH_MINE_MOVE_HINT, 1);
  hunch_minehunter_game_walk_to (game, 10);
  return game;
}

static void
test_shows_where_then_why_then_what (void)
{
  g_autoptr (HunchMinehunterGame) game = new_one_one ();
  HunchMinehunterCoach *coach = new_model (HUNCH_TYPE_MINEHUNTER_COACH, game);
  HunchFieldNotes *notes;

  explain (coach);
  notes = hunch_minehunter_coach_dup_notes (coach);
  g_assert_cmpint (hunch_minehunter_game_get_cell (game, 1).number, ==, HUNCH_NUMBER_HIDDEN);
  g_assert_cmpint (notes->cells[1].number, ==, 1);
  assert_marks (notes, "OB.-- ...-- ----- ----- ");

  explain (coach);
  assert_marks (hunch_minehunter_coach_dup_notes (coach), "OB.-- //.-- ----- ----- ");
  explain (coach);
  assert_marks (hunch_minehunter_coach_dup_notes (coach), "OB+-- //+-- ----- ----- ");
  explain (coach);
  g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (game), ==, 2);

  /* The marks stay until the last of them is acted on. */
  play_move (game, HUNCH_MINE_MOVE_REVEAL, 2);
  assert_marks (hunch_minehunter_coach_dup_notes (coach), "OB.-- //+-- ----- ----- ");
  play_move (game, HUNCH_MINE_MOVE_REVEAL, 7);
  g_assert_null (hunch_minehunter_coach_dup_notes (coach));
  g_assert_finalize_object (coach);
}

static HunchReplay *
start_replay (HunchMinehunterGame *game)
{
  HunchReplay *replay = new_model (HUNCH_TYPE_MINEHUNTER_REPLAY, game);

  hunch_replay_start (replay);
  while (!hunch_replay_get_ready (replay))
    g_main_context_iteration (NULL, TRUE);

  return replay;
}

static HunchPracticeResult
retry_with (HunchReplay *replay, guint cell)
{
  g_autoptr (HunchPractice) practice =
      hunch_practice_new (replay, hunch_replay_get_position (replay));

  play_move (HUNCH_MINEHUNTER_GAME (hunch_practice_get_game (practice)), HUNCH_MINE_MOVE_REVEAL,
             cell);
  while (hunch_practice_get_result (practice) == HUNCH_PRACTICE_TRYING)
    g_main_context_iteration (NULL, TRUE);

  return hunch_practice_get_result (practice);
}

static void
test_review_shows_the_safe_cells (void)
{
  g_autoptr (HunchMinehunterGame) game = new_one_one ();
  HunchReplay *replay;

  play_move (game, HUNCH_MINE_MOVE_REVEAL, 19);
  replay = start_replay (game);
  g_assert_true (hunch_replay_is_at_mistake (replay));
  assert_marks (hunch_minehunter_replay_dup_notes (HUNCH_MINEHUNTER_REPLAY (replay)),
                "OB+-- //+-- ----- ----? ");

  g_assert_cmpint (retry_with (replay, 14), ==, HUNCH_PRACTICE_NOT_BETTER);
  g_assert_cmpint (retry_with (replay, 2), ==, HUNCH_PRACTICE_BETTER);
  g_assert_finalize_object (replay);
}

static void
test_lost_toss_is_bad_luck (void)
{
  g_autoptr (HunchMinehunterGame) game =
      game_from_picture (HUNCH_STYLE_SWEEP, "..../..../..../..../**../..../*.../");
  g_autoptr (HunchReplay) replay = NULL;

  play_move (game, HUNCH_MINE_MOVE_REVEAL, 3);
  play_move (game, HUNCH_MINE_MOVE_REVEAL, 24);
  replay = start_replay (game);
  g_assert_cmpint (hunch_replay_get_moments (replay)[1].turning_point, ==,
                   HUNCH_TURNING_POINT_BAD_LUCK);
  g_assert_cmpint (hunch_replay_get_skill (replay), ==, 99);
  g_assert_cmpint (hunch_replay_get_luck (replay), ==, 25);
}

static void
test_long_review_fills_in (void)
{
  HunchRandom random = hunch_random_from_seed (1);
  g_autoptr (HunchMinehunterGame) game =
      game_at_random (HUNCH_STYLE_HUNT, (HunchFieldSize){ 100, 100, 1000 }, FALSE, &random);
  HunchMinehunterReplay *replay;

  play_by_luck (game, 60, &random);
  replay = HUNCH_MINEHUNTER_REPLAY (start_replay (game));
  g_assert_cmpuint (hunch_minehunter_replay_get_review (replay)->n_pending, >, 50);
  while (hunch_minehunter_replay_get_review (replay)->n_pending > 0)
    g_main_context_iteration (NULL, TRUE);

  hunch_replay_set_position (HUNCH_REPLAY (replay), 60);
  g_assert_nonnull (hunch_minehunter_replay_get_step (replay)->deduction);
  g_assert_finalize_object (replay);
}

/* The mines of the layout, and the flags, must give every number what it says. */
static void
assert_layout_fits (const HunchMineObjection *objection, const HunchMineQuestion *question)
{
  const HunchFieldSize *size = &question->position->size;
  g_autofree guint8 *mines = g_memdup2 (question->flags, hunch_field_size_count_cells (size));
  g_autoptr (HunchField) field = NULL;

  for (guint i = 0; i < objection->layout->len; i++)
    mines[g_array_index (objection->layout, guint, i)] = TRUE;

  field = hunch_field_new (size->width, size->height, mines);
  g_assert_cmpint (mines[objection->move.cell], ==, objection->move.kind == HUNCH_MINE_MOVE_REVEAL);
  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    if (question->position->clues[cell] >= 0)
      g_assert_cmpint (hunch_field_get_number (field, cell), ==, question->position->clues[cell]);
}

/* Tries every move that is not proven, and returns how many cells are certain. */
static guint
make_every_wrong_move (HunchMinehunterGame *game, HunchMineJudge *judge)
{
  g_autoptr (HunchMineQuestion) question = hunch_mine_question_new (game);
  g_autoptr (HunchOdds) odds = hunch_odds_new (question->position, NULL, NULL);
  guint n_moves = hunch_game_get_n_moves (HUNCH_GAME (game));
  guint n_certain = 0;

  for (guint i = 0; i < 2 * hunch_field_size_count_cells (&question->position->size); i++)
    {
      guint cell = i / 2;
      gboolean flags = i % 2;
      const HunchMineObjection *objection;

      if (hunch_minehunter_game_get_cell (game, cell).state != HUNCH_CELL_COVERED)
        continue;
      if (odds->chances[cell] == flags)
        {
          n_certain++;
          continue;
        }

      (flags ? hunch_minehunter_game_toggle_flag : hunch_minehunter_game_reveal) (game, cell);
      objection = hunch_mine_judge_get_objection (judge);
      g_assert_cmpuint (objection->move.cell, ==, cell);
      g_assert_cmpint (objection->deduction != NULL, ==, odds->chances[cell] == !flags);
      if (objection->deduction == NULL)
        assert_layout_fits (objection, question);
    }

  g_assert_cmpuint (hunch_game_get_n_moves (HUNCH_GAME (game)), ==, n_moves);
  return n_certain;
}

static void
play_position (const HunchCourseLevel *lesson, guint position)
{
  g_autoptr (HunchGame) game = hunch_level_game_new (lesson, position);
  HunchMinehunterGame *hunt = HUNCH_MINEHUNTER_GAME (game);
  HunchMineJudge *judge = g_object_new (HUNCH_TYPE_MINE_JUDGE, "game", game, NULL);
  g_autoptr (HunchMineAdvice) first = ask_coach (hunt);
  HunchPattern pattern = hunch_pattern_identify (hunch_mine_advice_get_deduction (first, 0));

  /* The coach takes the easiest deduction, so nothing easier will do. */
  g_test_message ("%s, position %u", lesson->id, position + 1);
  g_assert_cmpstr (hunch_pattern_get_id (pattern), ==, lesson->topic);
  g_assert_cmpuint (make_every_wrong_move (hunt, judge), ==,
                    hunch_mine_judge_count_cells_to_go (judge));
  g_assert_cmpint (hunch_judge_get_verdict (HUNCH_JUDGE (judge)), ==, HUNCH_VERDICT_WRONG);

  follow_coach_to_the_end (hunt);
  g_assert_cmpint (hunch_judge_get_verdict (HUNCH_JUDGE (judge)), ==, HUNCH_VERDICT_SOLVED);
  g_assert_cmpint (hunch_game_get_state (game), ==, HUNCH_GAME_STATE_WON);
  g_assert_finalize_object (judge);
}

static void
test_every_pattern_has_a_lesson (void)
{
  for (HunchPattern pattern = 0; pattern < HUNCH_N_PATTERNS; pattern++)
    {
      const HunchCourseLevel *lesson =
          hunch_course_find_lesson (HUNCH_GAME_KIND_MINEHUNTER, hunch_pattern_get_id (pattern));

      g_assert_nonnull (lesson);
      for (guint position = 0; position < lesson->positions->len; position++)
        play_position (lesson, position);
    }
}

static void
test_flag_can_be_taken_back (void)
{
  g_autoptr (HunchGame) game = hunch_level_game_new (hunch_course_find_level ("lesson-1-2-1"), 0);
  HunchMinehunterGame *hunt = HUNCH_MINEHUNTER_GAME (game);
  g_autoptr (HunchMineJudge) judge = g_object_new (HUNCH_TYPE_MINE_JUDGE, "game", game, NULL);
  guint mine = g_array_index (hunch_mine_judge_get_example (judge)->mines, guint, 0);
  guint n_to_go = hunch_mine_judge_count_cells_to_go (judge);

  hunch_minehunter_game_toggle_flag (hunt, mine);
  g_assert_cmpint (hunch_judge_get_verdict (HUNCH_JUDGE (judge)), ==, HUNCH_VERDICT_RIGHT);

  g_assert_cmpint (hunch_minehunter_game_toggle_flag (hunt, mine), ==, HUNCH_MINE_DONE);
  g_assert_cmpint (hunch_judge_get_verdict (HUNCH_JUDGE (judge)), ==, HUNCH_VERDICT_NONE);
  g_assert_cmpuint (hunch_mine_judge_count_cells_to_go (judge), ==, n_to_go);
}

static void
play_at_random (HunchMinehunterGame *game, HunchRandom *random)
{
  guint n_cells = hunch_field_size_count_cells (&hunch_minehunter_game_get_settings (game)->size);
  guint cell = hunch_random_below (random, n_cells);
  guint lot = hunch_random_below (random, 40);

  if (lot == 0)
    hunch_minehunter_game_hint (game);
  else if (lot < 10)
    hunch_minehunter_game_move_flag (game, cell, hunch_random_below (random, n_cells));
  else if (lot < 30)
    hunch_minehunter_game_toggle_flag (game, cell);
  else
    hunch_minehunter_game_reveal (game, cell);
}

static void
test_no_input_loses_a_lesson (void)
{
  const HunchCourse *course = hunch_course_get (HUNCH_COURSE_MINEHUNTER_LESSONS);
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < course->levels->len; i++)
    for (guint position = 0; position < hunch_course_get_level (course, i)->positions->len;
         position++)
      {
        g_autoptr (HunchGame) game =
            hunch_level_game_new (hunch_course_get_level (course, i), position);
        g_autoptr (HunchJudge) judge = g_object_new (HUNCH_TYPE_MINE_JUDGE, "game", game, NULL);

        for (guint n_left = 20000; n_left > 0 && !hunch_game_is_over (game); n_left--)
          play_at_random (HUNCH_MINEHUNTER_GAME (game), &random);

        g_assert_cmpint (hunch_game_get_state (game), ==, HUNCH_GAME_STATE_WON);
        g_assert_cmpint (hunch_judge_get_verdict (judge), ==, HUNCH_VERDICT_SOLVED);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/minehunter-coach/where-why-what", test_shows_where_then_why_then_what);
  g_test_add_func ("/minehunter-replay/shows-the-safe-cells", test_review_shows_the_safe_cells);
  g_test_add_func ("/minehunter-replay/lost-toss-is-bad-luck", test_lost_toss_is_bad_luck);
  g_test_add_func ("/minehunter-replay/fills-in", test_long_review_fills_in);
  g_test_add_func ("/mine-judge/every-pattern-has-a-lesson", test_every_pattern_has_a_lesson);
  g_test_add_func ("/mine-judge/flag-can-be-taken-back", test_flag_can_be_taken_back);
  g_test_add_func ("/mine-judge/no-input-loses-a-lesson", test_no_input_loses_a_lesson);
  return g_test_run ();
}
