/* A game of Mastermind: its settings, its secret, the turns taken and the row being built. */

#pragma once

#include "core/hunch-game.h"
#include "mastermind/rules/hunch-code-notes.h"
#include "mastermind/rules/hunch-mastermind-settings.h"
#include "mastermind/rules/hunch-peg-move.h"

G_BEGIN_DECLS

/* Where a dragged peg comes from or goes to, if that is not a row: the palette, or the table. */
#define HUNCH_NO_ROW G_MAXUINT

/* What the game is waiting for. */
typedef enum
{
  HUNCH_PHASE_GUESSING,
  /* These three are for a player who hides the code, which is then the row being built. */
  HUNCH_PHASE_THINKING,
  HUNCH_PHASE_ANSWERING,
  /* No code fits the pins. */
  HUNCH_PHASE_CONTRADICTED,
  HUNCH_PHASE_OVER,
} HunchPhase;

/* What a click on a peg does. */
typedef enum
{
  HUNCH_PEG_TOOL_PLACE,
  HUNCH_PEG_TOOL_HOLD,
  HUNCH_PEG_TOOL_CROSS,
} HunchPegTool;

/* What the player has set down but not submitted. */
typedef struct
{
  HunchCode row;
  /* The hole that the red dot points at. */
  guint dot;
  /* A bit for each hole whose peg is carried into the next row. */
  guint held;
  HunchCodeNotes notes;
  /* The answer being set, by a player who hides the code. */
  HunchPins pins;
} HunchDraft;

/* All that a solver is given, as a plain value for another thread. The secret is no part of it. */
typedef struct
{
  HunchMastermindSettings settings;
  HunchTurn turns[HUNCH_MAX_TRIES];
  guint n_turns;
  /* The first turns were a puzzle's, and not the player's. */
  guint n_given;
} HunchTurnHistory;

/* Properties, read-only: n-turns, phase, selected-color.
 *
 * "played" comes with a HunchPegMove, and "refused" with a HunchPegResult. */
#define HUNCH_TYPE_MASTERMIND_GAME (hunch_mastermind_game_get_type ())
G_DECLARE_FINAL_TYPE (HunchMastermindGame, hunch_mastermind_game, HUNCH, MASTERMIND_GAME, HunchGame)

/* @secret is NULL exactly when the player hides the code. */
HunchMastermindGame *hunch_mastermind_game_new (const HunchMastermindSettings *settings,
                                                const HunchCode *secret);
HunchMastermindGame *hunch_mastermind_game_new_random (const HunchMastermindSettings *settings,
                                                       guint64 seed);

/* Takes one turn, as live play, resume and review all do. The pins are read only when the player
 * hides the code; otherwise they come from the secret. */
HunchPegResult hunch_mastermind_game_play (HunchMastermindGame *self, const HunchTurn *turn);
/* Makes the first @n_given turns, which must have been taken, the rows of a puzzle. */
void hunch_mastermind_game_set_n_given (HunchMastermindGame *self, guint n_given);
guint hunch_mastermind_game_get_n_given (HunchMastermindGame *self);

const HunchMastermindSettings *hunch_mastermind_game_get_settings (HunchMastermindGame *self);
HunchPhase hunch_mastermind_game_get_phase (HunchMastermindGame *self);
const HunchTurn *hunch_mastermind_game_get_turns (HunchMastermindGame *self, guint *n_turns);
HunchTurnHistory *hunch_mastermind_game_dup_history (HunchMastermindGame *self);
/* Also the index of the active row. */
guint hunch_mastermind_game_get_n_turns (HunchMastermindGame *self);
const HunchDraft *hunch_mastermind_game_get_draft (HunchMastermindGame *self);
/* What lies in the answer area, or NULL while that is covered. */
const HunchCode *hunch_mastermind_game_get_answer (HunchMastermindGame *self);
gboolean hunch_mastermind_game_get_gave_up (HunchMastermindGame *self);

/* To one that would have earned the same pins so far. */
void hunch_mastermind_game_change_secret (HunchMastermindGame *self, const HunchCode *secret);

/* For records and reviews, not for views. The secret is NULL when the player hides the code. */
const HunchCode *hunch_mastermind_game_get_secret (HunchMastermindGame *self);
/* After a replay. FALSE if the draft does not fit the game. */
gboolean hunch_mastermind_game_restore_draft (HunchMastermindGame *self, const HunchDraft *draft);

/* Whether the draft can be changed now. */
gboolean hunch_mastermind_game_can_edit (HunchMastermindGame *self);
/* Every change to the draft ends here. One that changes its row is an undo step. */
HunchPegResult
hunch_mastermind_game_edit (HunchMastermindGame *self, const HunchDraft *draft, HunchPegMove move);
/* Tells the listeners, and returns @result. */
HunchPegResult hunch_mastermind_game_refuse (HunchMastermindGame *self, HunchPegResult result);

/* Building a row. HUNCH_COLOR_NONE empties a hole. */

