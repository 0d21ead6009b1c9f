/* Whole sittings, with no display. */

#include "play/hunch-session.h"
#include "records/formats/hunch-puzzle-code.h"
#include "tests/core/signal-log.h"
#include "tests/records/sample-games.h"

/* The small field has mines on cells 2, 15 and 24, and a 0 on cell 0. */
#define NEAREST_MINE 2
#define PROVEN_SAFE_CELL 5

#define assert_mode(self, expected)                                                                \
  g_assert_cmpint (hunch_session_get_mode ((self)->session), ==, HUNCH_MODE_##expected)

typedef struct
{
  char *folder;
  HunchRecords *records;
  HunchSession *session;
  /* The session's. */
  HunchGame *game;
} Sitting;

static void
set_up (Sitting *self, gconstpointer unused)
{
  self->folder = g_dir_make_tmp ("hunch-test-XXXXXX", NULL);
  self->records = hunch_records_new (self->folder);
}

static void
leave (Sitting *self)
{
  if (self->session != NULL)
    g_assert_finalize_object (g_steal_pointer (&self->session));
}

static void
tear_down (Sitting *self, gconstpointer unused)
{
  leave (self);
  g_assert_finalize_object (self->records);
  remove_tree (self->folder);
  g_free (self->folder);
}

static void
restart (Sitting *self)
{
  leave (self);
  g_assert_finalize_object (self->records);
  self->records = hunch_records_new (self->folder);
}

/* Takes @game over. */
static void
sit_down (Sitting *self, HunchGame *game)
{
  leave (self);
  self->session = hunch_session_new (self->records, game);
  self->game = game;
  g_object_unref (game);
  hunch_session_set_attended (self->session, TRUE);
  signal_log_attach (self->session);
}

static HunchGame *
new_field (HunchStyle style)
{
  static const guint8 mines[5 * 5] = { [NEAREST_MINE] = 1, [15] = 1, [24] = 1 };
  g_autoptr (HunchField) field = hunch_field_new (5, 5, mines);
  HunchMinehunterSettings settings = { *hunch_field_get_size (field), style };

  return HUNCH_GAME (hunch_minehunter_game_new_puzzle (&settings, field, 0));
}

static HunchGame *
open_daily (Sitting *self)
{
  GDate today = hunch_daily_get_today ();

  return hunch_records_open_daily (self->records, HUNCH_GAME_KIND_MASTERMIND, &today);
}

static HunchGame *
open_code_of (HunchGame *game)
{
  g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);

  return hunch_puzzle_code_open (code, NULL);
}

static void
dig (HunchGame *game, guint cell)
{
  g_assert_cmpint (hunch_minehunter_game_reveal (HUNCH_MINEHUNTER_GAME (game), cell), ==,
                   HUNCH_MINE_DONE);
}

static void
wait_for_worker (Sitting *self)
{
  while (hunch_worker_get_busy (hunch_session_get_worker (self->session)))
    g_main_context_iteration (NULL, TRUE);
}

static HunchReplay *
review (Sitting *self)
{
  hunch_session_review (self->session);
  wait_for_worker (self);
  g_assert_true (hunch_replay_get_ready (hunch_session_get_replay (self->session)));
  return hunch_session_get_replay (self->session);
}

static void
keep (HunchSession *session, GObject *object, GObject **kept)
{
  g_set_object (kept, object);
}

static void
test_a_whole_sitting (Sitting *self, gconstpointer unused)
{
  HunchCoach *coach;
  HunchReplay *replay;

  sit_down (self, sample_mastermind_new ());
  coach = hunch_session_get_coach (self->session);
  sample_mastermind_guess (self->game, "5566");
  g_assert_true (hunch_game_get_clock_running (self->game));

  hunch_game_set_paused (self->game, TRUE);
  assert_signals (self->session, "covered mode");
  g_assert_false (hunch_session_can_help (self->session, HUNCH_HELP_EXPLAIN));
  hunch_session_ask_for_help (self->session, HUNCH_HELP_EXPLAIN);
  g_assert_true (hunch_game_is_ranked (self->game));
  hunch_game_set_paused (self->game, FALSE);
  assert_mode (self, PLAYING);

  hunch_session_ask_for_help (self->session, HUNCH_HELP_EXPLAIN);
  g_assert_false (hunch_game_is_ranked (self->game));
  wait_for_worker (self);
  g_assert_true (hunch_coach_get_open (coach));
  g_assert_cmpuint (hunch_coach_get_step (coach), ==, 1);

  sample_mastermind_guess (self->game, "5555");
  sample_mastermind_guess (self->game, "1234");
  assert_mode (self, ENDED);
  g_assert_false (hunch_coach_get_open (coach));

  replay = review (self);
  assert_mode (self, REVIEWING);
  hunch_replay_set_position (replay, -5);
  g_assert_cmpuint (hunch_game_get_n_moves (hunch_session_get_shown_game (self->session)), ==, 1);
  /* The second guess could tell nothing new. */
  g_assert_cmpint (hunch_replay_find_mistake (replay, 1), ==, 1);
  g_assert_cmpint (hunch_replay_find_mistake (replay, -1), ==, -1);

  hunch_session_dismiss (self->session);
  assert_mode (self, ENDED);
  g_assert_true (hunch_session_get_shown_game (self->session) == self->game);
  g_assert_cmpuint (count_games (self->records), ==, 1);
}

