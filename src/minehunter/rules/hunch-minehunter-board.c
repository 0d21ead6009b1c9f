#include "minehunter/rules/hunch-minehunter-board.h"

static const HunchStyleRules *
rules_of (const HunchMinehunterBoard *self)
{
  return hunch_style_get_rules (self->settings.style);
}

static guint
count_cells (const HunchMinehunterBoard *self)
{
  return hunch_field_size_count_cells (&self->settings.size);
}

static gboolean
has_mine (const HunchMinehunterBoard *self, guint cell)
{
  return self->field != NULL && hunch_field_has_mine (self->field, cell);
}

static gboolean
is_gap (const HunchMinehunterBoard *self, guint cell)
{
  return hunch_field_get_ground (self->field, cell) == HUNCH_GROUND_GAP;
}

static gboolean
can_uncover (const HunchMinehunterBoard *self, guint cell)
{
  return self->cells[cell].state == HUNCH_CELL_COVERED ||
         self->cells[cell].state == HUNCH_CELL_QUESTIONED;
}

static gboolean
can_hint (const HunchMinehunterBoard *self, guint cell)
{
  return can_uncover (self, cell) && !has_mine (self, cell) && !is_gap (self, cell);
}

void
hunch_minehunter_board_init (HunchMinehunterBoard *self, const HunchMinehunterSettings *settings)
{
  *self = (HunchMinehunterBoard){ .settings = *settings };
  self->cells = g_new0 (HunchBoardCell, count_cells (self));
  self->score = rules_of (self)->keeps_score ? HUNCH_STARTING_SCORE : 0;
}

void
hunch_minehunter_board_clear (HunchMinehunterBoard *self)
{
  g_clear_pointer (&self->field, hunch_field_unref);
  g_clear_pointer (&self->cells, g_free);
}

gboolean
hunch_mine_move_needs_field (HunchMineMove move)
{
  return move.kind != HUNCH_MINE_MOVE_FLAG && move.kind != HUNCH_MINE_MOVE_QUESTION &&
         move.kind != HUNCH_MINE_MOVE_CLEAR && move.kind != HUNCH_MINE_MOVE_WALK;
}

static HunchMineResult
check_reveal (const HunchMinehunterBoard *self, guint cell, gboolean may_start_on_a_mine)
{
  if (self->cells[cell].state == HUNCH_CELL_FLAGGED)
    return HUNCH_MINE_CELL_FLAGGED;
  if (self->cells[cell].state == HUNCH_CELL_REVEALED)
    return HUNCH_MINE_ALREADY_REVEALED;
  if (self->n_revealed == 0 && has_mine (self, cell) && !may_start_on_a_mine)
    return HUNCH_MINE_INVALID;

  return HUNCH_MINE_DONE;
}

/* A designed field gives its first cell before anything else happens, and may give more. */
static HunchMineResult
check_given (const HunchMinehunterBoard *self, guint cell)
{
  if (has_mine (self, cell) ||
      (self->n_revealed > 0 && hunch_field_get_terrain (self->field) == NULL))
    return HUNCH_MINE_INVALID;

  return check_reveal (self, cell, FALSE);
}

static HunchMineResult
check_chord (const HunchMinehunterBoard *self, guint cell)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_field_size_list_neighbors (&self->settings.size, cell, neighbors);
  guint n_flags = 0;
  guint n_covered = 0;

  if (!rules_of (self)->chords || self->cells[cell].state != HUNCH_CELL_REVEALED)
    return HUNCH_MINE_INVALID;

  for (guint i = 0; i < n_neighbors; i++)
    {
      n_flags += self->cells[neighbors[i]].state == HUNCH_CELL_FLAGGED;
      n_covered += can_uncover (self, neighbors[i]);
    }

  if (n_covered == 0)
    return HUNCH_MINE_ALREADY_REVEALED;
  if (n_flags != hunch_field_get_number (self->field, cell))
    return HUNCH_MINE_CHORD_UNSATISFIED;

  return HUNCH_MINE_DONE;
}

