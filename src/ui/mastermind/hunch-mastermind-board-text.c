#include "config.h"

#include "ui/mastermind/hunch-mastermind-board-text.h"

#include "mastermind/rules/hunch-pin-check.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/mastermind/hunch-code-step-text.h"
#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-match-text.h"

#include <glib/gi18n.h>

/* The board marks every wrong row, but more sentences than this would crowd it out. */
#define MOST_CORRECTIONS 3

static const HunchCodeRules *
rules_of (HunchMastermindGame *game)
{
  return &hunch_mastermind_game_get_settings (game)->rules;
}

/* Takes @line over. */
static void
add_line (GString *text, char *line)
{
  if (text->len > 0)
    g_string_append_c (text, '\n');
  g_string_append (text, line);
  g_free (line);
}

char *
hunch_describe_hole (guint row, guint hole, HunchColor color)
{
  if (row >= HUNCH_MAX_TRIES)
    /* Translators: a hole of the hidden code; its number, then a colour or "empty". */
    return g_strdup_printf (_ ("Code, peg %u: %s"), hole + 1, hunch_color_get_name (color));

  /* Translators: the number of a row, the number of a hole, then a colour or "empty". */
  return g_strdup_printf (_ ("Guess %u, peg %u: %s"), row + 1, hole + 1,
                          hunch_color_get_name (color));
}

char *
hunch_describe_row_pins (guint row, HunchPins pins)
{
  g_autofree char *text = hunch_pins_describe (pins);

  /* Translators: the number of a row, then its pins, such as "1 black, 0 white". */
  return g_strdup_printf (_ ("Guess %u pins: %s"), row + 1, text);
}

static char *
describe_row (HunchMastermindGame *game, guint row, const HunchCode *code)
{
  g_autofree char *colors = hunch_code_describe (rules_of (game), code);

  /* Translators: the number of a row, then a list of colours. */
  return g_strdup_printf (_ ("Guess %u: %s."), row + 1, colors);
}

char *
hunch_describe_turn (HunchMastermindGame *game, guint row)
{
  guint n_turns;
  const HunchTurn *turn = &hunch_mastermind_game_get_turns (game, &n_turns)[row];
  g_autofree char *colors = hunch_code_describe (rules_of (game), &turn->guess);
  g_autofree char *pins = hunch_pins_describe (turn->pins);

  /* Translators: the number of a row, a list of colours, then pins such as "1 black, 0 white". */
  return g_strdup_printf (_ ("Guess %u: %s. Pins: %s."), row + 1, colors, pins);
}

static char *
describe_draft_hole (HunchMastermindGame *game, guint hole)
{
  const HunchDraft *draft = hunch_mastermind_game_get_draft (game);

  /* Translators: the number of a hole, then a colour or "empty". */
  return g_strdup_printf (_ ("Peg %u: %s"), hole + 1, hunch_color_get_name (draft->row.pegs[hole]));
}

static char *
describe_draft (HunchMastermindGame *game)
{
  const HunchCode *row = &hunch_mastermind_game_get_draft (game)->row;

  if (hunch_mastermind_game_get_settings (game)->player_hides)
    return hunch_code_describe (rules_of (game), row);

  return describe_row (game, hunch_mastermind_game_get_n_turns (game), row);
}

char *
hunch_describe_board (HunchMastermindGame *game)
{
  HunchPhase phase = hunch_mastermind_game_get_phase (game);
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < hunch_mastermind_game_get_n_turns (game); row++)
    add_line (text, hunch_describe_turn (game, row));
  if (phase == HUNCH_PHASE_ANSWERING)
    add_line (text, describe_row (game, hunch_mastermind_game_get_n_turns (game),
                                  hunch_mastermind_game_get_question (game)));
  else if (phase == HUNCH_PHASE_GUESSING)
    add_line (text, describe_draft (game));

  return g_string_free (text, FALSE);
}

static char *
describe_missing_pegs (HunchMastermindGame *game)
{
  const HunchCode *row = &hunch_mastermind_game_get_draft (game)->row;
  g_autoptr (GString) holes = g_string_new (NULL);
  guint n_missing = 0;

  for (guint hole = 0; hole < rules_of (game)->n_pegs; hole++)
    if (row->pegs[hole] == HUNCH_COLOR_NONE)
      g_string_append_printf (holes, n_missing++ == 0 ? "%u" : ", %u", hole + 1);

  /* Translators: %s is the number of a hole, or a list of them such as "2, 4". */
  return g_strdup_printf (ngettext ("The row is not full: peg %s is missing.",
                                    "The row is not full: pegs %s are missing.", n_missing),
                          holes->str);
}