static void
test_only_free_help_assists (Sitting *self, gconstpointer unused)
{
  sit_down (self, new_field (HUNCH_STYLE_HUNT));
  hunch_session_ask_for_help (self->session, HUNCH_HELP_HINT);
  g_assert_cmpuint (hunch_minehunter_game_get_score (HUNCH_MINEHUNTER_GAME (self->game)), ==, 2);
  g_assert_false (hunch_session_can_help (self->session, HUNCH_HELP_HINT));
  hunch_session_ask_for_help (self->session, HUNCH_HELP_HINT);
  g_assert_false (hunch_game_get_assisted (self->game));
  hunch_session_ask_for_help (self->session, HUNCH_HELP_ODDS);
  g_assert_true (hunch_game_get_assisted (self->game));

  sit_down (self, new_field (HUNCH_STYLE_SWEEP));
  hunch_session_ask_for_help (self->session, HUNCH_HELP_HINT);
  g_assert_true (hunch_game_get_assisted (self->game));

  sit_down (self, sample_mastermind_new ());
  hunch_session_ask_for_help (self->session, HUNCH_HELP_HINT);
  g_assert_true (hunch_game_get_assisted (self->game));
  assert_signals (self->session, "");
}

static void
test_a_daily_asks_before_help_and_keeps_the_mark (Sitting *self, gconstpointer unused)
{
  sit_down (self, open_daily (self));
  hunch_session_ask_for_help (self->session, HUNCH_HELP_EXPLAIN);
  hunch_session_ask_for_help (self->session, HUNCH_HELP_EXPLAIN);
  assert_signals (self->session, "help-questioned help-questioned");
  g_assert_true (hunch_game_is_ranked (self->game));
  g_assert_false (hunch_session_can_dismiss (self->session));

  hunch_session_confirm_help (self->session);
  g_assert_true (hunch_session_can_dismiss (self->session));
  hunch_session_ask_for_help (self->session, HUNCH_HELP_EXPLAIN);
  assert_signals (self->session, "");

  restart (self);
  sit_down (self, open_daily (self));
  assert_state (self->game, READY);
  g_assert_false (hunch_game_is_ranked (self->game));
}

static void
test_a_daily_seen_through_its_code_is_assisted (Sitting *self, gconstpointer unused)
{
  g_autoptr (HunchGame) daily = open_daily (self);

  sit_down (self, open_code_of (daily));
  g_assert_true (hunch_game_is_ranked (self->game));
  hunch_game_give_up (self->game);

  sit_down (self, open_daily (self));
  g_assert_false (hunch_game_is_ranked (self->game));
}

static void
test_a_secret_that_came_up_by_chance_stays_ranked (Sitting *self, gconstpointer unused)
{
  g_autofree char *code = NULL;

  sit_down (self, sample_mastermind_new ());
  sample_mastermind_guess (self->game, "1234");
  sit_down (self, open_code_of (self->game));
  g_assert_true (hunch_game_is_ranked (self->game));

  sit_down (self, HUNCH_GAME (hunch_mastermind_game_new (
                      hunch_mastermind_game_get_settings (HUNCH_MASTERMIND_GAME (self->game)),
                      &(HunchCode){ { 5, 5, 5, 5 } })));
  hunch_game_give_up (self->game);
  code = hunch_session_share_code (self->session, NULL);
  sit_down (self, hunch_puzzle_code_open (code, NULL));
  g_assert_false (hunch_game_is_ranked (self->game));
}

static void
test_only_a_free_game_displaces_a_free_game (Sitting *self, gconstpointer unused)
{
  g_autoptr (HunchGame) free_game = sample_mastermind_new ();
  g_autoptr (HunchGame) daily = open_daily (self);
  g_autoptr (HunchGame) next = NULL;
  g_autoptr (HunchGame) displaced = NULL;

  sit_down (self, g_object_ref (free_game));
  g_assert_null (hunch_session_find_displaced_game (self->records, daily));
  sample_mastermind_guess (free_game, "5566");
  g_assert_null (hunch_session_find_displaced_game (self->records, daily));

  sit_down (self, g_object_ref (daily));
  g_assert_false (hunch_game_get_clock_running (free_game));
  hunch_game_give_up (daily);
  g_signal_connect (self->session, "followed", G_CALLBACK (keep), &next);
  hunch_session_play_again (self->session);
  g_assert_cmpint (hunch_game_get_origin (next), ==, HUNCH_ORIGIN_FREE);
  displaced = hunch_session_find_displaced_game (self->records, next);
  g_assert_true (displaced == free_game);
  g_assert_cmpuint (count_games (self->records), ==, 1);

  sit_down (self, g_object_ref (next));
  g_assert_cmpuint (count_games (self->records), ==, 2);
}

