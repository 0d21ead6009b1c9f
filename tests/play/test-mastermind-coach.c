/* Mastermind's coach and review as models: what they say as the player moves. */

#include "../mastermind/code-play.h"
#include "play/hunch-mastermind-coach.h"
#include "play/hunch-mastermind-replay.h"
#include "play/hunch-practice.h"

static const HunchCodeRules regular = { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE };

typedef struct
{
  HunchMastermindGame *game;
  HunchWorker *worker;
  HunchCoach *coach;
} Table;

static void
wait_for_worker (Table *table)
{
  while (hunch_worker_get_busy (table->worker))
    g_main_context_iteration (NULL, TRUE);
}

static void
guess (HunchMastermindGame *game, const char *digits)
{
  hunch_mastermind_game_play (game, &(HunchTurn){ parse_code (&regular, digits) });
}

static void
set_up (Table *table, gconstpointer secret_digits)
{
  HunchCode secret = parse_code (&regular, secret_digits);

  table->game =
      hunch_mastermind_game_new (&(HunchMastermindSettings){ regular, STANDARD_TRIES }, &secret);
  table->worker = hunch_worker_new ();
  table->coach = g_object_new (HUNCH_TYPE_MASTERMIND_COACH, "game", table->game, "worker",
                               table->worker, NULL);
  guess (table->game, "1122");
}

static void
tear_down (Table *table, gconstpointer data)
{
  g_assert_finalize_object (table->coach);
  g_assert_finalize_object (table->worker);
  g_assert_finalize_object (table->game);
}

static const HunchCodeRemark *
hear (Table *table)
{
  wait_for_worker (table);
  return hunch_mastermind_coach_get_remark (HUNCH_MASTERMIND_COACH (table->coach));
}

static const HunchCodeRemark *
explain (Table *table)
{
  hunch_coach_give (table->coach, HUNCH_HELP_EXPLAIN);
  return hear (table);
}

static void
test_where_then_why (Table *table, gconstpointer data)
{
  const HunchDraft *draft = hunch_mastermind_game_get_draft (table->game);
  HunchCodeFacts none = hunch_code_facts_none (&regular);

  g_assert_cmpint (explain (table)->kind, ==, HUNCH_CODE_REMARK_LOOK);
  g_assert_cmphex (hear (table)->lit_rows, ==, 1);
  g_assert_true (hunch_code_facts_equal (&hear (table)->facts, &none));

  g_assert_cmpint (explain (table)->step_kind, ==, HUNCH_CODE_STEP_NO_PINS);
  g_assert_cmphex (hunch_code_notes_get_absent (&draft->notes), ==, 0);

  g_assert_cmpuint (explain (table)->n_codes, ==, 256);
  g_assert_cmphex (hunch_code_notes_get_absent (&draft->notes), ==, 0x3);

  for (guint i = 0; i < 2; i++)
    g_assert_cmpint (explain (table)->kind, ==, HUNCH_CODE_REMARK_GOOD_GUESS);
  g_assert_cmpint (draft->row.pegs[0], ==, HUNCH_COLOR_NONE);
}

static void
test_follows_every_move (Table *table, gconstpointer data)
{
  explain (table);
  explain (table);

  /* Half of the conclusion, marked by hand, leaves the explanation where it was. */
  hunch_mastermind_game_toggle_cross (table->game, HUNCH_COLOR_RED);
  g_assert_cmpint (hear (table)->kind, ==, HUNCH_CODE_REMARK_REASON);
  hunch_mastermind_game_toggle_cross (table->game, HUNCH_COLOR_BLUE);
  g_assert_cmpint (hear (table)->kind, ==, HUNCH_CODE_REMARK_CODES_LEFT);

  hunch_mastermind_game_type (table->game, HUNCH_COLOR_RED);
  g_assert_cmpint (hear (table)->kind, ==, HUNCH_CODE_REMARK_LOOK_AT_PEGS);
  g_assert_cmpint (hear (table)->broken_row, ==, 0);
  g_assert_cmpint (explain (table)->kind, ==, HUNCH_CODE_REMARK_CONFLICT);

  /* The guess that contradicts a row is made all the same. */
  guess (table->game, "1333");
  g_assert_cmpint (hear (table)->kind, ==, HUNCH_CODE_REMARK_LOOK);
  g_assert_cmphex (hear (table)->lit_rows, ==, 0x2);
  g_assert_cmpint (hear (table)->broken_row, ==, -1);

  hunch_coach_close (table->coach);
  guess (table->game, "4444");
  g_assert_null (hear (table));
}

