/* The cells of a game of Minehunter, and what each move does to them. */

#pragma once

#include "minehunter/rules/hunch-minehunter-settings.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_MINE_MOVE_REVEAL,
  /* The first cell of a puzzle or a retry, or an open one of a level, revealed before the player
     moves. */
  HUNCH_MINE_MOVE_GIVEN,
  HUNCH_MINE_MOVE_CHORD,
  HUNCH_MINE_MOVE_HINT,
  HUNCH_MINE_MOVE_FLAG,
  HUNCH_MINE_MOVE_QUESTION,
  /* Takes a flag or a question mark away. */
  HUNCH_MINE_MOVE_CLEAR,
  /* Its cell means nothing, and is 0. */
  HUNCH_MINE_MOVE_GIVE_UP,
  /* The hunter goes to the cell, which stays as it is. */
  HUNCH_MINE_MOVE_WALK,
} HunchMineMoveKind;

typedef struct
{
  HunchMineMoveKind kind;
  guint cell;
} HunchMineMove;

typedef enum
{
  HUNCH_MINE_DONE,
  /* The game is over or paused. */
  HUNCH_MINE_NOT_IN_PLAY,
  HUNCH_MINE_AT_EDGE,
  /* A cliff without a ladder. */
  HUNCH_MINE_TOO_STEEP,
  HUNCH_MINE_ALREADY_REVEALED,
  HUNCH_MINE_CELL_FLAGGED,
  HUNCH_MINE_REVEALED_TAKES_NO_FLAG,
  HUNCH_MINE_NO_FLAGS_LEFT,
  /* The flags around a number are more or fewer than it says. */
  HUNCH_MINE_CHORD_UNSATISFIED,
  HUNCH_MINE_HINT_TOO_DEAR,
  HUNCH_MINE_NO_CELL_TO_HINT,
  /* A move that changes nothing, that was held back, or that no input produces. */
  HUNCH_MINE_INVALID,
} HunchMineResult;

typedef enum
{
  HUNCH_CELL_COVERED,
  HUNCH_CELL_FLAGGED,
  HUNCH_CELL_QUESTIONED,
  HUNCH_CELL_REVEALED,
  /* The rest are seen only when the game is over. */
  HUNCH_CELL_EXPLODED,
  HUNCH_CELL_MINE,
  HUNCH_CELL_WRONG_FLAG,
} HunchCellState;

typedef struct
{
  /* A HunchCellState, up to HUNCH_CELL_EXPLODED. */
  guint8 state;
  guint8 hinted;
} HunchBoardCell;

typedef struct
{
  HunchMinehunterSettings settings;
  /* NULL until the mines are laid. */
  HunchField *field;
  HunchBoardCell *cells;
  guint n_revealed;
  guint n_flags;
  /* How often the last flag has been planted without winning. */
  guint n_failed_tries;
  guint score;
  gboolean lost;
} HunchMinehunterBoard;

void hunch_minehunter_board_init (HunchMinehunterBoard *self,
                                  const HunchMinehunterSettings *settings);
void hunch_minehunter_board_clear (HunchMinehunterBoard *self);

/* Whether the move cannot be made before the mines are laid. */
gboolean hunch_mine_move_needs_field (HunchMineMove move);

HunchMineResult hunch_minehunter_board_check (const HunchMinehunterBoard *self, HunchMineMove move);
/* The move must have passed the check, and have its field. */
void hunch_minehunter_board_apply (HunchMinehunterBoard *self, HunchMineMove move);

HunchMineResult hunch_minehunter_board_check_hint (const HunchMinehunterBoard *self);
/* A random cell that a hint may uncover; the check must have passed. */
guint hunch_minehunter_board_pick_hint (const HunchMinehunterBoard *self, HunchRandom *random);

/* The safe cells that are still covered. */
guint hunch_minehunter_board_count_safe_left (const HunchMinehunterBoard *self);
gboolean hunch_minehunter_board_is_won (const HunchMinehunterBoard *self);

G_END_DECLS
