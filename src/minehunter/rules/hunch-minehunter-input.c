/* Turns what the player does into the moves of a HunchMinehunterGame, and holds it back for the
 * moment that a field without guesses takes to make. */

#include "minehunter/rules/hunch-minehunter-game-private.h"

/* Which move an input makes depends on the board, so the input is kept and not the move. */
typedef struct Input Input;
struct Input
{
  HunchMineResult (*carry_out) (HunchMinehunterGame *self, const Input *input);
  guint cell;
  guint from_cell;
  HunchMouseRequest request;
};

static gboolean
is_in_play (HunchMinehunterGame *self)
{
  return !hunch_game_is_over (HUNCH_GAME (self)) && !hunch_game_get_paused (HUNCH_GAME (self));
}

static gboolean
is_cell (HunchMinehunterGame *self, guint cell)
{
  return cell < hunch_field_size_count_cells (&self->board.settings.size);
}

static HunchMineResult
report (HunchMinehunterGame *self, HunchMineResult result)
{
  if (result != HUNCH_MINE_DONE)
    hunch_game_refuse (HUNCH_GAME (self), result);

  return result;
}

static HunchMineResult
submit (HunchMinehunterGame *self, Input input)
{
  if (!is_in_play (self))
    return report (self, HUNCH_MINE_NOT_IN_PLAY);
  if (self->deferred == NULL)
    return report (self, input.carry_out (self, &input));

  g_array_append_val (self->deferred, input);
  return HUNCH_MINE_DONE;
}

void
hunch_minehunter_game_stop_preparing (HunchMinehunterGame *self)
{
  if (self->deferred == NULL)
    return;

  g_clear_pointer (&self->deferred, g_array_unref);
  g_object_notify (G_OBJECT (self), "preparing");
}

HunchFieldOrder
hunch_minehunter_game_order_field (HunchMinehunterGame *self)
{
  return (HunchFieldOrder){
    .size = self->board.settings.size,
    .first_cell = self->opening.cell,
    .random = hunch_random_from_seed (hunch_random_next (&self->random)),
  };
}

void
hunch_minehunter_game_supply_field (HunchMinehunterGame *self,
                                    HunchField *field,
                                    const GError *error)
{
  g_autoptr (GArray) deferred = NULL;
  gboolean paused = hunch_game_get_paused (HUNCH_GAME (self));

  g_return_if_fail (self->deferred != NULL);

  deferred = g_array_ref (self->deferred);
  hunch_minehunter_game_stop_preparing (self);
  if (field == NULL)
    {
      g_signal_emit_by_name (self, "no-field", error->message);
      return;
    }

  /* All of this was asked for before any pause began. */
  hunch_game_set_paused (HUNCH_GAME (self), FALSE);
  self->board.field = hunch_field_ref (field);
  hunch_minehunter_game_play (self, self->opening);
  for (guint i = 0; i < deferred->len; i++)
    submit (self, g_array_index (deferred, Input, i));
  hunch_game_set_paused (HUNCH_GAME (self), paused);
}

static void
prepare_field (HunchMinehunterGame *self, HunchMineMove opening)
{
  self->opening = opening;
  self->deferred = g_array_new (FALSE, FALSE, sizeof (Input));
  g_object_notify (G_OBJECT (self), "preparing");
}

static HunchMineResult
play (HunchMinehunterGame *self, HunchMineMoveKind kind, guint cell)
{
  HunchMineMove move = { kind, cell };

  if (hunch_minehunter_board_check (&self->board, move) == HUNCH_MINE_DONE &&
      !hunch_game_propose (HUNCH_GAME (self), &move))
    return HUNCH_MINE_INVALID;

  if (self->board.settings.no_guess && self->board.field == NULL &&
      hunch_mine_move_needs_field (move) &&
      hunch_minehunter_board_check (&self->board, move) == HUNCH_MINE_DONE)
    {
      prepare_field (self, move);
      return HUNCH_MINE_DONE;
    }

  return hunch_minehunter_game_play (self, move);
}

void
hunch_minehunter_game_allow_guessing (HunchMinehunterGame *self)
{
  g_return_if_fail (self->board.field == NULL && self->deferred == NULL);
  g_return_if_fail (self->opening.cell != HUNCH_NO_CELL);

  self->board.settings.no_guess = FALSE;
  report (self, hunch_minehunter_game_play (self, self->opening));
}

