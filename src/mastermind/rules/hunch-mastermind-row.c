/* The ways to build a row. Each works out a new draft, and hands it to the game to check. */

#include "mastermind/rules/hunch-mastermind-game.h"

static const HunchCodeRules *
rules_of (HunchMastermindGame *self)
{
  return &hunch_mastermind_game_get_settings (self)->rules;
}

static HunchPegResult
check_hole (HunchMastermindGame *self, guint hole)
{
  if (!hunch_mastermind_game_can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (hole >= rules_of (self)->n_pegs)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  return HUNCH_PEG_DONE;
}

static gboolean
is_next_row (HunchMastermindGame *self, guint row)
{
  return hunch_mastermind_game_get_phase (self) == HUNCH_PHASE_GUESSING &&
         row == hunch_mastermind_game_get_n_turns (self) + 1 &&
         row < hunch_mastermind_game_get_settings (self)->n_tries;
}

static gboolean
is_held (const HunchDraft *draft, guint hole)
{
  return (draft->held & 1U << hole) != 0;
}

/* The first hole after @hole that is not held, so that typing fills in around held pegs. */
static guint
next_free_hole (HunchMastermindGame *self, guint hole)
{
  guint n_pegs = rules_of (self)->n_pegs;

  for (guint step = 1; step <= n_pegs; step++)
    if (!is_held (hunch_mastermind_game_get_draft (self), (hole + step) % n_pegs))
      return (hole + step) % n_pegs;

  return hole + 1 < n_pegs ? hole + 1 : 0;
}

/* A hold belongs to its peg, and ends when that is replaced. */
static void
put (HunchDraft *draft, guint hole, HunchColor color)
{
  if (color != draft->row.pegs[hole])
    draft->held &= ~(1U << hole);

  draft->row.pegs[hole] = color;
}

static HunchPegResult
set_peg (HunchMastermindGame *self, guint hole, HunchColor color, guint dot)
{
  HunchPegMoveKind kind = color == HUNCH_COLOR_NONE ? HUNCH_PEG_MOVE_REMOVE : HUNCH_PEG_MOVE_PLACE;
  HunchDraft draft = *hunch_mastermind_game_get_draft (self);

  if (color > HUNCH_COLOR_NONE)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  put (&draft, hole, color);
  draft.dot = dot;
  return hunch_mastermind_game_edit (self, &draft, (HunchPegMove){ kind, hole, color });
}

HunchPegResult
hunch_mastermind_game_place (HunchMastermindGame *self, guint row, guint hole, HunchColor color)
{
  HunchPegResult result = check_hole (self, hole);

  if (result != HUNCH_PEG_DONE)
    return result;
  if (color >= rules_of (self)->n_colors && color != HUNCH_COLOR_NONE)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  if (is_next_row (self, row) && color != HUNCH_COLOR_NONE)
    {
      result = hunch_mastermind_game_submit (self);
      if (result != HUNCH_PEG_DONE || hunch_game_is_over (HUNCH_GAME (self)))
        return result;
    }

  if (row != hunch_mastermind_game_get_n_turns (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_THE_ACTIVE_ROW);

  return set_peg (self, hole, color,
                  color == HUNCH_COLOR_NONE ? hole : next_free_hole (self, hole));
}

HunchPegResult
hunch_mastermind_game_click_hole (HunchMastermindGame *self, guint row, guint hole)
{
  HunchColor color = hunch_mastermind_game_get_selected_color (self);
  gboolean holds = hunch_mastermind_game_get_tool (self) == HUNCH_PEG_TOOL_HOLD;
  HunchPegResult result = check_hole (self, hole);

  if (result != HUNCH_PEG_DONE)
    return result;
  if (!holds && color != HUNCH_COLOR_NONE)
    return hunch_mastermind_game_place (self, row, hole, color);
  if (row != hunch_mastermind_game_get_n_turns (self))
    return hunch_mastermind_game_refuse (self, holds ? HUNCH_PEG_NOT_THE_ACTIVE_ROW
                                                     : HUNCH_PEG_NO_COLOR_SELECTED);
  if (holds)
    return hunch_mastermind_game_toggle_hold (self, hole);

  result = hunch_mastermind_game_point_dot (self, hole);
  if (hunch_mastermind_game_get_draft (self)->row.pegs[hole] == HUNCH_COLOR_NONE)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NO_COLOR_SELECTED);

  return result;
}

HunchPegResult
hunch_mastermind_game_click_color (HunchMastermindGame *self, HunchColor color)
{
  if (hunch_mastermind_game_get_tool (self) == HUNCH_PEG_TOOL_CROSS)
    return hunch_mastermind_game_toggle_cross (self, color);
  if (color >= rules_of (self)->n_colors)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  hunch_mastermind_game_select_color (self, color);
  return HUNCH_PEG_DONE;
}

HunchPegResult
hunch_mastermind_game_lift (HunchMastermindGame *self, HunchColor color)
{
  return hunch_mastermind_game_edit (self, hunch_mastermind_game_get_draft (self),
                                     (HunchPegMove){ HUNCH_PEG_MOVE_LIFT, .color = color });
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
      is_next_row (self, row) &&
      hunch_code_is_complete (rules_of (self), &hunch_mastermind_game_get_draft (self)->row);

  if (from_row != hunch_mastermind_game_get_n_turns (self) || submits)
    return hunch_mastermind_game_place (self, row, hole, color);
  if (row == from_row)
    return hunch_mastermind_game_swap (self, from_hole, hole);

  return hunch_mastermind_game_place (self, from_row, from_hole, HUNCH_COLOR_NONE);
}

HunchPegResult
hunch_mastermind_game_type (HunchMastermindGame *self, HunchColor color)
{
  guint dot = hunch_mastermind_game_get_draft (self)->dot;

  if (hunch_mastermind_game_get_tool (self) == HUNCH_PEG_TOOL_CROSS)
    return hunch_mastermind_game_toggle_cross (self, color);

  return set_peg (self, dot, color, next_free_hole (self, dot));
}

HunchPegResult
hunch_mastermind_game_roll_peg (HunchMastermindGame *self, gboolean forward)
{
  const HunchDraft *draft = hunch_mastermind_game_get_draft (self);
  HunchColor color = draft->row.pegs[draft->dot];
  HunchColor last = rules_of (self)->n_colors - 1;

  if (forward)
    color = color >= last ? 0 : color + 1;
  else
    color = color == 0 || color == HUNCH_COLOR_NONE ? last : color - 1;

  return set_peg (self, draft->dot, color, draft->dot);
}

HunchPegResult
hunch_mastermind_game_backspace (HunchMastermindGame *self)
{
  const HunchDraft *draft = hunch_mastermind_game_get_draft (self);
  guint n_pegs = rules_of (self)->n_pegs;

  if (!hunch_mastermind_game_can_edit (self))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);

  for (guint step = 1; step <= n_pegs; step++)
    {
      guint hole = (draft->dot + n_pegs - step) % n_pegs;

      if (draft->row.pegs[hole] != HUNCH_COLOR_NONE && !is_held (draft, hole))
        return set_peg (self, hole, HUNCH_COLOR_NONE, hole);
    }

  return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOTHING_TO_TAKE_BACK);
}