static HunchMineResult
check_mark (const HunchMinehunterBoard *self, guint cell, HunchCellState mark)
{
  HunchCellState state = self->cells[cell].state;

  if (state == HUNCH_CELL_REVEALED)
    return HUNCH_MINE_REVEALED_TAKES_NO_FLAG;
  if (state == mark)
    return HUNCH_MINE_INVALID;
  if (mark == HUNCH_CELL_FLAGGED && self->n_flags == self->settings.size.n_mines &&
      !rules_of (self)->classic_input)
    return HUNCH_MINE_NO_FLAGS_LEFT;
  if (mark == HUNCH_CELL_QUESTIONED &&
      !(self->settings.question_marks && rules_of (self)->offers_question_marks))
    return HUNCH_MINE_INVALID;

  return HUNCH_MINE_DONE;
}

HunchMineResult
hunch_minehunter_board_check_hint (const HunchMinehunterBoard *self)
{
  if (rules_of (self)->keeps_score && self->score < HUNCH_HINT_COST)
    return HUNCH_MINE_HINT_TOO_DEAR;

  for (guint cell = 0; cell < count_cells (self); cell++)
    if (can_hint (self, cell))
      return HUNCH_MINE_DONE;

  return HUNCH_MINE_NO_CELL_TO_HINT;
}

guint
hunch_minehunter_board_pick_hint (const HunchMinehunterBoard *self, HunchRandom *random)
{
  guint cell;

  do
    cell = hunch_random_below (random, count_cells (self));
  while (!can_hint (self, cell));

  return cell;
}

HunchMineResult
hunch_minehunter_board_check (const HunchMinehunterBoard *self, HunchMineMove move)
{
  if (move.cell >= count_cells (self))
    return HUNCH_MINE_INVALID;
  if (move.kind != HUNCH_MINE_MOVE_GIVE_UP && is_gap (self, move.cell))
    return HUNCH_MINE_AT_EDGE;
  if (hunch_field_get_terrain (self->field) != NULL && self->n_revealed == 0 &&
      move.kind != HUNCH_MINE_MOVE_GIVEN)
    return HUNCH_MINE_INVALID;

  switch (move.kind)
    {
    case HUNCH_MINE_MOVE_GIVEN:
      return check_given (self, move.cell);
    case HUNCH_MINE_MOVE_REVEAL:
      /* A board that comes with its mines is played as it lies. */
      return check_reveal (self, move.cell, rules_of (self)->classic_input);
    case HUNCH_MINE_MOVE_CHORD:
      return check_chord (self, move.cell);
    case HUNCH_MINE_MOVE_HINT:
      return can_hint (self, move.cell) ? hunch_minehunter_board_check_hint (self)
                                        : HUNCH_MINE_INVALID;
    case HUNCH_MINE_MOVE_FLAG:
      return check_mark (self, move.cell, HUNCH_CELL_FLAGGED);
    case HUNCH_MINE_MOVE_QUESTION:
      return check_mark (self, move.cell, HUNCH_CELL_QUESTIONED);
    case HUNCH_MINE_MOVE_CLEAR:
      return check_mark (self, move.cell, HUNCH_CELL_COVERED);
    case HUNCH_MINE_MOVE_GIVE_UP:
    case HUNCH_MINE_MOVE_WALK:
      return HUNCH_MINE_DONE;
    default:
      return HUNCH_MINE_INVALID;
    }
}

static void
set_state (HunchMinehunterBoard *self, guint cell, HunchCellState state)
{
  self->n_flags -= self->cells[cell].state == HUNCH_CELL_FLAGGED;
  self->n_flags += state == HUNCH_CELL_FLAGGED;
  self->n_revealed += state == HUNCH_CELL_REVEALED;
  self->lost |= state == HUNCH_CELL_EXPLODED;
  self->cells[cell].state = state;
}

