/* A game of Minehunter, in either style: its settings, its field and the moves made on it. */

#pragma once

#include "core/hunch-game.h"
#include "minehunter/rules/hunch-classic-mouse.h"
#include "minehunter/rules/hunch-minehunter-board.h"
#include "minehunter/rules/hunch-position.h"
#include "minehunter/rules/hunch-sight.h"

G_BEGIN_DECLS

/* What is left to do. */
typedef enum
{
  /* The game is over. */
  HUNCH_MINE_TASK_NONE,
  HUNCH_MINE_TASK_START,
  HUNCH_MINE_TASK_CLEAR,
  HUNCH_MINE_TASK_FLAG,
  /* Every safe cell is open, so each of the others has a mine. */
  HUNCH_MINE_TASK_FLAG_THE_REST,
  /* No flag is left, and not all are on mines. */
  HUNCH_MINE_TASK_MEND_FLAGS,
} HunchMineTask;

/* What a field without guesses is wanted for. */
typedef struct
{
  HunchFieldSize size;
  guint first_cell;
  HunchRandom random;
} HunchFieldOrder;

/* Properties, read-only: score, flags-left, safe-left, flag-in-hand, hunter, preparing, hint-check
 * (a HunchMineResult).
 *
 * "played" comes with a HunchMineMove and the number of cells that it uncovered, and "refused"
 * with a HunchMineResult. "proposed" comes with a HunchMineMove that is not a walk. More signals:
 *   pressed   other cells may look pressed
 *   no-field (const char *reason)   no field without guesses could be made, and nothing was
 *       uncovered; the player may try again, or allow guessing
 */
#define HUNCH_TYPE_MINEHUNTER_GAME (hunch_minehunter_game_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterGame, hunch_minehunter_game, HUNCH, MINEHUNTER_GAME, HunchGame)

/* @seed decides the mines, which are laid as the first cell is uncovered, and the hints. */
HunchMinehunterGame *hunch_minehunter_game_new (const HunchMinehunterSettings *settings,
                                                guint64 seed);
/* A game on a known field, with no move made: the start of a replay. */
HunchMinehunterGame *hunch_minehunter_game_new_on_field (const HunchMinehunterSettings *settings,
                                                         HunchField *field);
/* A game on a known field, with the hunter on @first_cell, which is safe and revealed. */
HunchMinehunterGame *hunch_minehunter_game_new_puzzle (const HunchMinehunterSettings *settings,
                                                       HunchField *field,
                                                       guint first_cell);
/* A finished game with no moves, only to be looked at. It shows every mine, of which there may be
 * none. The safe cells of @dug, which may be NULL, are revealed, and so is @marked, as by a hint.
 */
HunchMinehunterGame *
hunch_minehunter_game_new_exhibit (HunchField *field, const HunchPosition *dug, guint marked);

/* Retries that follow a loss, which stands. Each is NULL if there is none to be had. */
HunchMinehunterGame *hunch_minehunter_game_new_retry (HunchMinehunterGame *lost);
HunchMinehunterGame *hunch_minehunter_game_new_taken_back (HunchMinehunterGame *lost);
gboolean hunch_minehunter_game_can_take_back (HunchMinehunterGame *self);

/* Makes one move, as live play, resume and review all do. In a Hunt only a walk moves the hunter.
 */
HunchMineResult hunch_minehunter_game_play (HunchMinehunterGame *self, HunchMineMove move);

/* What the player can do. While a field without guesses is being made ("preparing"), these are
 * kept and carried out afterwards. */
HunchMineResult hunch_minehunter_game_walk (HunchMinehunterGame *self, int dx, int dy);
HunchMineResult hunch_minehunter_game_walk_to (HunchMinehunterGame *self, guint cell);
/* Reveals a covered cell, and chords on a revealed one where the style allows. */
HunchMineResult hunch_minehunter_game_reveal (HunchMinehunterGame *self, guint cell);
/* Walks to the cell. With the flag in hand, flags it if it is covered; otherwise reveals it if the
 * style says so or the hunter was already there. */