HunchPegResult
hunch_mastermind_game_swap (HunchMastermindGame *self, guint hole, guint other)
{
  const HunchDraft *before = hunch_mastermind_game_get_draft (self);
  HunchPegResult result = check_hole (self, MAX (hole, other));
  HunchDraft draft = *before;

  if (result != HUNCH_PEG_DONE)
    return result;

  draft.row.pegs[hole] = before->row.pegs[other];
  draft.row.pegs[other] = before->row.pegs[hole];
  if (is_held (before, hole) != is_held (before, other))
    draft.held ^= 1U << hole | 1U << other;
  return hunch_mastermind_game_edit (
      self, &draft, (HunchPegMove){ HUNCH_PEG_MOVE_SWAP, other, draft.row.pegs[other] });
}

HunchPegResult
hunch_mastermind_game_fill (HunchMastermindGame *self, const HunchCode *code)
{
  HunchDraft draft = *hunch_mastermind_game_get_draft (self);

  if (!hunch_code_is_complete (rules_of (self), code))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  for (guint hole = 0; hole < rules_of (self)->n_pegs; hole++)
    put (&draft, hole, code->pegs[hole]);
  return hunch_mastermind_game_edit (self, &draft, (HunchPegMove){ HUNCH_PEG_MOVE_FILL });
}

HunchPegResult
hunch_mastermind_game_fill_empty_holes (HunchMastermindGame *self, HunchColor color)
{
  HunchCode row = hunch_mastermind_game_get_draft (self)->row;

  if (color >= HUNCH_COLOR_NONE)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NO_COLOR_SELECTED);
  if (hunch_code_is_complete (rules_of (self), &row))
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NO_EMPTY_HOLE);

  for (guint hole = 0; hole < rules_of (self)->n_pegs; hole++)
    if (row.pegs[hole] == HUNCH_COLOR_NONE)
      row.pegs[hole] = color;
  return hunch_mastermind_game_fill (self, &row);
}