HunchMineResult
hunch_minehunter_game_walk_to (HunchMinehunterGame *self, guint cell)
{
  g_return_val_if_fail (is_cell (self, cell), HUNCH_MINE_INVALID);

  if (cell == self->hunter && is_in_play (self))
    return HUNCH_MINE_DONE;

  return report (self,
                 hunch_minehunter_game_play (self, (HunchMineMove){ HUNCH_MINE_MOVE_WALK, cell }));
}

HunchMineResult
hunch_minehunter_game_walk (HunchMinehunterGame *self, int dx, int dy)
{
  const HunchFieldSize *size = &self->board.settings.size;
  int x = CLAMP ((int) (self->hunter % size->width) + dx, 0, (int) size->width - 1);
  int y = CLAMP ((int) (self->hunter / size->width) + dy, 0, (int) size->height - 1);
  guint cell = y * size->width + x;

  if (cell == self->hunter && is_in_play (self))
    return report (self, HUNCH_MINE_AT_EDGE);
  if (dy < 0 && hunch_field_get_ground (self->board.field, cell) == HUNCH_GROUND_CLIFF &&
      is_in_play (self))
    return report (self, HUNCH_MINE_TOO_STEEP);

  return hunch_minehunter_game_walk_to (self, cell);
}

static HunchMineResult
reveal (HunchMinehunterGame *self, const Input *input)
{
  gboolean chords = hunch_minehunter_game_get_rules (self)->chords &&
                    self->board.cells[input->cell].state == HUNCH_CELL_REVEALED;

  self->mouse.clicks.chords += chords;
  self->mouse.clicks.left += !chords;
  return play (self, chords ? HUNCH_MINE_MOVE_CHORD : HUNCH_MINE_MOVE_REVEAL, input->cell);
}

HunchMineResult
hunch_minehunter_game_reveal (HunchMinehunterGame *self, guint cell)
{
  g_return_val_if_fail (is_cell (self, cell), HUNCH_MINE_INVALID);

  return submit (self, (Input){ .carry_out = reveal, .cell = cell });
}

HunchMineResult
hunch_minehunter_game_click (HunchMinehunterGame *self, guint cell)
{
  gboolean reveals = cell == self->hunter || hunch_minehunter_game_get_rules (self)->classic_input;
  HunchMineResult result = hunch_minehunter_game_walk_to (self, cell);

  if (result != HUNCH_MINE_DONE)
    return result;
  if (self->flag_in_hand && self->board.cells[cell].state != HUNCH_CELL_REVEALED)
    return hunch_minehunter_game_toggle_flag (self, cell);

  return reveals ? hunch_minehunter_game_reveal (self, cell) : result;
}

void
hunch_minehunter_game_set_flag_in_hand (HunchMinehunterGame *self, gboolean in_hand)
{
  self->flag_in_hand = in_hand;
  g_object_notify (G_OBJECT (self), "flag-in-hand");
}

gboolean
hunch_minehunter_game_get_flag_in_hand (HunchMinehunterGame *self)
{
  return self->flag_in_hand;
}

static HunchMineResult
change_mark (HunchMinehunterGame *self, const Input *input)
{
  HunchMineMove question = { HUNCH_MINE_MOVE_QUESTION, input->cell };

  switch (self->board.cells[input->cell].state)
    {
    case HUNCH_CELL_FLAGGED:
      if (hunch_minehunter_board_check (&self->board, question) == HUNCH_MINE_DONE)
        return play (self, HUNCH_MINE_MOVE_QUESTION, input->cell);
      return play (self, HUNCH_MINE_MOVE_CLEAR, input->cell);
    case HUNCH_CELL_QUESTIONED:
      return play (self, HUNCH_MINE_MOVE_CLEAR, input->cell);
    default:
      return play (self, HUNCH_MINE_MOVE_FLAG, input->cell);
    }
}

static HunchMineResult
toggle_flag (HunchMinehunterGame *self, const Input *input)
{
  self->mouse.clicks.right++;
  return change_mark (self, input);
}

HunchMineResult
hunch_minehunter_game_toggle_flag (HunchMinehunterGame *self, guint cell)
{
  g_return_val_if_fail (is_cell (self, cell), HUNCH_MINE_INVALID);

  return submit (self, (Input){ .carry_out = toggle_flag, .cell = cell });
}

/* A practised hand makes idle clicks all the time, and wants to hear of none of them. */
static HunchMineResult
grant_request (HunchMinehunterGame *self, const Input *input)
{
  if (input->request == HUNCH_MOUSE_ASKS_FLAG)
    change_mark (self, input);
  else
    play (self,
          input->request == HUNCH_MOUSE_ASKS_OPEN ? HUNCH_MINE_MOVE_REVEAL : HUNCH_MINE_MOVE_CHORD,
          input->cell);

  return HUNCH_MINE_DONE;
}

