/* Records what a game tells its listeners, so that a test can compare it with one string. */

#pragma once

#include "core/hunch-game.h"

G_BEGIN_DECLS

/* From now on, logs the name of each signal and of each property that is notified. */
void signal_log_attach (gpointer game);

/* What was logged since the last call, with a space between names. */
char *signal_log_take (gpointer game);

#define assert_signals(game, expected)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *logged = signal_log_take (game);                                              \
    g_assert_cmpstr (logged, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

#define assert_state(game, expected)                                                               \
  g_assert_cmpint (hunch_game_get_state (HUNCH_GAME (game)), ==, HUNCH_GAME_STATE_##expected)

G_END_DECLS
