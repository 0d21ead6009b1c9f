/* What a player of Mastermind can do, and why the rules may refuse. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_PEG_DONE,
  /* The game is over or paused, or this is not the player's part in it. */
  HUNCH_PEG_NOT_IN_PLAY,
  HUNCH_PEG_ROW_NOT_FULL,
  HUNCH_PEG_NOT_THE_ACTIVE_ROW,
  HUNCH_PEG_NO_COLOR_SELECTED,
  HUNCH_PEG_HOLE_EMPTY,
  HUNCH_PEG_NO_EARLIER_GUESS,
  HUNCH_PEG_NOTHING_TO_TAKE_BACK,
  HUNCH_PEG_NOTHING_TO_REDO,
  HUNCH_PEG_TOO_MANY_PINS,
  HUNCH_PEG_NO_EMPTY_HOLE,
  /* The same as an earlier guess. Submitting it again plays it. */
  HUNCH_PEG_REPEATED_GUESS,
  /* Not the pins that the player's code earns; the second would be right under the other rule. */
  HUNCH_PEG_WRONG_PINS,
  HUNCH_PEG_PINS_OF_OTHER_RULE,
  /* A hole or a colour that this game does not have. */
  HUNCH_PEG_INVALID,
} HunchPegResult;

/* What "played" tells of. Only turns are kept as the game's timed moves. */
typedef enum
{
  HUNCH_PEG_MOVE_PLACE,
  HUNCH_PEG_MOVE_REMOVE,
  HUNCH_PEG_MOVE_SWAP,
  /* Several pegs at once, by a hint, by repeating a guess or by filling the empty holes. */
  HUNCH_PEG_MOVE_FILL,
  HUNCH_PEG_MOVE_UNDO_OR_REDO,
  HUNCH_PEG_MOVE_POINT_DOT,
  HUNCH_PEG_MOVE_SELECT_COLOR,
  HUNCH_PEG_MOVE_TAKE_TOOL,
  /* A drag begins, which changes nothing yet. */
  HUNCH_PEG_MOVE_LIFT,
  HUNCH_PEG_MOVE_TOGGLE_HOLD,
  HUNCH_PEG_MOVE_TOGGLE_CROSS,
  /* A mark in the notes. Its hole may be HUNCH_ANY_PEG. */
  HUNCH_PEG_MOVE_NOTE,
  HUNCH_PEG_MOVE_TURN,
  /* These four are for a player who hides the code. The first is the codebreaker's. */
  HUNCH_PEG_MOVE_ASK,
  HUNCH_PEG_MOVE_SET_PINS,
  HUNCH_PEG_MOVE_TAKE_BACK,
  HUNCH_PEG_MOVE_SWITCH_RULE,
} HunchPegMoveKind;

typedef struct
{
  HunchPegMoveKind kind;
  /* Each is set where the kind has one. */
  guint hole;
  HunchColor color;
  HunchPins pins;
} HunchPegMove;

G_END_DECLS