/* Placing a peg in the row above a full active row submits that one first. */
HunchPegResult
hunch_mastermind_game_place (HunchMastermindGame *self, guint row, guint hole, HunchColor color);
/* Uses what is in hand on a hole. With nothing in hand it points the dot there. */
HunchPegResult hunch_mastermind_game_click_hole (HunchMastermindGame *self, guint row, guint hole);
/* Selects a colour of the palette, or crosses it out if that tool is in hand. */
HunchPegResult hunch_mastermind_game_click_color (HunchMastermindGame *self, HunchColor color);
HunchPegResult hunch_mastermind_game_lift (HunchMastermindGame *self, HunchColor color);
/* A dragged peg. From the active row it swaps with another, or is removed when dropped off the
 * row; from anywhere else it is copied. */
HunchPegResult hunch_mastermind_game_drop (HunchMastermindGame *self,
                                           HunchColor color,
                                           guint from_row,
                                           guint from_hole,
                                           guint row,
                                           guint hole);
/* Places at the dot, which moves on; or crosses the colour out, if that tool is in hand. */
HunchPegResult hunch_mastermind_game_type (HunchMastermindGame *self, HunchColor color);
/* Gives the hole at the dot the next or the previous colour. The dot stays. */
HunchPegResult hunch_mastermind_game_roll_peg (HunchMastermindGame *self, gboolean forward);
/* Empties the nearest filled hole behind the dot, which moves there. */
HunchPegResult hunch_mastermind_game_backspace (HunchMastermindGame *self);
HunchPegResult hunch_mastermind_game_swap (HunchMastermindGame *self, guint hole, guint other);
HunchPegResult hunch_mastermind_game_fill (HunchMastermindGame *self, const HunchCode *code);
HunchPegResult hunch_mastermind_game_fill_empty_holes (HunchMastermindGame *self, HunchColor color);
HunchPegResult hunch_mastermind_game_repeat_guess (HunchMastermindGame *self);
HunchPegResult hunch_mastermind_game_point_dot (HunchMastermindGame *self, guint hole);
/* The dot wraps around the ends of the row. */
HunchPegResult hunch_mastermind_game_move_dot (HunchMastermindGame *self, int by);
HunchPegResult hunch_mastermind_game_toggle_hold (HunchMastermindGame *self, guint hole);
HunchPegResult hunch_mastermind_game_toggle_cross (HunchMastermindGame *self, HunchColor color);
/* Goes on to the next of no mark, NO and YES. @peg may be HUNCH_ANY_PEG. */
HunchPegResult
hunch_mastermind_game_cycle_note (HunchMastermindGame *self, guint peg, HunchColor color);
/* For the coach, whose marks are no move of the player's. */
void hunch_mastermind_game_set_notes (HunchMastermindGame *self, const HunchCodeNotes *notes);
HunchPegResult hunch_mastermind_game_undo (HunchMastermindGame *self);
HunchPegResult hunch_mastermind_game_redo (HunchMastermindGame *self);
gboolean hunch_mastermind_game_can_undo (HunchMastermindGame *self);
gboolean hunch_mastermind_game_can_redo (HunchMastermindGame *self);
HunchColor hunch_mastermind_game_get_selected_color (HunchMastermindGame *self);
void hunch_mastermind_game_select_color (HunchMastermindGame *self, HunchColor color);
/* The colour that was last selected or placed, or HUNCH_COLOR_NONE. */
HunchColor hunch_mastermind_game_get_last_color (HunchMastermindGame *self);
HunchPegTool hunch_mastermind_game_get_tool (HunchMastermindGame *self);
/* Selecting a colour, crossing one out and ending the turn all put the tool down again. */
void hunch_mastermind_game_take_tool (HunchMastermindGame *self, HunchPegTool tool);

/* Submits the row, or the pins of a player who hides the code. Unlike _play(), it holds a repeated
 * guess back once, and checks the pins against a code that the player has set. */
HunchPegResult hunch_mastermind_game_submit (HunchMastermindGame *self);

/* When the player hides the code. The computer wins by earning only black pins. */

/* The codebreaker's move, while the game is thinking. A pause does not hold it back. */
void hunch_mastermind_game_ask (HunchMastermindGame *self, const HunchCode *guess);
/* The guess that waits for its pins, or NULL. */
const HunchCode *hunch_mastermind_game_get_question (HunchMastermindGame *self);
HunchPegResult hunch_mastermind_game_set_pins (HunchMastermindGame *self, HunchPins pins);
/* Reopens the last answer, with the pins that it was given. */
HunchPegResult hunch_mastermind_game_take_back (HunchMastermindGame *self);
/* Once the player has set the code: whether the turn was scored
 * wrongly, and if so the pins that it should have had. */
gboolean
hunch_mastermind_game_get_correction (HunchMastermindGame *self, guint turn, HunchPins *pins);
/* Whether the pins that were just refused, or that contradict each other, suit the other rule. */
gboolean hunch_mastermind_game_suits_other_rule (HunchMastermindGame *self);
/* Goes on under the other rule, with those pins. */
HunchPegResult hunch_mastermind_game_switch_rule (HunchMastermindGame *self);

G_END_DECLS
