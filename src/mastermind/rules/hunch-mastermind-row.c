/* Building the active row of a HunchMastermindGame: pegs, the dot, holds, notes and undo. */

#include "mastermind/rules/hunch-mastermind-game-private.h"

static gboolean
can_edit (HunchMastermindGame *self)
{
  return hunch_mastermind_game_is_in_phase (self, HUNCH_PHASE_GUESSING) ||
         hunch_mastermind_game_is_in_phase (self, HUNCH_PHASE_CONTRADICTED);
}

static gboolean
fits_hole (HunchMastermindGame *self, HunchColor color)
{
  return color < self->settings.rules.n_colors || color == HUNCH_COLOR_NONE;
}

static HunchPegResult
check_hole (HunchMastermindGame *self, guint hole)
{
  if (!can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);

  if (hole >= self->settings.rules.n_pegs)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  return HUNCH_PEG_DONE;
}

static gboolean
is_next_row (HunchMastermindGame *self, guint row)
{
  return self->phase == HUNCH_PHASE_GUESSING && row == self->n_turns + 1 &&
         row < self->settings.n_tries;
}

/* The first hole after @hole that is not held, so that typing fills in around held pegs. */
static guint
next_free_hole (HunchMastermindGame *self, guint hole)
{
  guint n_pegs = self->settings.rules.n_pegs;

  for (guint step = 1; step <= n_pegs; step++)
    if (!(self->draft.held & 1U << (hole + step) % n_pegs))
      return (hole + step) % n_pegs;

  return hole + 1 < n_pegs ? hole + 1 : 0;
}

/* Every edit ends here. */
static HunchPegResult
set_row (HunchMastermindGame *self, const HunchCode *row, guint dot, HunchPegMove move)
{
  const HunchCodeRules *rules = &self->settings.rules;
  gboolean differs = !hunch_code_equal (rules, row, &self->draft.row);

  if (differs)
    {
      g_array_append_val (self->undo_stack, self->draft);
      g_array_set_size (self->redo_stack, 0);
    }

  self->draft.row = *row;
  self->draft.dot = dot;
  for (guint hole = 0; hole < rules->n_pegs; hole++)
    if (row->pegs[hole] == HUNCH_COLOR_NONE)
      self->draft.held &= ~(1U << hole);

  return hunch_mastermind_game_commit (self, move, differs);
}

static HunchPegResult
set_peg (HunchMastermindGame *self, guint hole, HunchColor color, guint dot)
{
  HunchPegMoveKind kind = color == HUNCH_COLOR_NONE ? HUNCH_PEG_MOVE_REMOVE : HUNCH_PEG_MOVE_PLACE;
  HunchCode row = self->draft.row;

  row.pegs[hole] = color;
  return set_row (self, &row, dot, (HunchPegMove){ kind, hole, color });
}

void
hunch_mastermind_game_begin_row (HunchMastermindGame *self)
{
  guint n_pegs = self->settings.rules.n_pegs;

  for (guint hole = 0; hole < HUNCH_MAX_PEGS; hole++)
    if (!(self->draft.held & 1U << hole))
      self->draft.row.pegs[hole] = HUNCH_COLOR_NONE;

  self->draft.dot = next_free_hole (self, n_pegs - 1);
  self->draft.pins = (HunchPins){ 0 };
  g_array_set_size (self->undo_stack, 0);
  g_array_set_size (self->redo_stack, 0);
}

const HunchDraft *
hunch_mastermind_game_get_draft (HunchMastermindGame *self)
{
  return &self->draft;
}