/* With a list of its own, as a flood may be 10,000 cells deep. */
static void
flood (HunchMinehunterBoard *self, guint start)
{
  g_autofree guint *zeros = g_new (guint, count_cells (self));
  guint n_zeros = 0;

  zeros[n_zeros++] = start;
  while (n_zeros > 0)
    {
      guint neighbors[HUNCH_MAX_NEIGHBORS];
      guint n_neighbors =
          hunch_field_size_list_neighbors (&self->settings.size, zeros[--n_zeros], neighbors);

      for (guint i = 0; i < n_neighbors; i++)
        {
          if (!can_uncover (self, neighbors[i]))
            continue;

          set_state (self, neighbors[i], HUNCH_CELL_REVEALED);
          if (hunch_field_get_number (self->field, neighbors[i]) == 0)
            zeros[n_zeros++] = neighbors[i];
        }
    }
}

static void
uncover (HunchMinehunterBoard *self, guint cell)
{
  if (has_mine (self, cell))
    {
      set_state (self, cell, HUNCH_CELL_EXPLODED);
      return;
    }

  set_state (self, cell, HUNCH_CELL_REVEALED);
  if (rules_of (self)->floods && hunch_field_get_number (self->field, cell) == 0)
    flood (self, cell);
}

static void
chord (HunchMinehunterBoard *self, guint cell)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_field_size_list_neighbors (&self->settings.size, cell, neighbors);

  for (guint i = 0; i < n_neighbors; i++)
    if (can_uncover (self, neighbors[i]))
      uncover (self, neighbors[i]);
}

static void
flag_every_mine (HunchMinehunterBoard *self)
{
  for (guint cell = 0; cell < count_cells (self); cell++)
    if (has_mine (self, cell))
      set_state (self, cell, HUNCH_CELL_FLAGGED);
}

void
hunch_minehunter_board_apply (HunchMinehunterBoard *self, HunchMineMove move)
{
  gboolean keeps_score = rules_of (self)->keeps_score;

  g_return_if_fail (self->field != NULL || !hunch_mine_move_needs_field (move));

  switch (move.kind)
    {
    case HUNCH_MINE_MOVE_GIVEN:
    case HUNCH_MINE_MOVE_REVEAL:
      uncover (self, move.cell);
      if (keeps_score && !self->lost)
        self->score += HUNCH_POINTS_PER_CELL;
      break;
    case HUNCH_MINE_MOVE_CHORD:
      chord (self, move.cell);
      break;
    case HUNCH_MINE_MOVE_HINT:
      uncover (self, move.cell);
      self->cells[move.cell].hinted = TRUE;
      if (keeps_score)
        self->score -= HUNCH_HINT_COST;
      break;
    case HUNCH_MINE_MOVE_FLAG:
      set_state (self, move.cell, HUNCH_CELL_FLAGGED);
      break;
    case HUNCH_MINE_MOVE_QUESTION:
      set_state (self, move.cell, HUNCH_CELL_QUESTIONED);
      break;
    case HUNCH_MINE_MOVE_CLEAR:
      set_state (self, move.cell, HUNCH_CELL_COVERED);
      break;
    case HUNCH_MINE_MOVE_GIVE_UP:
      self->lost = TRUE;
      break;
    case HUNCH_MINE_MOVE_WALK:
      return;
    default:
      g_return_if_reached ();
    }

  if (hunch_minehunter_board_is_won (self))
    flag_every_mine (self);
  else if (move.kind == HUNCH_MINE_MOVE_FLAG && rules_of (self)->flags_win && self->n_revealed > 0)
    self->n_failed_tries += self->n_flags == self->settings.size.n_mines;
}

guint
hunch_minehunter_board_count_safe_left (const HunchMinehunterBoard *self)
{
  return count_cells (self) - self->settings.size.n_mines - self->n_revealed;
}

gboolean
hunch_minehunter_board_is_won (const HunchMinehunterBoard *self)
{
  guint n_mines = self->settings.size.n_mines;

  /* The mines are laid as the first cell is uncovered. A replay knows them sooner, and must not
   * win sooner. */
  if (self->lost || self->n_revealed == 0)
    return FALSE;

  if (!rules_of (self)->flags_win)
    return hunch_minehunter_board_count_safe_left (self) == 0;

  if (self->n_flags != n_mines)
    return FALSE;

  for (guint cell = 0; cell < count_cells (self); cell++)
    if (self->cells[cell].state == HUNCH_CELL_FLAGGED && !has_mine (self, cell))
      return FALSE;

  return TRUE;
}
