/* Checks on what a player submits: a guess, or the pins for the computer's. */

#pragma once

#include "mastermind/rules/hunch-peg-move.h"

G_BEGIN_DECLS

HunchPinRule hunch_pin_rule_get_other (HunchPinRule pin_rule);

/* The index of the first turn with that guess, or @n_turns. */
guint hunch_turns_find_guess (const HunchCodeRules *rules,
                              const HunchTurn *turns,
                              guint n_turns,
                              const HunchCode *guess);

/* Whether some code would have earned all of these pins. */
gboolean
hunch_pins_are_possible (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns);

/* In both, @code is as much of their code as the player has set. Only a whole one counts. */
HunchPegResult
hunch_pins_check (const HunchCodeRules *rules, const HunchCode *code, const HunchTurn *turn);
gboolean hunch_pins_suit_other_rule (const HunchCodeRules *rules,
                                     const HunchCode *code,
                                     const HunchTurn *turns,
                                     guint n_turns);

G_END_DECLS
