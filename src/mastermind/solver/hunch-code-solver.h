/* The best guess in a game of Mastermind, from the turns played so far and nothing else.
 *
 * The calls block, keep no state and may run on any thread. Their limits count work, not time,
 * so the same question always gets the same answer; see docs/mastermind-solver.md. */

#pragma once

#include "mastermind/solver/hunch-code-outlook.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_remaining;
  HunchCodeOutlook best;
} HunchCodeAdvice;

/* Finds the guess with the best chance of finishing within tries_left (1 or more, this guess
 * included) and, among those, the fewest expected guesses. */
gboolean hunch_code_advise (const HunchCodeRules *rules,
                            const HunchTurn *turns,
                            guint n_turns,
                            guint tries_left,
                            const HunchCodeMonitor *monitor,
                            HunchCodeAdvice *advice,
                            GError **error);

G_END_DECLS
