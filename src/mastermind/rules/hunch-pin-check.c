#include "mastermind/rules/hunch-pin-check.h"

#include "mastermind/rules/hunch-secret-finder.h"

HunchPinRule
hunch_pin_rule_get_other (HunchPinRule pin_rule)
{
  return pin_rule == HUNCH_PIN_RULE_ORIGINAL ? HUNCH_PIN_RULE_CLASSIC : HUNCH_PIN_RULE_ORIGINAL;
}

guint
hunch_turns_find_guess (const HunchCodeRules *rules,
                        const HunchTurn *turns,
                        guint n_turns,
                        const HunchCode *guess)
{
  guint turn = 0;

  while (turn < n_turns && !hunch_code_equal (rules, &turns[turn].guess, guess))
    turn++;

  return turn;
}

gboolean
hunch_pins_are_possible (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns)
{
  HunchCode anything = hunch_code_empty ();

  return hunch_code_find_secrets (rules, turns, n_turns, &anything, 1, NULL) > 0;
}

HunchPegResult
hunch_pins_check (const HunchCodeRules *rules, const HunchCode *code, const HunchTurn *turn)
{
  if (!hunch_code_can_be_secret (rules, code) || hunch_code_fits (rules, turn, 1, code))
    return HUNCH_PEG_DONE;

  return hunch_pins_suit_other_rule (rules, code, turn, 1) ? HUNCH_PEG_PINS_OF_OTHER_RULE
                                                           : HUNCH_PEG_WRONG_PINS;
}

gboolean
hunch_pins_suit_other_rule (const HunchCodeRules *rules,
                            const HunchCode *code,
                            const HunchTurn *turns,
                            guint n_turns)
{
  HunchCodeRules other = *rules;

  other.pin_rule = hunch_pin_rule_get_other (rules->pin_rule);
  if (hunch_code_can_be_secret (rules, code))
    return hunch_code_fits (&other, turns, n_turns, code);

  return hunch_pins_are_possible (&other, turns, n_turns);
}