HunchPegResult
hunch_mastermind_game_repeat_guess (HunchMastermindGame *self)
{
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (self, &n_turns);

  if (hunch_mastermind_game_get_phase (self) != HUNCH_PHASE_GUESSING)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (n_turns == 0)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NO_EARLIER_GUESS);

  return hunch_mastermind_game_fill (self, &turns[n_turns - 1].guess);
}

HunchPegResult
hunch_mastermind_game_point_dot (HunchMastermindGame *self, guint hole)
{
  HunchDraft draft = *hunch_mastermind_game_get_draft (self);

  draft.dot = hole;
  return hunch_mastermind_game_edit (self, &draft,
                                     (HunchPegMove){ HUNCH_PEG_MOVE_POINT_DOT, hole });
}

HunchPegResult
hunch_mastermind_game_move_dot (HunchMastermindGame *self, int by)
{
  int n_pegs = (int) rules_of (self)->n_pegs;
  int dot = (int) hunch_mastermind_game_get_draft (self)->dot;

  return hunch_mastermind_game_point_dot (self, (dot + by % n_pegs + n_pegs) % n_pegs);
}

HunchPegResult
hunch_mastermind_game_toggle_hold (HunchMastermindGame *self, guint hole)
{
  HunchDraft draft = *hunch_mastermind_game_get_draft (self);
  HunchPegResult result = check_hole (self, hole);

  if (result != HUNCH_PEG_DONE)
    return result;
  if (hunch_mastermind_game_get_phase (self) != HUNCH_PHASE_GUESSING)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if (draft.row.pegs[hole] == HUNCH_COLOR_NONE)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_HOLE_EMPTY);

  draft.held ^= 1U << hole;
  return hunch_mastermind_game_edit (self, &draft,
                                     (HunchPegMove){ HUNCH_PEG_MOVE_TOGGLE_HOLD, hole });
}

HunchPegResult
hunch_mastermind_game_toggle_cross (HunchMastermindGame *self, HunchColor color)
{
  HunchDraft draft = *hunch_mastermind_game_get_draft (self);

  if (color >= rules_of (self)->n_colors)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  hunch_code_notes_set_mark (
      &draft.notes, rules_of (self), HUNCH_ANY_PEG, color,
      hunch_code_notes_get_absent (&draft.notes) & 1U << color ? HUNCH_MARK_NONE : HUNCH_MARK_NO);
  return hunch_mastermind_game_edit (self, &draft,
                                     (HunchPegMove){ HUNCH_PEG_MOVE_TOGGLE_CROSS, .color = color });
}

HunchPegResult
hunch_mastermind_game_cycle_note (HunchMastermindGame *self, guint peg, HunchColor color)
{
  const HunchCodeRules *rules = rules_of (self);
  HunchDraft draft = *hunch_mastermind_game_get_draft (self);
  HunchMark mark;

  if (hunch_mastermind_game_get_phase (self) != HUNCH_PHASE_GUESSING)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if ((peg >= rules->n_pegs && peg != HUNCH_ANY_PEG) || color >= rules->n_colors)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_INVALID);

  mark = hunch_code_notes_get_mark (&draft.notes, peg, color);
  hunch_code_notes_set_mark (&draft.notes, rules, peg, color,
                             mark == HUNCH_MARK_YES ? HUNCH_MARK_NONE : mark + 1);
  return hunch_mastermind_game_edit (self, &draft,
                                     (HunchPegMove){ HUNCH_PEG_MOVE_NOTE, peg, color });
}

HunchPegResult
hunch_mastermind_game_set_pins (HunchMastermindGame *self, HunchPins pins)
{
  HunchDraft draft = *hunch_mastermind_game_get_draft (self);

  if (hunch_mastermind_game_get_phase (self) != HUNCH_PHASE_ANSWERING)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_NOT_IN_PLAY);
  if ((guint) pins.black + pins.white > rules_of (self)->n_pegs)
    return hunch_mastermind_game_refuse (self, HUNCH_PEG_TOO_MANY_PINS);

  draft.pins = pins;
  return hunch_mastermind_game_edit (self, &draft,
                                     (HunchPegMove){ HUNCH_PEG_MOVE_SET_PINS, .pins = pins });
}