gboolean
hunch_mastermind_game_restore_draft (HunchMastermindGame *self, const HunchDraft *draft)
{
  const HunchCodeRules *rules = &self->settings.rules;
  guint filled = 0;

  for (guint hole = 0; hole < rules->n_pegs; hole++)
    {
      if (!fits_hole (self, draft->row.pegs[hole]))
        return FALSE;
      if (draft->row.pegs[hole] != HUNCH_COLOR_NONE)
        filled |= 1U << hole;
    }

  if (draft->dot >= rules->n_pegs || (draft->held & ~filled) != 0 ||
      !hunch_code_notes_are_valid (&draft->notes, rules) ||
      (guint) draft->pins.black + draft->pins.white > rules->n_pegs)
    return FALSE;

  self->draft = *draft;
  hunch_mastermind_game_commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_FILL },
                                filled != 0 && self->phase != HUNCH_PHASE_OVER);
  return TRUE;
}

HunchPegResult
hunch_mastermind_game_place (HunchMastermindGame *self, guint row, guint hole, HunchColor color)
{
  HunchPegResult result = check_hole (self, hole);

  if (result != HUNCH_PEG_DONE)
    return result;
  if (!fits_hole (self, color))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  if (is_next_row (self, row) && color != HUNCH_COLOR_NONE)
    {
      result = hunch_mastermind_game_submit (self);
      if (result != HUNCH_PEG_DONE || self->phase == HUNCH_PHASE_OVER)
        return result;
    }

  if (row != self->n_turns)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_THE_ACTIVE_ROW);

  return set_peg (self, hole, color,
                  color == HUNCH_COLOR_NONE ? hole : next_free_hole (self, hole));
}

HunchPegResult
hunch_mastermind_game_place_selected (HunchMastermindGame *self, guint row, guint hole)
{
  if (can_edit (self) && self->selected_color == HUNCH_COLOR_NONE)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NO_COLOR_SELECTED);

  return hunch_mastermind_game_place (self, row, hole, self->selected_color);
}

HunchPegResult
hunch_mastermind_game_drop (HunchMastermindGame *self,
                            HunchColor color,
                            guint from_row,
                            guint from_hole,
                            guint row,
                            guint hole)
{
  gboolean submits =
      is_next_row (self, row) && hunch_code_is_complete (&self->settings.rules, &self->draft.row);

  if (from_row != self->n_turns || submits)
    return hunch_mastermind_game_place (self, row, hole, color);
  if (row == from_row)
    return hunch_mastermind_game_swap (self, from_hole, hole);

  return hunch_mastermind_game_place (self, from_row, from_hole, HUNCH_COLOR_NONE);
}

HunchPegResult
hunch_mastermind_game_type (HunchMastermindGame *self, HunchColor color)
{
  if (!can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (!fits_hole (self, color))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  return set_peg (self, self->draft.dot, color, next_free_hole (self, self->draft.dot));
}

HunchPegResult
hunch_mastermind_game_backspace (HunchMastermindGame *self)
{
  guint n_pegs = self->settings.rules.n_pegs;

  if (!can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);

  for (guint step = 1; step <= n_pegs; step++)
    {
      guint hole = (self->draft.dot + n_pegs - step) % n_pegs;

      if (self->draft.row.pegs[hole] != HUNCH_COLOR_NONE && !(self->draft.held & 1U << hole))
        return set_peg (self, hole, HUNCH_COLOR_NONE, hole);
    }

  return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOTHING_TO_TAKE_BACK);
}

HunchPegResult
hunch_mastermind_game_swap (HunchMastermindGame *self, guint hole, guint other)
{
  HunchPegResult result = check_hole (self, MAX (hole, other));
  HunchCode row = self->draft.row;

  if (result != HUNCH_PEG_DONE)
    return result;

  row.pegs[hole] = self->draft.row.pegs[other];
  row.pegs[other] = self->draft.row.pegs[hole];
  return set_row (self, &row, self->draft.dot,
                  (HunchPegMove){ HUNCH_PEG_MOVE_SWAP, other, row.pegs[other] });
}

