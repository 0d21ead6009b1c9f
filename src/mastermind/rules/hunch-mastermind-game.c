/* The object and its turns. Building a row is in hunch-mastermind-row.c, and answering a
 * codebreaker in hunch-mastermind-hiding.c. */

#include "mastermind/rules/hunch-mastermind-game-private.h"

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
hunch_mastermind_game_give_up (HunchGame *game)
{
  HunchMastermindGame *self = HUNCH_MASTERMIND_GAME (game);

  self->gave_up = TRUE;
  hunch_mastermind_game_set_phase (self, HUNCH_PHASE_OVER);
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
    hunch_mastermind_game_set_phase (self, HUNCH_PHASE_THINKING);

  return self;
}

HunchMastermindGame *
hunch_mastermind_game_new_random (const HunchMastermindSettings *settings, guint64 seed)
{
  HunchRandom random = hunch_random_from_seed (seed);
  HunchCode secret = hunch_code_random (&settings->rules, &random);

  return hunch_mastermind_game_new (settings, settings->player_hides ? NULL : &secret);
}

gboolean
hunch_mastermind_game_is_in_phase (HunchMastermindGame *self, HunchPhase phase)
{
  return self->phase == phase && !hunch_game_get_paused (HUNCH_GAME (self));
}

void
hunch_mastermind_game_set_phase (HunchMastermindGame *self, HunchPhase phase)
{
  if (phase == self->phase)
    return;

  self->phase = phase;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

HunchPegResult
hunch_mastermind_game_commit (HunchMastermindGame *self, HunchPegMove move, gboolean starts_clock)
{
  HunchGame *game = HUNCH_GAME (self);

  hunch_game_commit_move (
      game, starts_clock ? HUNCH_GAME_STATE_PLAYING : hunch_game_get_state (game), &move, 0);
  return HUNCH_PEG_DONE;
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
  if (self->settings.player_hides && hunch_mastermind_game_is_contradicted (self))
    return HUNCH_PHASE_CONTRADICTED;
  if (is_cracked (self) || self->n_turns == self->settings.n_tries)
    return HUNCH_PHASE_OVER;

  return self->settings.player_hides ? HUNCH_PHASE_THINKING : HUNCH_PHASE_GUESSING;
}

HunchPegResult
hunch_mastermind_game_play (HunchMastermindGame *self, const HunchTurn *turn)
{
  const HunchCodeRules *rules = &self->settings.rules;
  gboolean player_hides = self->settings.player_hides;
  HunchTurn taken = *turn;
  HunchGameState state = HUNCH_GAME_STATE_PLAYING;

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
  hunch_mastermind_game_begin_row (self);
  hunch_mastermind_game_set_phase (self, phase_after_turn (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_N_TURNS]);

  if (self->phase == HUNCH_PHASE_OVER)
    state = is_cracked (self) == !player_hides ? HUNCH_GAME_STATE_WON : HUNCH_GAME_STATE_LOST;

  hunch_game_commit_move (HUNCH_GAME (self), state,
                          &(HunchPegMove){ HUNCH_PEG_MOVE_TURN, .pins = taken.pins }, 0);
  return HUNCH_PEG_DONE;
}

HunchPegResult
hunch_mastermind_game_submit (HunchMastermindGame *self)
{
  if (self->phase == HUNCH_PHASE_GUESSING)
    return hunch_mastermind_game_play (self, &(HunchTurn){ .guess = self->draft.row });
  if (self->phase == HUNCH_PHASE_ANSWERING)
    return hunch_mastermind_game_play (self, &(HunchTurn){ self->question, self->draft.pins });

  return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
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
  if (self->phase == HUNCH_PHASE_CONTRADICTED)
    return &self->draft.row;
  if (self->phase != HUNCH_PHASE_OVER)
    return NULL;
  if (!self->settings.player_hides)
    return &self->secret;

  return is_cracked (self) && !self->gave_up ? &self->turns[self->n_turns - 1].guess : NULL;
}

gboolean
hunch_mastermind_game_get_gave_up (HunchMastermindGame *self)
{
  return self->gave_up;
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

  if (color == self->selected_color)
    return;

  self->selected_color = color;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SELECTED_COLOR]);
  hunch_mastermind_game_commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_SELECT_COLOR, .color = color },
                                FALSE);
}