static void
test_a_field_is_covered_while_its_clock_is_stopped (Sitting *self, gconstpointer unused)
{
  sit_down (self, new_field (HUNCH_STYLE_HUNT));
  hunch_session_set_attended (self->session, FALSE);
  g_assert_false (hunch_session_get_covered (self->session));

  hunch_session_set_attended (self->session, TRUE);
  dig (self->game, 1);
  hunch_session_set_attended (self->session, FALSE);
  g_assert_true (hunch_session_get_covered (self->session));
  assert_mode (self, PLAYING);

  hunch_game_give_up (self->game);
  g_assert_false (hunch_session_get_covered (self->session));
}

static void
test_advice_on_an_earlier_position_is_dropped (Sitting *self, gconstpointer unused)
{
  sit_down (self, new_field (HUNCH_STYLE_HUNT));
  hunch_session_ask_for_help (self->session, HUNCH_HELP_EXPLAIN);
  hunch_game_give_up (self->game);
  g_assert_false (hunch_session_can_dismiss (self->session));

  hunch_session_review (self->session);
  hunch_session_dismiss (self->session);
  g_assert_false (hunch_worker_get_busy (hunch_session_get_worker (self->session)));
  review (self);
  g_assert_cmpuint (hunch_coach_get_step (hunch_session_get_coach (self->session)), ==, 0);
}

static HunchPracticeResult
practise (HunchPractice *practice, guint cell)
{
  dig (hunch_practice_get_game (practice), cell);
  while (hunch_practice_get_result (practice) == HUNCH_PRACTICE_TRYING)
    g_main_context_iteration (NULL, TRUE);

  return hunch_practice_get_result (practice);
}

static void
test_retry_from_a_mistake (Sitting *self, gconstpointer unused)
{
  g_autoptr (HunchPractice) first = NULL;
  g_autoptr (HunchPractice) second = NULL;
  g_autoptr (HunchSession) aside = NULL;

  sit_down (self, new_field (HUNCH_STYLE_HUNT));
  dig (self->game, 1);
  dig (self->game, NEAREST_MINE);
  g_assert_false (hunch_session_can_practice (self->session));
  g_assert_true (hunch_replay_is_at_mistake (review (self)));

  g_signal_connect (self->session, "practice-wanted", G_CALLBACK (keep), &first);
  hunch_session_practice (self->session);
  aside = hunch_session_new_for_practice (self->records, first);
  g_assert_cmpuint (
      hunch_minehunter_game_get_n_revealed (HUNCH_MINEHUNTER_GAME (hunch_session_get_game (aside))),
      ==, 2);
  g_assert_cmpint (practise (first, NEAREST_MINE), ==, HUNCH_PRACTICE_NOT_BETTER);

  g_signal_connect (aside, "practice-wanted", G_CALLBACK (keep), &second);
  hunch_session_practice (aside);
  g_assert_cmpint (practise (second, PROVEN_SAFE_CELL), ==, HUNCH_PRACTICE_BETTER);
  g_assert_cmpuint (count_games (self->records), ==, 1);
}

static void
test_a_review_alone_closes_and_saves_nothing (Sitting *self, gconstpointer unused)
{
  g_autoptr (HunchGame) game = sample_mastermind_new ();

  sample_mastermind_guess (game, "1234");
  self->session = hunch_session_new_for_review (self->records, game);
  wait_for_worker (self);
  signal_log_attach (self->session);
  hunch_session_dismiss (self->session);
  assert_signals (self->session, "closed");
  g_assert_cmpuint (count_games (self->records), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/session/a-whole-sitting", Sitting, NULL, set_up, test_a_whole_sitting, tear_down);
  g_test_add ("/session/only-free-help-assists", Sitting, NULL, set_up, test_only_free_help_assists,
              tear_down);
  g_test_add ("/session/a-daily-asks-before-help-and-keeps-the-mark", Sitting, NULL, set_up,
              test_a_daily_asks_before_help_and_keeps_the_mark, tear_down);
  g_test_add ("/session/a-daily-seen-through-its-code-is-assisted", Sitting, NULL, set_up,
              test_a_daily_seen_through_its_code_is_assisted, tear_down);
  g_test_add ("/session/a-secret-that-came-up-by-chance-stays-ranked", Sitting, NULL, set_up,
              test_a_secret_that_came_up_by_chance_stays_ranked, tear_down);
  g_test_add ("/session/only-a-free-game-displaces-a-free-game", Sitting, NULL, set_up,
              test_only_a_free_game_displaces_a_free_game, tear_down);
  g_test_add ("/session/a-field-is-covered-while-its-clock-is-stopped", Sitting, NULL, set_up,
              test_a_field_is_covered_while_its_clock_is_stopped, tear_down);
  g_test_add ("/session/advice-on-an-earlier-position-is-dropped", Sitting, NULL, set_up,
              test_advice_on_an_earlier_position_is_dropped, tear_down);
  g_test_add ("/session/retry-from-a-mistake", Sitting, NULL, set_up, test_retry_from_a_mistake,
              tear_down);
  g_test_add ("/session/a-review-alone-closes-and-saves-nothing", Sitting, NULL, set_up,
              test_a_review_alone_closes_and_saves_nothing, tear_down);
  return g_test_run ();
}
