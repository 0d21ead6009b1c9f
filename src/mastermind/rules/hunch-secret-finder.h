/* Which secrets would have earned the pins that were given. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

/* Counts the secrets that fit the turns and have the pattern's pegs, stopping at the limit.
 * Appends them to secrets unless that is NULL. */
guint hunch_code_find_secrets (const HunchCodeRules *rules,
                               const HunchTurn *turns,
                               guint n_turns,
                               const HunchCode *pattern,
                               guint limit,
                               GArray *secrets);

/* How many secrets fit the turns; 0 if the pins contradict each other. Needs no thread. */
guint
hunch_code_count_remaining (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns);

gboolean hunch_code_fits (const HunchCodeRules *rules,
                          const HunchTurn *turns,
                          guint n_turns,
                          const HunchCode *code);

G_END_DECLS
