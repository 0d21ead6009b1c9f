/* The game's state, and its turns. The ways to build a row are in hunch-mastermind-row.c. */

#include "mastermind/rules/hunch-mastermind-game.h"

#include "mastermind/rules/hunch-pin-check.h"
#include "mastermind/rules/hunch-secret-finder.h"

struct _HunchMastermindGame
{
  HunchGame parent_instance;

  HunchMastermindSettings settings;
  HunchCode secret;
  HunchTurn turns[HUNCH_MAX_TRIES];
  guint n_turns;
  guint n_given;
  HunchPhase phase;
  gboolean gave_up;
  /* The computer's guess, when the player hides the code. */
  HunchCode question;

  HunchDraft draft;
  /* Why the draft was held back, until its row or its pins change. */
  HunchPegResult objection;
  /* Earlier and later drafts of the active row. */
  GArray *undo_stack;
  GArray *redo_stack;

  HunchColor selected_color;
  HunchColor last_color;
  HunchPegTool tool;
};

enum
{
  PROP_N_TURNS = 1,
  PROP_PHASE,
  PROP_SELECTED_COLOR,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (HunchMastermindGame, hunch_mastermind_game, HUNCH_TYPE_GAME)

static void
set_phase (HunchMastermindGame *self, HunchPhase phase)
{
  if (phase == self->phase)
    return;

  self->phase = phase;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

static HunchPegResult
commit (HunchMastermindGame *self, HunchPegMove move, gboolean starts_clock)
{
  HunchGame *game = HUNCH_GAME (self);

  hunch_game_commit_move (
      game, starts_clock ? HUNCH_GAME_STATE_PLAYING : hunch_game_get_state (game), &move, 0);
  return HUNCH_PEG_DONE;
}

static void
hunch_mastermind_game_give_up (HunchGame *game)
{
  HunchMastermindGame *self = HUNCH_MASTERMIND_GAME (game);

  self->gave_up = TRUE;
  set_phase (self, HUNCH_PHASE_OVER);
  hunch_game_commit (game, HUNCH_GAME_STATE_LOST);
}

static HunchGame *
hunch_mastermind_game_replay (HunchGame *game, guint n_turns)
{
  HunchMastermindGame *self = HUNCH_MASTERMIND_GAME (game);
  HunchMastermindGame *replay =
      hunch_mastermind_game_new (&self->settings, hunch_mastermind_game_get_secret (self));

  for (guint i = 0; i < n_turns; i++)
    hunch_mastermind_game_play (replay, &self->turns[i]);
  replay->n_given = MIN (self->n_given, n_turns);
  if (n_turns == self->n_turns && self->gave_up)
    hunch_game_give_up (HUNCH_GAME (replay));

  return HUNCH_GAME (replay);
}

static void
hunch_mastermind_game_repeat_move (HunchGame *game, HunchGame *original, guint index)
{
  hunch_mastermind_game_play (HUNCH_MASTERMIND_GAME (game),
                              &HUNCH_MASTERMIND_GAME (original)->turns[index]);
}

static void
hunch_mastermind_game_finalize (GObject *object)
{
  HunchMastermindGame *self = HUNCH_MASTERMIND_GAME (object);

  g_array_unref (self->undo_stack);
  g_array_unref (self->redo_stack);

  G_OBJECT_CLASS (hunch_mastermind_game_parent_class)->finalize (object);
}

static void
hunch_mastermind_game_get_property (GObject *object,
                                    guint prop_id,
                                    GValue *value,
                                    GParamSpec *pspec)
{
  HunchMastermindGame *self = HUNCH_MASTERMIND_GAME (object);

  switch (prop_id)
    {
    case PROP_N_TURNS:
      g_value_set_uint (value, self->n_turns);
      break;
    case PROP_PHASE:
      g_value_set_uint (value, self->phase);
      break;
    case PROP_SELECTED_COLOR:
      g_value_set_uint (value, self->selected_color);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_mastermind_game_class_init (HunchMastermindGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = hunch_mastermind_game_finalize;
  object_class->get_property = hunch_mastermind_game_get_property;
  HUNCH_GAME_CLASS (klass)->give_up = hunch_mastermind_game_give_up;
  HUNCH_GAME_CLASS (klass)->replay = hunch_mastermind_game_replay;
  HUNCH_GAME_CLASS (klass)->repeat_move = hunch_mastermind_game_repeat_move;

  properties[PROP_N_TURNS] =
      g_param_spec_uint ("n-turns", NULL, NULL, 0, HUNCH_MAX_TRIES, 0, flags);
  properties[PROP_PHASE] = g_param_spec_uint ("phase", NULL, NULL, 0, HUNCH_PHASE_OVER, 0, flags);
  properties[PROP_SELECTED_COLOR] = g_param_spec_uint ("selected-color", NULL, NULL, 0,
                                                       HUNCH_COLOR_NONE, HUNCH_COLOR_NONE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_mastermind_game_init (HunchMastermindGame *self)
{
  self->draft.row = hunch_code_empty ();
  self->selected_color = HUNCH_COLOR_NONE;
  self->last_color = HUNCH_COLOR_NONE;
  self->undo_stack = g_array_new (FALSE, FALSE, sizeof (HunchDraft));
  self->redo_stack = g_array_new (FALSE, FALSE, sizeof (HunchDraft));
}

HunchMastermindGame *
hunch_mastermind_game_new (const HunchMastermindSettings *settings, const HunchCode *secret)
{
  HunchMastermindGame *self;

  g_return_val_if_fail (hunch_mastermind_settings_are_valid (settings), NULL);
  g_return_val_if_fail ((secret == NULL) == !!settings->player_hides, NULL);
  g_return_val_if_fail (secret == NULL || hunch_code_can_be_secret (&settings->rules, secret),
                        NULL);

  self = g_object_new (HUNCH_TYPE_MASTERMIND_GAME, NULL);
  self->settings = *settings;
  if (secret != NULL)
    self->secret = *secret;
  else
    set_phase (self, HUNCH_PHASE_THINKING);

  return self;
}

HunchMastermindGame *
hunch_mastermind_game_new_random (const HunchMastermindSettings *settings, guint64 seed)
{
  HunchRandom random = hunch_random_from_seed (seed);
  HunchCode secret = hunch_code_random (&settings->rules, &random);

  return hunch_mastermind_game_new (settings, settings->player_hides ? NULL : &secret);
}

HunchPegResult
hunch_mastermind_game_refuse (HunchMastermindGame *self, HunchPegResult result)
{
  hunch_game_refuse (HUNCH_GAME (self), result);
  return result;
}

static gboolean
is_cracked (HunchMastermindGame *self)
{
  return self->n_turns > 0 &&
         self->turns[self->n_turns - 1].pins.black == self->settings.rules.n_pegs;
}

static HunchPhase
phase_after_turn (HunchMastermindGame *self)
{
  if (self->settings.player_hides &&
      !hunch_pins_are_possible (&self->settings.rules, self->turns, self->n_turns))
    return HUNCH_PHASE_CONTRADICTED;
  if (is_cracked (self) || self->n_turns == self->settings.n_tries)
    return HUNCH_PHASE_OVER;

  return self->settings.player_hides ? HUNCH_PHASE_THINKING : HUNCH_PHASE_GUESSING;
}

/* Empties the row but for the held pegs. The code of a player who hides it stays. */
static void
begin_row (HunchMastermindGame *self)
{
  self->draft.pins = (HunchPins){ 0 };
  self->objection = HUNCH_PEG_DONE;
  self->tool = HUNCH_PEG_TOOL_PLACE;
  if (self->settings.player_hides)
    return;

  self->draft.dot = 0;
  for (guint hole = self->settings.rules.n_pegs; hole-- > 0;)
    if (!(self->draft.held & 1U << hole))
      {
        self->draft.row.pegs[hole] = HUNCH_COLOR_NONE;
        self->draft.dot = hole;
      }

  g_array_set_size (self->undo_stack, 0);
  g_array_set_size (self->redo_stack, 0);
}

static HunchPegResult
conclude_turn (HunchMastermindGame *self, HunchPegMoveKind kind)
{
  HunchPegMove move = { kind, .pins = self->turns[self->n_turns - 1].pins };
  HunchGameState state = HUNCH_GAME_STATE_PLAYING;

  begin_row (self);
  set_phase (self, phase_after_turn (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_TURNS]);

  if (self->phase == HUNCH_PHASE_OVER)
    state = is_cracked (self) == !self->settings.player_hides ? HUNCH_GAME_STATE_WON
                                                              : HUNCH_GAME_STATE_LOST;

  hunch_game_commit_move (HUNCH_GAME (self), state, &move, 0);
  return HUNCH_PEG_DONE;
}

HunchPegResult
hunch_mastermind_game_play (HunchMastermindGame *self, const HunchTurn *turn)
{
  const HunchCodeRules *rules = &self->settings.rules;
  gboolean player_hides = self->settings.player_hides;
  HunchTurn taken = *turn;

  if (self->phase == HUNCH_PHASE_OVER || self->phase == HUNCH_PHASE_CONTRADICTED ||
      hunch_game_get_paused (HUNCH_GAME (self)))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (!hunch_code_is_complete (rules, &taken.guess))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_ROW_NOT_FULL);

  if (!player_hides)
    taken.pins = hunch_code_score (rules, &self->secret, &taken.guess);
  else if ((guint) taken.pins.black + taken.pins.white > rules->n_pegs)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_TOO_MANY_PINS);

  self->turns[self->n_turns++] = taken;
  hunch_game_time_move (HUNCH_GAME (self));
  return conclude_turn (self, HUNCH_PEG_MOVE_TURN);
}

static HunchPegResult
find_objection (HunchMastermindGame *self, const HunchTurn *turn)
{
  const HunchCodeRules *rules = &self->settings.rules;

  if (self->settings.player_hides)
    return hunch_pins_check (rules, &self->draft.row, turn);
  if (self->objection == HUNCH_PEG_REPEATED_GUESS)
    return HUNCH_PEG_DONE;

  return hunch_turns_find_guess (rules, self->turns, self->n_turns, &turn->guess) < self->n_turns
             ? HUNCH_PEG_REPEATED_GUESS
             : HUNCH_PEG_DONE;
}

HunchPegResult
hunch_mastermind_game_submit (HunchMastermindGame *self)
{
  HunchTurn turn = { self->settings.player_hides ? self->question : self->draft.row,
                     self->draft.pins };

  if (!hunch_mastermind_game_can_edit (self) || self->phase == HUNCH_PHASE_THINKING ||
      self->phase == HUNCH_PHASE_CONTRADICTED)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);

  self->objection = find_objection (self, &turn);
  if (self->objection != HUNCH_PEG_DONE)
    return hunch_mastermind_game_refuse (self, self->objection);
  if (hunch_code_is_complete (&self->settings.rules, &turn.guess) &&
      !hunch_game_propose (HUNCH_GAME (self), &turn.guess))
    return HUNCH_PEG_NOT_IN_PLAY;

  return hunch_mastermind_game_play (self, &turn);
}

void
hunch_mastermind_game_set_n_given (HunchMastermindGame *self, guint n_given)
{
  g_return_if_fail (n_given <= self->n_turns);

  self->n_given = n_given;
}

guint
hunch_mastermind_game_get_n_given (HunchMastermindGame *self)
{
  return self->n_given;
}

const HunchMastermindSettings *
hunch_mastermind_game_get_settings (HunchMastermindGame *self)
{
  return &self->settings;
}

HunchPhase
hunch_mastermind_game_get_phase (HunchMastermindGame *self)
{
  return self->phase;
}

const HunchTurn *
hunch_mastermind_game_get_turns (HunchMastermindGame *self, guint *n_turns)
{
  *n_turns = self->n_turns;
  return self->turns;
}

HunchTurnHistory *
hunch_mastermind_game_dup_history (HunchMastermindGame *self)
{
  HunchTurnHistory *history = g_new0 (HunchTurnHistory, 1);

  history->settings = self->settings;
  history->n_turns = self->n_turns;
  history->n_given = self->n_given;
  memcpy (history->turns, self->turns, self->n_turns * sizeof *self->turns);
  return history;
}

guint
hunch_mastermind_game_get_n_turns (HunchMastermindGame *self)
{
  return self->n_turns;
}

const HunchCode *
hunch_mastermind_game_get_answer (HunchMastermindGame *self)
{
  if (!self->settings.player_hides)
    return self->phase == HUNCH_PHASE_OVER ? &self->secret : NULL;
  if (self->phase != HUNCH_PHASE_OVER)
    return &self->draft.row;

  return is_cracked (self) && !self->gave_up ? &self->turns[self->n_turns - 1].guess : NULL;
}

gboolean
hunch_mastermind_game_get_gave_up (HunchMastermindGame *self)
{
  return self->gave_up;
}

void
hunch_mastermind_game_change_secret (HunchMastermindGame *self, const HunchCode *secret)
{
  g_return_if_fail (hunch_code_fits (&self->settings.rules, self->turns, self->n_turns, secret));

  self->secret = *secret;
}

const HunchCode *
hunch_mastermind_game_get_secret (HunchMastermindGame *self)
{
  return self->settings.player_hides ? NULL : &self->secret;
}

HunchColor
hunch_mastermind_game_get_selected_color (HunchMastermindGame *self)
{
  return self->selected_color;
}

void
hunch_mastermind_game_select_color (HunchMastermindGame *self, HunchColor color)
{
  g_return_if_fail (color < self->settings.rules.n_colors || color == HUNCH_COLOR_NONE);

  self->last_color = color;
  if (color == self->selected_color && self->tool == HUNCH_PEG_TOOL_PLACE)
    return;

  self->selected_color = color;
  self->tool = HUNCH_PEG_TOOL_PLACE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTED_COLOR]);
  commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_SELECT_COLOR, .color = color }, FALSE);
}

