/* The lifecycle and the clock, on the smallest game there can be. */

#include "signal-log.h"

#define HOUR_MS G_GUINT64_CONSTANT (3600000)

G_DECLARE_FINAL_TYPE (BareGame, bare_game, BARE, GAME, HunchGame)

struct _BareGame
{
  HunchGame parent_instance;
};

G_DEFINE_FINAL_TYPE (BareGame, bare_game, HUNCH_TYPE_GAME)

static void
bare_game_give_up (HunchGame *game)
{
  hunch_game_commit (game, HUNCH_GAME_STATE_LOST);
}

static void
bare_game_class_init (BareGameClass *klass)
{
  HUNCH_GAME_CLASS (klass)->give_up = bare_game_give_up;
}

static void
bare_game_init (BareGame *self)
{
  signal_log_attach (self);
}

static HunchGame *
new_game (void)
{
  return g_object_new (bare_game_get_type (), NULL);
}

static gboolean
read_boolean (HunchGame *game, const char *property)
{
  gboolean value;

  g_object_get (game, property, &value, NULL);
  return value;
}

/* The clock counts whole milliseconds. A sleep is never cut short, however busy the machine. */
static guint64
elapsed_after_a_wait (HunchGame *game)
{
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  return hunch_game_get_elapsed_ms (game);
}

static void
assert_clock (HunchGame *game, gboolean running)
{
  guint64 before = hunch_game_get_elapsed_ms (game);

  g_assert_cmpint (hunch_game_get_clock_running (game), ==, running);
  g_assert_cmpint (read_boolean (game, "clock-running"), ==, running);
  g_assert_cmpint (elapsed_after_a_wait (game) > before, ==, running);
}

static void
test_lifecycle (void)
{
  g_autoptr (HunchGame) game = new_game ();
  HunchGameState state;

  assert_state (game, READY);
  hunch_game_commit (game, HUNCH_GAME_STATE_PLAYING);
  assert_signals (game, "state changed");
  hunch_game_commit (game, HUNCH_GAME_STATE_PLAYING);
  assert_signals (game, "changed");
  g_assert_false (read_boolean (game, "over"));

  hunch_game_commit (game, HUNCH_GAME_STATE_WON);
  assert_signals (game, "state over changed finished");
  g_object_get (game, "state", &state, NULL);
  g_assert_cmpint (state, ==, HUNCH_GAME_STATE_WON);
  g_assert_true (read_boolean (game, "over"));

  hunch_game_commit (game, HUNCH_GAME_STATE_WON);
  assert_signals (game, "changed");
}

static void
test_a_finished_game_stays_as_it_is (void)
{
  g_autoptr (HunchGame) game = new_game ();

  hunch_game_commit (game, HUNCH_GAME_STATE_WON);
  g_free (signal_log_take (game));

  hunch_game_give_up (game);
  hunch_game_set_paused (game, TRUE);
  assert_signals (game, "");
  assert_state (game, WON);
  g_assert_false (hunch_game_get_paused (game));
}

static void
test_give_up_while_paused (void)
{
  g_autoptr (HunchGame) game = new_game ();

  g_object_set (game, "paused", TRUE, NULL);
  g_assert_true (read_boolean (game, "paused"));
  hunch_game_give_up (game);
  assert_state (game, LOST);
  g_assert_false (hunch_game_get_paused (game));
}

static void
test_clock (void)
{
  g_autoptr (HunchGame) game = new_game ();

  g_object_set (game, "attended", TRUE, NULL);
  g_assert_true (read_boolean (game, "attended"));
  assert_signals (game, "attended");
  assert_clock (game, FALSE);
  g_assert_cmpuint (hunch_game_get_elapsed_ms (game), ==, 0);

  hunch_game_commit (game, HUNCH_GAME_STATE_PLAYING);
  assert_signals (game, "clock-running state changed");
  assert_clock (game, TRUE);

  hunch_game_set_paused (game, TRUE);
  assert_signals (game, "clock-running paused changed");
  assert_clock (game, FALSE);

  hunch_game_set_attended (game, FALSE);
  hunch_game_set_paused (game, FALSE);
  assert_signals (game, "attended paused changed");
  assert_clock (game, FALSE);

  hunch_game_set_attended (game, TRUE);
  assert_signals (game, "clock-running attended");
  assert_clock (game, TRUE);

  hunch_game_give_up (game);
  assert_clock (game, FALSE);
}

static void
test_clock_goes_on_from_a_saved_time (void)
{
  g_autoptr (HunchGame) game = new_game ();

  hunch_game_commit (game, HUNCH_GAME_STATE_PLAYING);
  hunch_game_set_elapsed_ms (game, HOUR_MS);
  g_assert_cmpuint (elapsed_after_a_wait (game), ==, HOUR_MS);

  hunch_game_set_attended (game, TRUE);
  g_assert_cmpuint (elapsed_after_a_wait (game), >, HOUR_MS);
  hunch_game_set_attended (game, FALSE);
  g_assert_cmpuint (hunch_game_get_elapsed_ms (game), >, HOUR_MS);
}

static void
test_no_change_is_not_notified (void)
{
  g_autoptr (HunchGame) game = new_game ();

  g_object_set (game, "paused", FALSE, "attended", FALSE, NULL);
  assert_signals (game, "");

  hunch_game_mark_assisted (game);
  hunch_game_mark_assisted (game);
  assert_signals (game, "assisted ranked changed");
}

static void
test_ranking (void)
{
  g_autoptr (HunchGame) helped = new_game ();
  g_autoptr (HunchGame) retry = new_game ();

  hunch_game_set_origin (helped, HUNCH_ORIGIN_DAILY);
  g_assert_true (read_boolean (helped, "ranked"));
  hunch_game_mark_assisted (helped);
  g_assert_true (read_boolean (helped, "assisted"));
  g_assert_false (hunch_game_is_ranked (helped));

  hunch_game_mark_retry (retry);
  assert_signals (retry, "ranked changed");
  g_assert_false (hunch_game_get_assisted (retry));
  g_assert_false (hunch_game_is_ranked (retry));
}

static void
test_identity (void)
{
  g_autoptr (HunchGame) game = new_game ();
  HunchGame *other = new_game ();

  g_assert_true (g_uuid_string_is_valid (hunch_game_get_id (game)));
  g_assert_cmpstr (hunch_game_get_id (game), !=, hunch_game_get_id (other));
  hunch_game_set_id (game, hunch_game_get_id (other));
  g_assert_cmpstr (hunch_game_get_id (game), ==, hunch_game_get_id (other));
  g_assert_finalize_object (other);

  g_assert_null (hunch_game_get_day (game));
  hunch_game_set_day (game, "2024-02-29");
  hunch_game_set_day (game, hunch_game_get_day (game));
  g_assert_cmpstr (hunch_game_get_day (game), ==, "2024-02-29");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/lifecycle", test_lifecycle);
  g_test_add_func ("/game/a-finished-game-stays-as-it-is", test_a_finished_game_stays_as_it_is);
  g_test_add_func ("/game/give-up-while-paused", test_give_up_while_paused);
  g_test_add_func ("/game/clock", test_clock);
  g_test_add_func ("/game/clock-goes-on-from-a-saved-time", test_clock_goes_on_from_a_saved_time);
  g_test_add_func ("/game/no-change-is-not-notified", test_no_change_is_not_notified);
  g_test_add_func ("/game/ranking", test_ranking);
  g_test_add_func ("/game/identity", test_identity);
  return g_test_run ();
}
