/* Plays Minehunter in tests, and draws what the player sees as text. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "tests/core/signal-log.h"

G_BEGIN_DECLS

/* The small field has mines on cells 3, 13 and 19:
 *
 *   0 0 1 * 1
 *   0 0 2 2 2
 *   0 0 1 * 2
 *   0 0 1 2 *
 */
#define TOP_MINE 3
#define MIDDLE_MINE 13
#define CORNER_MINE 19

/* Both have a signal log. */
HunchMinehunterGame *new_small_game (HunchStyle style, gboolean question_marks);
HunchMinehunterGame *new_game (HunchMinehunterSettings settings, guint64 seed);

/* Row by row, with a space between rows. A number that shows is its digit; otherwise "." is
 * covered, "_" revealed, "F" a flag, "?" a question mark, "*" a mine, "!" the one that went off
 * and "X" a wrong flag. */
char *draw_view (HunchMinehunterGame *game);

#define assert_result(call, expected) g_assert_cmpint (call, ==, HUNCH_MINE_##expected)

#define assert_view(game, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual = draw_view (game);                                                    \
    g_assert_cmpstr (actual, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

G_END_DECLS