HunchColor
hunch_mastermind_game_get_last_color (HunchMastermindGame *self)
{
  return self->last_color;
}

HunchPegTool
hunch_mastermind_game_get_tool (HunchMastermindGame *self)
{
  return self->tool;
}

void
hunch_mastermind_game_take_tool (HunchMastermindGame *self, HunchPegTool tool)
{
  if (tool == self->tool)
    return;

  self->tool = tool;
  commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_TAKE_TOOL }, FALSE);
}

const HunchDraft *
hunch_mastermind_game_get_draft (HunchMastermindGame *self)
{
  return &self->draft;
}

static gboolean
fits_game (HunchMastermindGame *self, const HunchDraft *draft)
{
  const HunchCodeRules *rules = &self->settings.rules;
  guint filled = 0;

  for (guint hole = 0; hole < rules->n_pegs; hole++)
    {
      if (draft->row.pegs[hole] < rules->n_colors)
        filled |= 1U << hole;
      else if (draft->row.pegs[hole] != HUNCH_COLOR_NONE)
        return FALSE;
    }

  return draft->dot < rules->n_pegs && (draft->held & ~filled) == 0 &&
         hunch_code_notes_are_valid (&draft->notes, rules) &&
         (guint) draft->pins.black + draft->pins.white <= rules->n_pegs;
}

