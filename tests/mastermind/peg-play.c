#include "peg-play.h"

HunchMastermindGame *
new_game (HunchLevel level, const char *secret)
{
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (level, HUNCH_PIN_RULE_ORIGINAL);
  HunchMastermindGame *game;
  HunchCode code;

  g_assert_true (hunch_code_from_digits (&settings.rules, secret, &code));
  game = hunch_mastermind_game_new (&settings, &code);
  signal_log_attach (game);
  return game;
}

HunchCode
read_code (HunchMastermindGame *game, const char *digits)
{
  HunchCode code;

  g_assert_true (
      hunch_code_from_digits (&hunch_mastermind_game_get_settings (game)->rules, digits, &code));
  return code;
}

void
type_pegs (HunchMastermindGame *game, const char *digits)
{
  for (const char *digit = digits; *digit != '\0'; digit++)
    assert_result (
        hunch_mastermind_game_type (game, *digit == '.' ? HUNCH_COLOR_NONE : *digit - '1'), DONE);
}

void
submit_guess (HunchMastermindGame *game, const char *digits)
{
  HunchCode code = read_code (game, digits);
  HunchPegResult result;

  assert_result (hunch_mastermind_game_fill (game, &code), DONE);
  result = hunch_mastermind_game_submit (game);
  if (result == HUNCH_PEG_REPEATED_GUESS)
    result = hunch_mastermind_game_submit (game);
  assert_result (result, DONE);
}
