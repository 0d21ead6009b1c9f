#include "../records/sample-games.h"

#include "play/hunch-session.h"

#define MS_PER_MOVE 40

/* The parts of a session that only reviews. */
typedef struct
{
  HunchRecords *records;
  HunchSession *session;
  HunchPlayback *playback;
  HunchReplay *replay;
} Review;

static void
space_out_moves (HunchGame *game, guint64 ms_per_move)
{
  for (guint i = 0; i < hunch_game_get_n_moves (game); i++)
    hunch_game_set_move_time (game, i, i * ms_per_move);
  hunch_game_set_elapsed_ms (game, (hunch_game_get_n_moves (game) - 1) * ms_per_move);
}

/* Three guesses, or three cells with a flag before the last. */
static HunchGame *
new_won_game (HunchGameKind kind, guint64 ms_per_move)
{
  HunchMinehunterSettings settings = { { 4, 4, 2 }, HUNCH_STYLE_SWEEP };
  g_autoptr (HunchField) field = hunch_field_new (4, 4, (guint8[16]){ [1] = TRUE, [2] = TRUE });
  HunchGame *game;

  if (kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      game = sample_mastermind_new ();
      sample_mastermind_guess (game, "1122");
      sample_mastermind_guess (game, "3344");
      sample_mastermind_win (game);
    }
  else
    {
      HunchMinehunterGame *sweep = hunch_minehunter_game_new_on_field (&settings, field);

      hunch_minehunter_game_reveal (sweep, 15);
      hunch_minehunter_game_reveal (sweep, 0);
      hunch_minehunter_game_toggle_flag (sweep, 1);
      hunch_minehunter_game_reveal (sweep, 3);
      game = HUNCH_GAME (sweep);
    }

  g_assert_cmpint (hunch_game_get_state (game), ==, HUNCH_GAME_STATE_WON);
  space_out_moves (game, ms_per_move);
  return game;
}

static void
review_open (Review *review, HunchGame *game)
{
  review->records = hunch_records_new (make_folder ());
  review->session = hunch_session_new_for_review (review->records, game);
  review->playback = hunch_session_get_playback (review->session);
  review->replay = hunch_session_get_replay (review->session);
  while (!hunch_replay_get_ready (review->replay) ||
         hunch_worker_get_busy (hunch_session_get_worker (review->session)))
    g_main_context_iteration (NULL, TRUE);
}

static void
review_close (Review *review)
{
  g_assert_finalize_object (review->session);
  g_object_unref (review->records);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Review, review_close)

static guint
count_shown_moves (Review *review)
{
  return hunch_game_get_n_moves (hunch_session_get_shown_game (review->session));
}

static void
test_plays_to_the_end (gconstpointer kind)
{
  g_autoptr (HunchGame) game = new_won_game (GPOINTER_TO_UINT (kind), MS_PER_MOVE);
  g_auto (Review) review = { NULL };
  guint n_moves = hunch_game_get_n_moves (game);
  gint64 start_us;

  review_open (&review, game);
  start_us = g_get_monotonic_time ();
  hunch_playback_change_speed (review.playback);
  hunch_playback_set_playing (review.playback, TRUE);
  g_assert_cmpuint (count_shown_moves (&review), ==, 0);

  /* However slow the machine is, no move may come early, and none later than the clock. */
  while (count_shown_moves (&review) < n_moves)
    {
      guint64 time_ms;

      g_main_context_iteration (NULL, TRUE);
      time_ms = hunch_playback_get_time (review.playback);
      g_assert_cmpuint (time_ms, <=, 2 * (g_get_monotonic_time () - start_us) / 1000);
      if (count_shown_moves (&review) > 0)
        g_assert_cmpuint (count_shown_moves (&review), ==, time_ms / MS_PER_MOVE + 1);
    }

  g_assert_cmpint (hunch_game_get_state (hunch_session_get_shown_game (review.session)), ==,
                   HUNCH_GAME_STATE_WON);
  while (hunch_playback_get_playing (review.playback))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpuint (hunch_replay_get_position (review.replay) + 1, ==,
                    hunch_replay_get_n_positions (review.replay));
  g_assert_null (g_main_context_find_source_by_user_data (NULL, review.playback));
  hunch_playback_set_playing (review.playback, TRUE);
  g_assert_cmpuint (count_shown_moves (&review), ==, 0);
}

static void
test_pause_and_scrub (void)
{
  const guint64 hour_ms = G_TIME_SPAN_HOUR / G_TIME_SPAN_MILLISECOND;
  g_autoptr (HunchGame) game = new_won_game (HUNCH_GAME_KIND_MASTERMIND, hour_ms);
  g_auto (Review) review = { NULL };
  guint64 paused_ms;

  review_open (&review, game);
  hunch_playback_set_playing (review.playback, TRUE);
  hunch_replay_set_position (review.replay, 1);
  g_assert_true (hunch_session_is_playing_back (review.session));
  g_assert_cmpuint (count_shown_moves (&review), ==, 2);
  g_assert_cmpuint (hunch_playback_get_time (review.playback), ==, hour_ms);

  while (hunch_playback_get_time (review.playback) == hour_ms)
    g_main_context_iteration (NULL, TRUE);
  hunch_playback_set_playing (review.playback, FALSE);
  paused_ms = hunch_playback_get_time (review.playback);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, review.playback));
  g_assert_true (hunch_session_get_shown_game (review.session) ==
                 hunch_replay_get_shown_game (review.replay));

  hunch_playback_set_playing (review.playback, TRUE);
  g_assert_nonnull (g_main_context_find_source_by_user_data (NULL, review.playback));
  g_assert_cmpuint (hunch_playback_get_time (review.playback), ==, paused_ms);
  g_assert_cmpuint (count_shown_moves (&review), ==, 2);
}

static void
test_speeds (void)
{
  static const double speeds[] = { 1, 2, 4, 8, 0.5, 1 };
  g_autoptr (HunchGame) game = new_won_game (HUNCH_GAME_KIND_MINEHUNTER, MS_PER_MOVE);
  g_auto (Review) review = { NULL };

  review_open (&review, game);
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_assert_cmpfloat (hunch_playback_get_speed (review.playback), ==, speeds[i]);
      hunch_playback_change_speed (review.playback);
    }
}

static void
test_moves_without_times (void)
{
  g_autoptr (HunchGame) game = new_won_game (HUNCH_GAME_KIND_MINEHUNTER, MS_PER_MOVE);
  g_auto (Review) review = { NULL };

  hunch_game_set_move_time (game, 0, HUNCH_NO_TIME);
  review_open (&review, game);
  g_assert_false (hunch_playback_is_possible (review.playback));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/playback/mastermind", GUINT_TO_POINTER (HUNCH_GAME_KIND_MASTERMIND),
                        test_plays_to_the_end);
  g_test_add_data_func ("/playback/minehunter", GUINT_TO_POINTER (HUNCH_GAME_KIND_MINEHUNTER),
                        test_plays_to_the_end);
  g_test_add_func ("/playback/pause-and-scrub", test_pause_and_scrub);
  g_test_add_func ("/playback/speeds", test_speeds);
  g_test_add_func ("/playback/moves-without-times", test_moves_without_times);

  return g_test_run ();
}