gboolean
hunch_mastermind_game_restore_draft (HunchMastermindGame *self, const HunchDraft *draft)
{
  HunchCode empty = hunch_code_empty ();

  if (!fits_game (self, draft))
    return FALSE;

  self->draft = *draft;
  commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_FILL },
          !hunch_code_equal (&self->settings.rules, &draft->row, &empty) &&
              self->phase != HUNCH_PHASE_OVER);
  return TRUE;
}

gboolean
hunch_mastermind_game_can_edit (HunchMastermindGame *self)
{
  return !hunch_game_is_over (HUNCH_GAME (self)) && !hunch_game_get_paused (HUNCH_GAME (self));
}

HunchPegResult
hunch_mastermind_game_edit (HunchMastermindGame *self, const HunchDraft *draft, HunchPegMove move)
{
  gboolean changes_row = !hunch_code_equal (&self->settings.rules, &draft->row, &self->draft.row);
  gboolean is_move = changes_row || move.kind == HUNCH_PEG_MOVE_SET_PINS;

  if (!hunch_mastermind_game_can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (!fits_game (self, draft))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  if (changes_row)
    {
      g_array_append_val (self->undo_stack, self->draft);
      g_array_set_size (self->redo_stack, 0);
    }
  if (is_move)
    self->objection = HUNCH_PEG_DONE;
  if (move.kind == HUNCH_PEG_MOVE_PLACE)
    self->last_color = move.color;
  else if (move.kind == HUNCH_PEG_MOVE_TOGGLE_CROSS)
    self->tool = HUNCH_PEG_TOOL_PLACE;

  self->draft = *draft;
  return commit (self, move, is_move);
}

void
hunch_mastermind_game_set_notes (HunchMastermindGame *self, const HunchCodeNotes *notes)
{
  g_return_if_fail (hunch_code_notes_are_valid (notes, &self->settings.rules));

  self->draft.notes = *notes;
  hunch_game_commit (HUNCH_GAME (self), hunch_game_get_state (HUNCH_GAME (self)));
}

static HunchPegResult
time_travel (HunchMastermindGame *self, GArray *from, GArray *to, HunchPegResult if_empty)
{
  HunchDraft other;

  if (!hunch_mastermind_game_can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (from->len == 0)
    return hunch_mastermind_game_refuse (self, if_empty);

  other = g_array_index (from, HunchDraft, from->len - 1);
  g_array_set_size (from, from->len - 1);
  g_array_append_val (to, self->draft);

  /* Notes and pins are no part of the row. */
  self->draft.row = other.row;
  self->draft.dot = other.dot;
  self->draft.held = other.held;
  self->objection = HUNCH_PEG_DONE;
  return commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_UNDO_OR_REDO }, TRUE);
}

