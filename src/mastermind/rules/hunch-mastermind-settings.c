#include "mastermind/rules/hunch-mastermind-settings.h"

#define STANDARD_PEGS 4
#define STANDARD_TRIES 8

static const HunchColor last_colors[] = {
  [HUNCH_LEVEL_EASY] = HUNCH_COLOR_MAGENTA,
  [HUNCH_LEVEL_REGULAR] = HUNCH_COLOR_CYAN,
  [HUNCH_LEVEL_DIFFICULT] = HUNCH_COLOR_BLANK,
};

HunchMastermindSettings
hunch_mastermind_settings_for_level (HunchLevel level, HunchPinRule pin_rule)
{
  g_return_val_if_fail (level < HUNCH_LEVEL_CUSTOM, (HunchMastermindSettings){ 0 });

  return (HunchMastermindSettings){
    .rules = { pin_rule, STANDARD_PEGS, last_colors[level] + 1, .repeats = TRUE },
    .n_tries = STANDARD_TRIES,
  };
}

HunchLevel
hunch_mastermind_settings_get_level (const HunchMastermindSettings *settings)
{
  const HunchCodeRules *rules = &settings->rules;

  if (rules->n_pegs == STANDARD_PEGS && rules->repeats && settings->n_tries == STANDARD_TRIES)
    for (HunchLevel level = HUNCH_LEVEL_EASY; level < HUNCH_LEVEL_CUSTOM; level++)
      if (rules->n_colors == last_colors[level] + 1)
        return level;

  return HUNCH_LEVEL_CUSTOM;
}

gboolean
hunch_mastermind_settings_are_valid (const HunchMastermindSettings *settings)
{
  return hunch_code_rules_are_valid (&settings->rules) && settings->n_tries >= HUNCH_MIN_TRIES &&
         settings->n_tries <= HUNCH_MAX_TRIES;
}