static char *
describe_repeated_guess (HunchMastermindGame *game)
{
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);
  guint row = hunch_turns_find_guess (rules_of (game), turns, n_turns,
                                      &hunch_mastermind_game_get_draft (game)->row);

  /* Translators: %u is the number of a row. */
  return g_strdup_printf (
      _ ("That is guess %u again, and would get the same pins. Submit again to play it."), row + 1);
}

static char *
describe_right_pins (HunchMastermindGame *game)
{
  g_autofree char *pins = hunch_pins_describe (
      hunch_code_score (rules_of (game), hunch_mastermind_game_get_answer (game),
                        hunch_mastermind_game_get_question (game)));

  /* Translators: %s is pins such as "1 black, 0 white". */
  return g_strdup_printf (_ ("Your code gives this guess: %s."), pins);
}

static const char *
describe_other_rule (HunchMastermindGame *game)
{
  return rules_of (game)->pin_rule == HUNCH_PIN_RULE_ORIGINAL
             ? _ ("These pins would be right under the Classic rule.")
             : _ ("These pins would be right under the Original rule.");
}

static char *
describe_refusal (HunchMastermindGame *game, HunchPegResult result)
{
  switch (result)
    {
    case HUNCH_PEG_ROW_NOT_FULL:
      return describe_missing_pegs (game);
    case HUNCH_PEG_NOT_THE_ACTIVE_ROW:
      return g_strdup (_ ("Pegs go in the highlighted row."));
    case HUNCH_PEG_NO_COLOR_SELECTED:
      return g_strdup (_ ("Choose a colour from the palette first."));
    case HUNCH_PEG_HOLE_EMPTY:
      return g_strdup (_ ("There is no peg there to hold."));
    case HUNCH_PEG_NO_EARLIER_GUESS:
      return g_strdup (_ ("There is no earlier guess."));
    case HUNCH_PEG_NOTHING_TO_TAKE_BACK:
      return g_strdup (_ ("There is nothing to take back."));
    case HUNCH_PEG_NOTHING_TO_REDO:
      return g_strdup (_ ("There is nothing to redo."));
    case HUNCH_PEG_TOO_MANY_PINS:
      return g_strdup (_ ("There cannot be more pins than pegs."));
    case HUNCH_PEG_NO_EMPTY_HOLE:
      return g_strdup (_ ("The row is already full."));
    case HUNCH_PEG_REPEATED_GUESS:
      return describe_repeated_guess (game);
    case HUNCH_PEG_WRONG_PINS:
      return describe_right_pins (game);
    case HUNCH_PEG_PINS_OF_OTHER_RULE:
      return g_strdup (describe_other_rule (game));
    case HUNCH_PEG_INVALID:
      return g_strdup (_ ("This game has no such peg."));
    case HUNCH_PEG_DONE:
    case HUNCH_PEG_NOT_IN_PLAY:
    default:
      return NULL;
    }
}

const char *
hunch_describe_unfit_code (const HunchCodeRules *rules, const HunchCode *code)
{
  if (!hunch_code_is_complete (rules, code))
    return _ ("Fill every hole first.");

  return hunch_code_can_be_secret (rules, code)
             ? NULL
             : _ ("In this game the code may not repeat a colour.");
}

static void
add_corrections (GString *text, HunchMastermindGame *game)
{
  for (guint row = 0, n_told = 0;
       row < hunch_mastermind_game_get_n_turns (game) && n_told < MOST_CORRECTIONS; row++)
    {
      g_autofree char *pins = NULL;
      HunchPins correct;

      if (!hunch_mastermind_game_get_correction (game, row, &correct))
        continue;

      n_told++;
      pins = hunch_pins_describe (correct);
      /* Translators: the number of a row, then pins such as "1 black, 0 white". */
      add_line (text, g_strdup_printf (_ ("Guess %u was scored wrongly. It should have: %s."),
                                       row + 1, pins));
    }
}

