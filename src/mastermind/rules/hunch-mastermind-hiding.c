/* The HunchMastermindGame in which the player hides the code and the computer guesses. */

#include "mastermind/rules/hunch-mastermind-game-private.h"
#include "mastermind/rules/hunch-secret-finder.h"

static HunchPegResult
await_pins (HunchMastermindGame *self, const HunchCode *guess, HunchPegMoveKind kind)
{
  self->question = *guess;
  hunch_mastermind_game_set_phase (self, HUNCH_PHASE_ANSWERING);
  return hunch_mastermind_game_commit (self, (HunchPegMove){ kind, .pins = self->draft.pins },
                                       FALSE);
}

void
hunch_mastermind_game_ask (HunchMastermindGame *self, const HunchCode *guess)
{
  g_return_if_fail (self->phase == HUNCH_PHASE_THINKING);
  g_return_if_fail (hunch_code_is_complete (&self->settings.rules, guess));

  await_pins (self, guess, HUNCH_PEG_MOVE_ASK);
}

gboolean
hunch_mastermind_game_is_contradicted (HunchMastermindGame *self)
{
  return hunch_code_count_remaining (&self->settings.rules, self->turns, self->n_turns) == 0;
}

const HunchCode *
hunch_mastermind_game_get_question (HunchMastermindGame *self)
{
  return self->phase == HUNCH_PHASE_ANSWERING ? &self->question : NULL;
}

HunchPegResult
hunch_mastermind_game_set_pins (HunchMastermindGame *self, HunchPins pins)
{
  if (!hunch_mastermind_game_is_in_phase (self, HUNCH_PHASE_ANSWERING))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if ((guint) pins.black + pins.white > self->settings.rules.n_pegs)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_TOO_MANY_PINS);

  self->draft.pins = pins;
  return hunch_mastermind_game_commit (
      self, (HunchPegMove){ HUNCH_PEG_MOVE_SET_PINS, .pins = pins }, TRUE);
}

HunchPegResult
hunch_mastermind_game_take_back (HunchMastermindGame *self)
{
  HunchTurn turn;

  if (!self->settings.player_hides || self->phase == HUNCH_PHASE_OVER ||
      hunch_game_get_paused (HUNCH_GAME (self)))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (self->n_turns == 0)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOTHING_TO_TAKE_BACK);

  turn = self->turns[--self->n_turns];
  hunch_game_forget_move (HUNCH_GAME (self));
  hunch_mastermind_game_begin_row (self);
  self->draft.pins = turn.pins;
  g_object_notify (G_OBJECT (self), "n-turns");
  return await_pins (self, &turn.guess, HUNCH_PEG_MOVE_TAKE_BACK);
}

gboolean
hunch_mastermind_game_get_correction (HunchMastermindGame *self, guint turn, HunchPins *pins)
{
  const HunchCodeRules *rules = &self->settings.rules;

  if (self->phase != HUNCH_PHASE_CONTRADICTED || turn >= self->n_turns ||
      !hunch_code_is_complete (rules, &self->draft.row))
    return FALSE;

  *pins = hunch_code_score (rules, &self->draft.row, &self->turns[turn].guess);
  return !hunch_pins_equal (*pins, self->turns[turn].pins);
}