HunchPegResult
hunch_mastermind_game_undo (HunchMastermindGame *self)
{
  return time_travel (self, self->undo_stack, self->redo_stack, HUNCH_PEG_NOTHING_TO_TAKE_BACK);
}

HunchPegResult
hunch_mastermind_game_redo (HunchMastermindGame *self)
{
  return time_travel (self, self->redo_stack, self->undo_stack, HUNCH_PEG_NOTHING_TO_REDO);
}

gboolean
hunch_mastermind_game_can_undo (HunchMastermindGame *self)
{
  return hunch_mastermind_game_can_edit (self) && self->undo_stack->len > 0;
}

gboolean
hunch_mastermind_game_can_redo (HunchMastermindGame *self)
{
  return hunch_mastermind_game_can_edit (self) && self->redo_stack->len > 0;
}

static HunchPegResult
await_pins (HunchMastermindGame *self, const HunchCode *guess, HunchPegMoveKind kind)
{
  self->question = *guess;
  set_phase (self, HUNCH_PHASE_ANSWERING);
  return commit (self, (HunchPegMove){ kind, .pins = self->draft.pins }, FALSE);
}

void
hunch_mastermind_game_ask (HunchMastermindGame *self, const HunchCode *guess)
{
  g_return_if_fail (self->phase == HUNCH_PHASE_THINKING);
  g_return_if_fail (hunch_code_is_complete (&self->settings.rules, guess));

  await_pins (self, guess, HUNCH_PEG_MOVE_ASK);
}