void
hunch_minehunter_game_use_mouse (HunchMinehunterGame *self, HunchMouseEvent event, guint cell)
{
  guint pressed[HUNCH_MAX_NEIGHBORS + 1];
  guint n_were_pressed = hunch_minehunter_game_list_pressed (self, pressed);
  HunchMouseRequest request;

  g_return_if_fail (hunch_minehunter_game_get_rules (self)->classic_input);
  g_return_if_fail (cell == HUNCH_NO_CELL || is_cell (self, cell));

  request = hunch_classic_mouse_feed (
      &self->mouse, is_in_play (self) ? event : HUNCH_MOUSE_CANCEL, cell,
      cell != HUNCH_NO_CELL && self->board.cells[cell].state != HUNCH_CELL_REVEALED);
  if (request != HUNCH_MOUSE_ASKS_NOTHING)
    submit (self, (Input){ .carry_out = grant_request, .cell = cell, .request = request });

  if (n_were_pressed > 0 || hunch_minehunter_game_list_pressed (self, pressed) > 0)
    g_signal_emit_by_name (self, "pressed");
}

guint
hunch_minehunter_game_list_pressed (HunchMinehunterGame *self, guint cells[HUNCH_MAX_NEIGHBORS + 1])
{
  guint n_held = hunch_classic_mouse_list_held (&self->mouse, &self->board.settings.size, cells);
  guint n_pressed = 0;

  for (guint i = 0; i < n_held && is_in_play (self); i++)
    if (self->board.cells[cells[i]].state == HUNCH_CELL_COVERED ||
        self->board.cells[cells[i]].state == HUNCH_CELL_QUESTIONED)
      cells[n_pressed++] = cells[i];

  return n_pressed;
}

HunchClickCounts
hunch_minehunter_game_get_clicks (HunchMinehunterGame *self)
{
  return self->mouse.clicks;
}

void
hunch_minehunter_game_restore_clicks (HunchMinehunterGame *self, HunchClickCounts clicks)
{
  self->mouse.clicks = clicks;
}

static HunchMineResult
move_flag (HunchMinehunterGame *self, const Input *input)
{
  const HunchBoardCell *cells = self->board.cells;

  /* The far end is checked first, so that a refused flag stays where it was. */
  if (input->cell != HUNCH_NO_CELL &&
      hunch_field_get_ground (self->board.field, input->cell) == HUNCH_GROUND_GAP)
    return HUNCH_MINE_AT_EDGE;
  if (input->cell != HUNCH_NO_CELL && cells[input->cell].state == HUNCH_CELL_REVEALED)
    return HUNCH_MINE_REVEALED_TAKES_NO_FLAG;
  if (input->cell != HUNCH_NO_CELL && cells[input->cell].state == HUNCH_CELL_FLAGGED)
    return HUNCH_MINE_INVALID;

  self->mouse.clicks.right++;
  if (input->from_cell != HUNCH_NO_CELL)
    {
      if (cells[input->from_cell].state != HUNCH_CELL_FLAGGED)
        return HUNCH_MINE_INVALID;
      play (self, HUNCH_MINE_MOVE_CLEAR, input->from_cell);
    }

  return input->cell == HUNCH_NO_CELL ? HUNCH_MINE_DONE
                                      : play (self, HUNCH_MINE_MOVE_FLAG, input->cell);
}

HunchMineResult
hunch_minehunter_game_move_flag (HunchMinehunterGame *self, guint from, guint to)
{
  g_return_val_if_fail (from == HUNCH_NO_CELL || is_cell (self, from), HUNCH_MINE_INVALID);
  g_return_val_if_fail (to == HUNCH_NO_CELL || is_cell (self, to), HUNCH_MINE_INVALID);

  return submit (self, (Input){ .carry_out = move_flag, .cell = to, .from_cell = from });
}

HunchMineResult
hunch_minehunter_game_check_hint (HunchMinehunterGame *self)
{
  return is_in_play (self) ? self->hint_check : HUNCH_MINE_NOT_IN_PLAY;
}

static HunchMineResult
hint (HunchMinehunterGame *self, const Input *input)
{
  HunchMineResult result = hunch_minehunter_game_check_hint (self);

  if (result != HUNCH_MINE_DONE)
    return result;

  return play (self, HUNCH_MINE_MOVE_HINT,
               hunch_minehunter_board_pick_hint (&self->board, &self->random));
}

HunchMineResult
hunch_minehunter_game_hint (HunchMinehunterGame *self)
{
  return submit (self, (Input){ .carry_out = hint });
}