char *
hunch_describe_hiding (HunchMastermindGame *game)
{
  const HunchCode *code = hunch_mastermind_game_get_answer (game);
  HunchPhase phase = hunch_mastermind_game_get_phase (game);
  GString *text;

  if (phase == HUNCH_PHASE_GUESSING || phase == HUNCH_PHASE_OVER)
    return NULL;

  text = g_string_new (NULL);
  if (hunch_code_can_be_secret (rules_of (game), code))
    add_corrections (text, game);
  else if (hunch_code_is_complete (rules_of (game), code))
    g_string_append (text, hunch_describe_unfit_code (rules_of (game), code));
  else if (phase == HUNCH_PHASE_CONTRADICTED)
    g_string_append (
        text,
        _ ("These pins contradict each other. Enter your code at the top to find the mistake, or take the pins back."));
  else
    g_string_append (text,
                     _ ("Keep your code in mind, or set it at the top to have your pins checked."));

  if (hunch_mastermind_game_suits_other_rule (game))
    add_line (text, g_strdup (describe_other_rule (game)));
  if (text->len == 0)
    g_string_append (text, _ ("Your pins are checked against your code."));

  return g_string_free (text, FALSE);
}

static char *
describe_guessing (HunchMastermindGame *game)
{
  const HunchCode *row = &hunch_mastermind_game_get_draft (game)->row;
  guint n_tries =
      hunch_mastermind_game_get_settings (game)->n_tries - hunch_mastermind_game_get_n_turns (game);
  g_autofree char *tries =
      g_strdup_printf (ngettext ("%u try left", "%u tries left", n_tries), n_tries);
  g_autofree char *holes = NULL;
  guint n_empty = 0;

  if (hunch_mastermind_game_get_tool (game) == HUNCH_PEG_TOOL_HOLD)
    return g_strdup (_ ("Choose pegs to hold"));
  if (hunch_mastermind_game_get_tool (game) == HUNCH_PEG_TOOL_CROSS)
    return g_strdup (_ ("Choose a colour to cross out"));

  for (guint hole = 0; hole < rules_of (game)->n_pegs; hole++)
    n_empty += row->pegs[hole] == HUNCH_COLOR_NONE;
  if (hunch_mastermind_game_get_selected_color (game) != HUNCH_COLOR_NONE)
    /* Translators: beside a picture of the peg that will go in it. Keep it short. */
    holes = g_strdup (_ ("Click a hole"));
  else
    /* Translators: how many holes of the row are still empty. Keep it short. */
    holes = g_strdup_printf (ngettext ("Place %u peg", "Place %u pegs", n_empty), n_empty);
  return g_strconcat (n_empty > 0 ? holes : _ ("Submit"), HUNCH_LABEL_SEPARATOR, tries, NULL);
}

char *
hunch_describe_task (HunchMastermindGame *game, gboolean live)
{
  guint n_turns =
      hunch_mastermind_game_get_n_turns (game) - hunch_mastermind_game_get_n_given (game);

  switch (live ? hunch_mastermind_game_get_phase (game) : HUNCH_PHASE_OVER)
    {
    case HUNCH_PHASE_GUESSING:
      return describe_guessing (game);
    case HUNCH_PHASE_THINKING:
      return g_strdup (_ ("Thinking…"));
    case HUNCH_PHASE_ANSWERING:
      return g_strdup (_ ("Set the pins for this guess"));
    case HUNCH_PHASE_CONTRADICTED:
      return g_strdup (_ ("No code fits these pins"));
    case HUNCH_PHASE_OVER:
    default:
      return g_strdup_printf (ngettext ("%u guess", "%u guesses", n_turns), n_turns);
    }
}

static char *
describe_outcome (HunchMastermindGame *game, gboolean won)
{
  guint n_turns =
      hunch_mastermind_game_get_n_turns (game) - hunch_mastermind_game_get_n_given (game);
  g_autofree char *colors = NULL;

  if (hunch_mastermind_game_get_settings (game)->player_hides)
    {
      if (hunch_mastermind_game_get_gave_up (game))
        return g_strdup (_ ("Your code stays a secret."));
      if (won)
        return g_strdup (_ ("The computer ran out of tries."));

      return g_strdup_printf (ngettext ("The computer cracked your code in %u guess.",
                                        "The computer cracked your code in %u guesses.", n_turns),
                              n_turns);
    }

  if (won)
    return g_strdup_printf (ngettext ("You cracked the code in %u guess.",
                                      "You cracked the code in %u guesses.", n_turns),
                            n_turns);

  colors = hunch_code_describe (rules_of (game), hunch_mastermind_game_get_answer (game));
  /* Translators: %s is a list of colours. */
  return g_strdup_printf (_ ("The code was: %s."), colors);
}