const HunchCode *
hunch_mastermind_game_get_question (HunchMastermindGame *self)
{
  return self->phase == HUNCH_PHASE_ANSWERING ? &self->question : NULL;
}

HunchPegResult
hunch_mastermind_game_take_back (HunchMastermindGame *self)
{
  HunchTurn turn;

  if (!self->settings.player_hides || !hunch_mastermind_game_can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (self->n_turns == 0)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOTHING_TO_TAKE_BACK);

  turn = self->turns[--self->n_turns];
  hunch_game_forget_move (HUNCH_GAME (self));
  begin_row (self);
  self->draft.pins = turn.pins;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_TURNS]);
  return await_pins (self, &turn.guess, HUNCH_PEG_MOVE_TAKE_BACK);
}

gboolean
hunch_mastermind_game_get_correction (HunchMastermindGame *self, guint turn, HunchPins *pins)
{
  const HunchCodeRules *rules = &self->settings.rules;

  if (!self->settings.player_hides || self->phase == HUNCH_PHASE_OVER || turn >= self->n_turns ||
      !hunch_code_is_complete (rules, &self->draft.row))
    return FALSE;

  *pins = hunch_code_score (rules, &self->draft.row, &self->turns[turn].guess);
  return !hunch_pins_equal (*pins, self->turns[turn].pins);
}

gboolean
hunch_mastermind_game_suits_other_rule (HunchMastermindGame *self)
{
  /* A code that has been changed to an earlier guess would have ended the game there. */
  if (self->phase == HUNCH_PHASE_ANSWERING)
    return self->objection == HUNCH_PEG_PINS_OF_OTHER_RULE &&
           hunch_turns_find_guess (&self->settings.rules, self->turns, self->n_turns,
                                   &self->draft.row) == self->n_turns;

  return self->phase == HUNCH_PHASE_CONTRADICTED &&
         hunch_pins_suit_other_rule (&self->settings.rules, &self->draft.row, self->turns,
                                     self->n_turns);
}

HunchPegResult
hunch_mastermind_game_switch_rule (HunchMastermindGame *self)
{
  HunchCodeRules *rules = &self->settings.rules;

  if (!hunch_mastermind_game_can_edit (self) || !hunch_mastermind_game_suits_other_rule (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);

  rules->pin_rule = hunch_pin_rule_get_other (rules->pin_rule);
  /* Settings are no property, so whatever names them is bound to the state. */
  g_object_notify (G_OBJECT (self), "state");
  if (self->phase == HUNCH_PHASE_CONTRADICTED)
    return conclude_turn (self, HUNCH_PEG_MOVE_SWITCH_RULE);

  /* The earlier pins were checked under the old rule. */
  for (guint i = 0; i < self->n_turns; i++)
    self->turns[i].pins = hunch_code_score (rules, &self->draft.row, &self->turns[i].guess);
  return hunch_mastermind_game_submit (self);
}