static void
test_wrong_mark (Table *table, gconstpointer data)
{
  const HunchCodeNotes *notes = &hunch_mastermind_game_get_draft (table->game)->notes;

  hunch_mastermind_game_cycle_note (table->game, 2, HUNCH_COLOR_RED);
  hunch_mastermind_game_cycle_note (table->game, 2, HUNCH_COLOR_RED);
  g_assert_cmpint (explain (table)->kind, ==, HUNCH_CODE_REMARK_LOOK_AT_MARK);
  g_assert_cmpint (explain (table)->kind, ==, HUNCH_CODE_REMARK_WRONG_MARK);
  g_assert_cmpuint (hear (table)->claim.peg, ==, 2);
  g_assert_cmpint (explain (table)->kind, ==, HUNCH_CODE_REMARK_LOOK);
  g_assert_cmpint (hunch_code_notes_get_mark (notes, 2, HUNCH_COLOR_RED), ==, HUNCH_MARK_NONE);
}

/* Explain, pressed before the coach has seen a new mark, must not write over it. */
static void
test_keeps_a_fresh_mark (Table *table, gconstpointer data)
{
  const HunchCodeNotes *notes = &hunch_mastermind_game_get_draft (table->game)->notes;

  explain (table);
  explain (table);
  hunch_mastermind_game_cycle_note (table->game, 0, HUNCH_COLOR_CYAN);
  g_assert_cmpint (explain (table)->kind, ==, HUNCH_CODE_REMARK_LOOK_AT_MARK);
  g_assert_cmpint (hunch_code_notes_get_mark (notes, 0, HUNCH_COLOR_CYAN), ==, HUNCH_MARK_NO);
}

static void
test_own_hint_is_no_fault (Table *table, gconstpointer data)
{
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (table->game, &n_turns);
  const HunchCode *row = &hunch_mastermind_game_get_draft (table->game)->row;

  explain (table);
  hunch_coach_give (table->coach, HUNCH_HELP_HINT);
  g_assert_cmpint (hear (table)->kind, ==, HUNCH_CODE_REMARK_LOOK);
  g_assert_cmpint (hunch_code_find_conflict (&regular, turns, n_turns, row).row, ==, 0);
}

static void
test_review_and_retry (Table *table, gconstpointer data)
{
  g_autoptr (HunchReplay) replay = NULL;
  const HunchTurnHistory *best;

  guess (table->game, "1112");
  guess (table->game, "3456");
  replay = g_object_new (HUNCH_TYPE_MASTERMIND_REPLAY, "game", table->game, "worker", table->worker,
                         NULL);
  hunch_replay_start (replay);
  wait_for_worker (table);

  g_assert_cmpuint (hunch_replay_get_position (replay), ==, 1);
  g_assert_true (hunch_replay_is_at_mistake (replay));
  g_assert_cmpint (hunch_replay_get_moments (replay)[2].turning_point, ==,
                   HUNCH_TURNING_POINT_GOOD_LUCK);
  g_assert_cmpint (hunch_replay_get_luck (replay), >, 75);

  best = hunch_mastermind_replay_get_best_game (HUNCH_MASTERMIND_REPLAY (replay));
  g_assert_cmpuint (best->turns[0].guess.pegs[3], ==, HUNCH_COLOR_GREEN);
  g_assert_cmpuint (best->turns[best->n_turns - 1].pins.black, ==, regular.n_pegs);

  for (guint better = FALSE; better <= TRUE; better++)
    {
      g_autoptr (HunchPractice) practice = hunch_practice_new (replay, 1);

      guess (HUNCH_MASTERMIND_GAME (hunch_practice_get_game (practice)), better ? "3345" : "2221");
      wait_for_worker (table);
      g_assert_cmpint (hunch_practice_get_result (practice), ==,
                       better ? HUNCH_PRACTICE_BETTER : HUNCH_PRACTICE_NOT_BETTER);
    }
}

static void
test_review_skips_given_rows (Table *table, gconstpointer data)
{
  g_autoptr (HunchReplay) replay = NULL;

  guess (table->game, "1112");
  hunch_mastermind_game_set_n_given (table->game, 2);
  guess (table->game, "3456");
  replay = g_object_new (HUNCH_TYPE_MASTERMIND_REPLAY, "game", table->game, "worker", table->worker,
                         NULL);
  hunch_replay_start (replay);
  wait_for_worker (table);

  g_assert_cmpuint (hunch_replay_get_n_positions (replay), ==, 1);
  g_assert_false (hunch_replay_is_at_mistake (replay));
  g_assert_cmpuint (hunch_game_get_n_moves (hunch_replay_get_shown_game (replay)), ==, 3);
}

static void
add (const char *path, const char *secret, void (*test) (Table *, gconstpointer))
{
  g_test_add (path, Table, secret, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/mastermind-coach/where-then-why", "3456", test_where_then_why);
  add ("/mastermind-coach/follows-every-move", "4456", test_follows_every_move);
  add ("/mastermind-coach/wrong-mark", "3456", test_wrong_mark);
  add ("/mastermind-coach/keeps-a-fresh-mark", "3456", test_keeps_a_fresh_mark);
  add ("/mastermind-coach/own-hint-is-no-fault", "1125", test_own_hint_is_no_fault);
  add ("/mastermind-replay/review-and-retry", "3456", test_review_and_retry);
  add ("/mastermind-replay/skips-given-rows", "3456", test_review_skips_given_rows);
  return g_test_run ();
}