HunchPegResult
hunch_mastermind_game_fill (HunchMastermindGame *self, const HunchCode *code)
{
  if (!can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (!hunch_code_is_complete (&self->settings.rules, code))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  return set_row (self, code, self->draft.dot, (HunchPegMove){ HUNCH_PEG_MOVE_FILL });
}

HunchPegResult
hunch_mastermind_game_repeat_guess (HunchMastermindGame *self)
{
  if (!can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (self->n_turns == 0)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NO_EARLIER_GUESS);

  return hunch_mastermind_game_fill (self, &self->turns[self->n_turns - 1].guess);
}

HunchPegResult
hunch_mastermind_game_point_dot (HunchMastermindGame *self, guint hole)
{
  HunchPegResult result = check_hole (self, hole);

  if (result != HUNCH_PEG_DONE)
    return result;

  self->draft.dot = hole;
  return hunch_mastermind_game_commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_POINT_DOT, hole },
                                       FALSE);
}

HunchPegResult
hunch_mastermind_game_move_dot (HunchMastermindGame *self, int by)
{
  int n_pegs = (int) self->settings.rules.n_pegs;

  return hunch_mastermind_game_point_dot (self,
                                          ((int) self->draft.dot + by % n_pegs + n_pegs) % n_pegs);
}

HunchPegResult
hunch_mastermind_game_toggle_hold (HunchMastermindGame *self, guint hole)
{
  if (!hunch_mastermind_game_is_in_phase (self, HUNCH_PHASE_GUESSING))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (hole >= self->settings.rules.n_pegs)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);
  if (self->draft.row.pegs[hole] == HUNCH_COLOR_NONE)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_HOLE_EMPTY);

  self->draft.held ^= 1U << hole;
  return hunch_mastermind_game_commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_TOGGLE_HOLD, hole },
                                       FALSE);
}

HunchPegResult
hunch_mastermind_game_toggle_cross (HunchMastermindGame *self, HunchColor color)
{
  HunchCodeNotes *notes = &self->draft.notes;

  if (!can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (color >= self->settings.rules.n_colors)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  hunch_code_notes_set_mark (notes, &self->settings.rules, HUNCH_ANY_PEG, color,
                             hunch_code_notes_get_absent (notes) & 1U << color ? HUNCH_MARK_NONE
                                                                               : HUNCH_MARK_NO);
  return hunch_mastermind_game_commit (
      self, (HunchPegMove){ HUNCH_PEG_MOVE_TOGGLE_CROSS, .color = color }, FALSE);
}

HunchPegResult
hunch_mastermind_game_cycle_note (HunchMastermindGame *self, guint peg, HunchColor color)
{
  const HunchCodeRules *rules = &self->settings.rules;
  HunchMark mark;

  if (!hunch_mastermind_game_is_in_phase (self, HUNCH_PHASE_GUESSING))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if ((peg >= rules->n_pegs && peg != HUNCH_ANY_PEG) || color >= rules->n_colors)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  mark = hunch_code_notes_get_mark (&self->draft.notes, peg, color);
  hunch_code_notes_set_mark (&self->draft.notes, rules, peg, color,
                             mark == HUNCH_MARK_YES ? HUNCH_MARK_NONE : mark + 1);
  return hunch_mastermind_game_commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_NOTE, peg, color },
                                       FALSE);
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
  HunchCodeNotes notes = self->draft.notes;

  if (!can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (from->len == 0)
    return hunch_mastermind_game_refuse (self, if_empty);

  g_array_append_val (to, self->draft);
  self->draft = g_array_index (from, HunchDraft, from->len - 1);
  g_array_set_size (from, from->len - 1);

  /* Notes are no part of the row. */
  self->draft.notes = notes;
  return hunch_mastermind_game_commit (self, (HunchPegMove){ HUNCH_PEG_MOVE_UNDO_OR_REDO }, TRUE);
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
  return can_edit (self) && self->undo_stack->len > 0;
}

gboolean
hunch_mastermind_game_can_redo (HunchMastermindGame *self)
{
  return can_edit (self) && self->redo_stack->len > 0;
}
