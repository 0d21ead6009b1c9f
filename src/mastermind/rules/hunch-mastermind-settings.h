/* What is chosen before a game of Mastermind. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

#define HUNCH_MIN_TRIES 4
#define HUNCH_MAX_TRIES 16

typedef enum
{
  HUNCH_LEVEL_EASY,
  HUNCH_LEVEL_REGULAR,
  HUNCH_LEVEL_DIFFICULT,
  HUNCH_LEVEL_CUSTOM,
} HunchLevel;

typedef struct
{
  HunchCodeRules rules;
  guint n_tries;
  /* The player thinks of the code, and the computer guesses. */
  gboolean player_hides;
} HunchMastermindSettings;

HunchMastermindSettings hunch_mastermind_settings_for_level (HunchLevel level,
                                                             HunchPinRule pin_rule);
HunchLevel hunch_mastermind_settings_get_level (const HunchMastermindSettings *settings);
gboolean hunch_mastermind_settings_are_valid (const HunchMastermindSettings *settings);

G_END_DECLS