HunchMineResult hunch_minehunter_game_click (HunchMinehunterGame *self, guint cell);
void hunch_minehunter_game_set_flag_in_hand (HunchMinehunterGame *self, gboolean in_hand);
gboolean hunch_minehunter_game_get_flag_in_hand (HunchMinehunterGame *self);
/* Goes round from flag to question mark, if those are on, to nothing. */
HunchMineResult hunch_minehunter_game_toggle_flag (HunchMinehunterGame *self, guint cell);
/* For a style with classic input. @cell is under the pointer at this event, or is HUNCH_NO_CELL.
 * A click that can do nothing is counted, and not refused. */
void hunch_minehunter_game_use_mouse (HunchMinehunterGame *self, HunchMouseEvent event, guint cell);
/* A dragged flag. Either end may be HUNCH_NO_CELL, for the flag counter. */
HunchMineResult hunch_minehunter_game_move_flag (HunchMinehunterGame *self, guint from, guint to);
HunchMineResult hunch_minehunter_game_hint (HunchMinehunterGame *self);
/* While "preparing": what the game waits for, and the answer, which is a field or why there is
 * none. */
HunchFieldOrder hunch_minehunter_game_order_field (HunchMinehunterGame *self);
void hunch_minehunter_game_supply_field (HunchMinehunterGame *self,
                                         HunchField *field,
                                         const GError *error);
/* After "no-field": makes this an ordinary game, and uncovers the cell that was asked for. */
void hunch_minehunter_game_allow_guessing (HunchMinehunterGame *self);

/* HUNCH_MINE_DONE if a hint can be had, otherwise why not. */
HunchMineResult hunch_minehunter_game_check_hint (HunchMinehunterGame *self);

const HunchMinehunterSettings *hunch_minehunter_game_get_settings (HunchMinehunterGame *self);
const HunchStyleRules *hunch_minehunter_game_get_rules (HunchMinehunterGame *self);
/* NULL unless the field is a designed one. */
const HunchTerrain *hunch_minehunter_game_get_terrain (HunchMinehunterGame *self);
HunchCellView hunch_minehunter_game_get_cell (HunchMinehunterGame *self, guint cell);
guint hunch_minehunter_game_get_score (HunchMinehunterGame *self);
/* Below zero where there are more flags than mines. */
int hunch_minehunter_game_get_flags_left (HunchMinehunterGame *self);
guint hunch_minehunter_game_get_safe_left (HunchMinehunterGame *self);
HunchMineTask hunch_minehunter_game_get_task (HunchMinehunterGame *self);
/* A key or a tap counts as the click that it stands for. */
HunchClickCounts hunch_minehunter_game_get_clicks (HunchMinehunterGame *self);
/* Lists the covered cells that the mouse holds down, and returns how many. */
guint hunch_minehunter_game_list_pressed (HunchMinehunterGame *self,
                                          guint cells[HUNCH_MAX_NEIGHBORS + 1]);
guint hunch_minehunter_game_get_n_revealed (HunchMinehunterGame *self);
guint hunch_minehunter_game_get_hunter (HunchMinehunterGame *self);
guint hunch_minehunter_game_get_steps (HunchMinehunterGame *self);
/* Whether the player has tried the last flag on cell after cell. Once is a mere mistake. */
gboolean hunch_minehunter_game_was_probed (HunchMinehunterGame *self);
gboolean hunch_minehunter_game_get_preparing (HunchMinehunterGame *self);

/* Every number uncovered so far, whether it shows or not: what the coach is given. */
HunchPosition *hunch_minehunter_game_dup_position (HunchMinehunterGame *self);

/* For records and reviews, not for views. The field is NULL, and the first cell HUNCH_NO_CELL,
 * until there is one; the first cell is always a safe one. */
HunchField *hunch_minehunter_game_get_field (HunchMinehunterGame *self);
guint hunch_minehunter_game_get_first_cell (HunchMinehunterGame *self);
const HunchMineMove *hunch_minehunter_game_get_moves (HunchMinehunterGame *self, guint *n_moves);
/* Puts the hunter in place where the moves lack his steps, as those of a version 1 save do. */
void hunch_minehunter_game_restore_hunter (HunchMinehunterGame *self, guint cell, guint steps);
void hunch_minehunter_game_restore_clicks (HunchMinehunterGame *self, HunchClickCounts clicks);

G_END_DECLS
