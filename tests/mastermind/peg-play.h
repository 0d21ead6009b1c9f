/* Plays Mastermind in tests, with codes written as digits: 1 is red, "." an empty hole. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "tests/core/signal-log.h"

G_BEGIN_DECLS

/* Under the Original rule, and with a signal log. */
HunchMastermindGame *new_game (HunchLevel level, const char *secret);

HunchCode read_code (HunchMastermindGame *game, const char *digits);
/* Types at the dot. */
void type_pegs (HunchMastermindGame *game, const char *digits);
/* Fills the row and submits it, twice if it is a repeat. */
void submit_guess (HunchMastermindGame *game, const char *digits);

#define assert_result(call, expected) g_assert_cmpint (call, ==, HUNCH_PEG_##expected)

#define assert_phase(game, expected)                                                               \
  g_assert_cmpint (hunch_mastermind_game_get_phase (game), ==, HUNCH_PHASE_##expected)

#define assert_code(game, code, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual =                                                                      \
        hunch_code_to_digits (&hunch_mastermind_game_get_settings (game)->rules, code);            \
    g_assert_cmpstr (actual, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

#define assert_row(game, expected, expected_dot)                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    assert_code (game, &hunch_mastermind_game_get_draft (game)->row, expected);                    \
    g_assert_cmpuint (hunch_mastermind_game_get_draft (game)->dot, ==, expected_dot);              \
  }                                                                                                \
  G_STMT_END

G_END_DECLS
