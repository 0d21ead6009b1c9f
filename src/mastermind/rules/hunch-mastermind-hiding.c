/* The HunchMastermindGame in which the player hides the code and the computer guesses. */

#include "mastermind/rules/hunch-mastermind-game-private.h"
#include "mastermind/solver/hunch-code-solver.h"

static void
ask (HunchMastermindGame *self, const HunchCode *guess)
{
  self->question = *guess;
  hunch_mastermind_game_set_phase (self, HUNCH_PHASE_ANSWERING);
  hunch_mastermind_game_emit_change (self, FALSE);
}

static void
think_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const HunchTurnHistory *history = task_data;
  HunchCodeMonitor monitor = { .cancellable = cancellable };
  HunchCodeAdvice advice;
  /* The pins fit some code, so this fails only when it is cancelled. */
  gboolean found =
      hunch_code_advise (&history->settings.rules, history->turns, history->n_turns,
                         history->settings.n_tries - history->n_turns, &monitor, &advice, NULL);

  g_task_return_pointer (task, found ? g_memdup2 (&advice.best.guess, sizeof (HunchCode)) : NULL,
                         g_free);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree HunchCode *guess = g_task_propagate_pointer (G_TASK (result), NULL);

  /* Once cancelled, the game may be gone. */
  if (guess != NULL)
    ask (user_data, guess);
}

static void
think (gpointer user_data)
{
  HunchMastermindGame *self = user_data;
  g_autoptr (GTask) task = NULL;

  self->thinking_source = 0;
  self->thinking = g_cancellable_new ();
  task = g_task_new (NULL, self->thinking, on_thought, self);
  g_task_set_task_data (task, hunch_mastermind_game_dup_history (self), g_free);
  g_task_run_in_thread (task, think_in_thread);
}

void
hunch_mastermind_game_start_thinking (HunchMastermindGame *self)
{
  /* From the main loop, so that a replay does not start a search for each of its turns. */
  self->thinking_source = g_idle_add_once (think, self);
}

void
hunch_mastermind_game_stop_thinking (HunchMastermindGame *self)
{
  g_clear_handle_id (&self->thinking_source, g_source_remove);
  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);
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
    return HUNCH_PEG_NOT_IN_PLAY;
  if ((guint) pins.black + pins.white > self->settings.rules.n_pegs)
    return HUNCH_PEG_TOO_MANY_PINS;

  self->draft.pins = pins;
  hunch_mastermind_game_emit_change (self, TRUE);
  return HUNCH_PEG_DONE;
}

HunchPegResult
hunch_mastermind_game_take_back (HunchMastermindGame *self)
{
  HunchTurn turn;

  if (!self->settings.player_hides || self->phase == HUNCH_PHASE_OVER ||
      hunch_game_get_paused (HUNCH_GAME (self)))
    return HUNCH_PEG_NOT_IN_PLAY;
  if (self->n_turns == 0)
    return HUNCH_PEG_NOTHING_TO_TAKE_BACK;

  turn = self->turns[--self->n_turns];
  hunch_mastermind_game_begin_row (self);
  self->draft.pins = turn.pins;
  g_object_notify (G_OBJECT (self), "n-turns");
  ask (self, &turn.guess);
  return HUNCH_PEG_DONE;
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