static const char *
name_outcome (HunchMastermindGame *game, gboolean won)
{
  if (won)
    return _ ("You won!");
  /* With pins that are true, the computer all but always gets there. */
  if (hunch_mastermind_game_get_settings (game)->player_hides &&
      !hunch_mastermind_game_get_gave_up (game))
    return _ ("Code cracked");

  return _ ("You lost");
}

void
hunch_mastermind_describe_ending (HunchSession *session, HunchPassage *passage)
{
  HunchGame *game = hunch_session_get_game (session);
  HunchMatch *match = hunch_session_get_match (session);
  gboolean won = hunch_game_get_state (game) == HUNCH_GAME_STATE_WON;

  if (match != NULL)
    {
      passage->title = hunch_match_describe_last_round (match, &passage->text);
      return;
    }

  passage->title = g_strdup (name_outcome (HUNCH_MASTERMIND_GAME (game), won));
  passage->text = describe_outcome (HUNCH_MASTERMIND_GAME (game), won);
}

void
hunch_mastermind_describe_refusal (HunchGame *game, guint result, HunchPassage *passage)
{
  passage->text = describe_refusal (HUNCH_MASTERMIND_GAME (game), result);
}

static char *
describe_hold (const HunchDraft *draft, guint hole)
{
  if (draft->held & 1U << hole)
    return g_strdup_printf (_ ("Peg %u is held for the next row."), hole + 1);

  return g_strdup_printf (_ ("Peg %u is no longer held."), hole + 1);
}

static char *
describe_cross (const HunchDraft *draft, HunchColor color)
{
  if (hunch_code_notes_get_absent (&draft->notes) & 1U << color)
    /* Translators: %s is a colour. */
    return g_strdup_printf (_ ("Crossed out: %s"), hunch_color_get_name (color));

  /* Translators: %s is a colour. */
  return g_strdup_printf (_ ("No longer crossed out: %s"), hunch_color_get_name (color));
}

char *
hunch_describe_peg_move (HunchMastermindGame *game, const HunchPegMove *move)
{
  guint n_turns = hunch_mastermind_game_get_n_turns (game);

  switch (move->kind)
    {
    case HUNCH_PEG_MOVE_PLACE:
    case HUNCH_PEG_MOVE_REMOVE:
    case HUNCH_PEG_MOVE_POINT_DOT:
      return describe_draft_hole (game, move->hole);
    case HUNCH_PEG_MOVE_SWAP:
    case HUNCH_PEG_MOVE_FILL:
    case HUNCH_PEG_MOVE_UNDO_OR_REDO:
      return describe_draft (game);
    case HUNCH_PEG_MOVE_ASK:
      return describe_row (game, n_turns, hunch_mastermind_game_get_question (game));
    case HUNCH_PEG_MOVE_TAKE_TOOL:
      return hunch_describe_task (game, TRUE);
    case HUNCH_PEG_MOVE_SWITCH_RULE:
      return g_strdup (hunch_pin_rule_get_title (rules_of (game)->pin_rule));
    case HUNCH_PEG_MOVE_TOGGLE_HOLD:
      return describe_hold (hunch_mastermind_game_get_draft (game), move->hole);
    case HUNCH_PEG_MOVE_TOGGLE_CROSS:
      return describe_cross (hunch_mastermind_game_get_draft (game), move->color);
    case HUNCH_PEG_MOVE_NOTE:
      return hunch_code_note_describe (&hunch_mastermind_game_get_settings (game)->rules,
                                       &hunch_mastermind_game_get_draft (game)->notes, move->hole,
                                       move->color);
    case HUNCH_PEG_MOVE_TURN:
      return hunch_mastermind_game_get_settings (game)->player_hides
                 ? NULL
                 : hunch_describe_row_pins (n_turns - 1, move->pins);
    case HUNCH_PEG_MOVE_SET_PINS:
      return hunch_pins_describe (move->pins);
    case HUNCH_PEG_MOVE_TAKE_BACK:
      return hunch_describe_row_pins (n_turns, move->pins);
    default:
      return NULL;
    }
}

void
hunch_mastermind_describe_move (HunchGame *game,
                                gconstpointer move,
                                guint amount,
                                HunchPassage *passage)
{
  passage->spoken = hunch_describe_peg_move (HUNCH_MASTERMIND_GAME (game), move);
}
