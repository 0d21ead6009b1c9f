/* The object, its moves and what may be seen of it. Input is in hunch-minehunter-input.c. */

#include "minehunter/rules/hunch-minehunter-game-private.h"

#include "minehunter/rules/hunch-route.h"

/* Later steps are counted but not kept, so that a key left held down cannot outgrow a save. */
#define MOST_MOVES_WITH_STEPS 500000

enum
{
  PROP_SCORE = 1,
  PROP_FLAGS_LEFT,
  PROP_SAFE_LEFT,
  PROP_FLAG_IN_HAND,
  PROP_HUNTER,
  PROP_PREPARING,
  PROP_HINT_CHECK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (HunchMinehunterGame, hunch_minehunter_game, HUNCH_TYPE_GAME)

static void
hunch_minehunter_game_give_up (HunchGame *game)
{
  HunchMinehunterGame *self = HUNCH_MINEHUNTER_GAME (game);

  hunch_minehunter_game_stop_preparing (self);
  hunch_minehunter_game_play (self, (HunchMineMove){ HUNCH_MINE_MOVE_GIVE_UP, 0 });
}

static HunchGame *
hunch_minehunter_game_replay (HunchGame *game, guint n_moves)
{
  HunchMinehunterGame *self = HUNCH_MINEHUNTER_GAME (game);
  HunchMinehunterGame *replay;

  g_return_val_if_fail (self->board.field != NULL, NULL);

  replay = hunch_minehunter_game_new_on_field (&self->board.settings, self->board.field);
  for (guint i = 0; i < n_moves; i++)
    {
      HunchMineMove move = g_array_index (self->moves, HunchMineMove, i);

      /* Moves without times have no steps between them. */
      if (hunch_game_get_move_time (game, i) == HUNCH_NO_TIME &&
          move.kind != HUNCH_MINE_MOVE_GIVE_UP)
        replay->hunter = move.cell;
      hunch_minehunter_game_play (replay, move);
    }

  return HUNCH_GAME (replay);
}

static void
hunch_minehunter_game_repeat_move (HunchGame *game, HunchGame *original, guint index)
{
  hunch_minehunter_game_play (
      HUNCH_MINEHUNTER_GAME (game),
      g_array_index (HUNCH_MINEHUNTER_GAME (original)->moves, HunchMineMove, index));
}

static void
hunch_minehunter_game_finalize (GObject *object)
{
  HunchMinehunterGame *self = HUNCH_MINEHUNTER_GAME (object);

  hunch_minehunter_board_clear (&self->board);
  g_array_unref (self->moves);
  g_clear_pointer (&self->deferred, g_array_unref);

  G_OBJECT_CLASS (hunch_minehunter_game_parent_class)->finalize (object);
}

static void
hunch_minehunter_game_get_property (GObject *object,
                                    guint prop_id,
                                    GValue *value,
                                    GParamSpec *pspec)
{
  HunchMinehunterGame *self = HUNCH_MINEHUNTER_GAME (object);

  switch (prop_id)
    {
    case PROP_SCORE:
      g_value_set_uint (value, self->board.score);
      break;
    case PROP_FLAGS_LEFT:
      g_value_set_int (value, hunch_minehunter_game_get_flags_left (self));
      break;
    case PROP_SAFE_LEFT:
      g_value_set_uint (value, hunch_minehunter_game_get_safe_left (self));
      break;
    case PROP_FLAG_IN_HAND:
      g_value_set_boolean (value, self->flag_in_hand);
      break;
    case PROP_HUNTER:
      g_value_set_uint (value, self->hunter);
      break;
    case PROP_HINT_CHECK:
      g_value_set_uint (value, self->hint_check);
      break;
    case PROP_PREPARING:
      g_value_set_boolean (value, hunch_minehunter_game_get_preparing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_minehunter_game_class_init (HunchMinehunterGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->finalize = hunch_minehunter_game_finalize;
  object_class->get_property = hunch_minehunter_game_get_property;
  HUNCH_GAME_CLASS (klass)->give_up = hunch_minehunter_game_give_up;
  HUNCH_GAME_CLASS (klass)->replay = hunch_minehunter_game_replay;
  HUNCH_GAME_CLASS (klass)->repeat_move = hunch_minehunter_game_repeat_move;

  properties[PROP_SCORE] = g_param_spec_uint ("score", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_FLAGS_LEFT] =
      g_param_spec_int ("flags-left", NULL, NULL, G_MININT, G_MAXINT, 0, flags);
  properties[PROP_SAFE_LEFT] = g_param_spec_uint ("safe-left", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_FLAG_IN_HAND] = g_param_spec_boolean ("flag-in-hand", NULL, NULL, FALSE, flags);
  properties[PROP_HUNTER] = g_param_spec_uint ("hunter", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_PREPARING] = g_param_spec_boolean ("preparing", NULL, NULL, FALSE, flags);
  properties[PROP_HINT_CHECK] =
      g_param_spec_uint ("hint-check", NULL, NULL, 0, G_MAXUINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("pressed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("no-field", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);
}

static void
hunch_minehunter_game_init (HunchMinehunterGame *self)
{
  self->moves = g_array_new (FALSE, FALSE, sizeof (HunchMineMove));
  self->opening.cell = HUNCH_NO_CELL;
}

HunchMinehunterGame *
hunch_minehunter_game_new (const HunchMinehunterSettings *settings, guint64 seed)
{
  HunchMinehunterGame *self;

  g_return_val_if_fail (hunch_minehunter_settings_are_valid (settings), NULL);

  self = g_object_new (HUNCH_TYPE_MINEHUNTER_GAME, NULL);
  self->random = hunch_random_from_seed (seed);
  hunch_minehunter_board_init (&self->board, settings);
  return self;
}

HunchMinehunterGame *
hunch_minehunter_game_new_on_field (const HunchMinehunterSettings *settings, HunchField *field)
{
  const HunchFieldSize *size = hunch_field_get_size (field);
  HunchMinehunterGame *self;

  g_return_val_if_fail (size->width == settings->size.width, NULL);
  g_return_val_if_fail (size->height == settings->size.height, NULL);
  g_return_val_if_fail (size->n_mines == settings->size.n_mines, NULL);

  self = hunch_minehunter_game_new (settings, hunch_random_from_entropy ().state);
  self->board.field = hunch_field_ref (field);
  return self;
}

HunchMinehunterGame *
hunch_minehunter_game_new_puzzle (const HunchMinehunterSettings *settings,
                                  HunchField *field,
                                  guint first_cell)
{
  HunchMinehunterGame *self;

  g_return_val_if_fail (first_cell < hunch_field_size_count_cells (&settings->size), NULL);
  g_return_val_if_fail (!hunch_field_has_mine (field, first_cell), NULL);

  self = hunch_minehunter_game_new_on_field (settings, field);

  hunch_game_set_origin (HUNCH_GAME (self), HUNCH_ORIGIN_PUZZLE);
  hunch_minehunter_game_play (self, (HunchMineMove){ HUNCH_MINE_MOVE_GIVEN, first_cell });
  return self;
}

HunchMinehunterGame *
hunch_minehunter_game_new_exhibit (HunchField *field, const HunchPosition *dug, guint marked)
{
  HunchMinehunterGame *self = g_object_new (HUNCH_TYPE_MINEHUNTER_GAME, NULL);
  HunchMinehunterSettings settings = { *hunch_field_get_size (field), HUNCH_STYLE_SWEEP };

  hunch_minehunter_board_init (&self->board, &settings);
  self->board.field = hunch_field_ref (field);
  self->board.cells[marked].hinted = TRUE;
  for (guint cell = 0; cell < hunch_field_size_count_cells (&settings.size); cell++)
    if (!hunch_field_has_mine (field, cell) &&
        (cell == marked || (dug != NULL && dug->clues[cell] >= 0)))
      {
        self->board.cells[cell].state = HUNCH_CELL_REVEALED;
        self->board.n_revealed++;
      }

  hunch_game_commit (HUNCH_GAME (self), HUNCH_GAME_STATE_LOST);
  return self;
}

/* It takes the lost game's slot, so that it displaces no other. */
static void
mark_retry_of (HunchMinehunterGame *self, HunchMinehunterGame *lost)
{
  hunch_game_set_origin (HUNCH_GAME (self), hunch_game_get_origin (HUNCH_GAME (lost)));
  hunch_game_set_day (HUNCH_GAME (self), hunch_game_get_day (HUNCH_GAME (lost)));
  hunch_game_mark_retry (HUNCH_GAME (self));
}

HunchMinehunterGame *
hunch_minehunter_game_new_retry (HunchMinehunterGame *lost)
{
  guint first_cell = hunch_minehunter_game_get_first_cell (lost);
  HunchMinehunterGame *self;

  if (first_cell == HUNCH_NO_CELL)
    return NULL;

  self = hunch_minehunter_game_new_puzzle (&lost->board.settings, lost->board.field, first_cell);
  mark_retry_of (self, lost);
  return self;
}

gboolean
hunch_minehunter_game_can_take_back (HunchMinehunterGame *self)
{
  return self->board.lost && hunch_minehunter_game_get_terrain (self) == NULL &&
         g_array_index (self->moves, HunchMineMove, self->moves->len - 1).kind !=
             HUNCH_MINE_MOVE_GIVE_UP;
}

HunchMinehunterGame *
hunch_minehunter_game_new_taken_back (HunchMinehunterGame *lost)
{
  HunchMinehunterGame *self;

  if (!hunch_minehunter_game_can_take_back (lost))
    return NULL;

  self = HUNCH_MINEHUNTER_GAME (hunch_game_replay (HUNCH_GAME (lost), lost->moves->len - 1));
  hunch_minehunter_game_restore_hunter (self, lost->hunter, lost->steps);
  self->mouse.clicks = lost->mouse.clicks;
  mark_retry_of (self, lost);
  hunch_game_set_elapsed_ms (HUNCH_GAME (self), hunch_game_get_elapsed_ms (HUNCH_GAME (lost)));
  if (hunch_game_get_assisted (HUNCH_GAME (lost)))
    hunch_game_mark_assisted (HUNCH_GAME (self));

  return self;
}

static HunchGameState
state_after (HunchMinehunterGame *self, HunchMineMove move)
{
  if (self->board.lost)
    return HUNCH_GAME_STATE_LOST;
  if (hunch_minehunter_board_is_won (&self->board))
    return HUNCH_GAME_STATE_WON;
  if (move.kind == HUNCH_MINE_MOVE_GIVEN || move.kind == HUNCH_MINE_MOVE_WALK ||
      (hunch_minehunter_game_get_rules (self)->classic_input && self->board.n_revealed == 0))
    return hunch_game_get_state (HUNCH_GAME (self));

  return HUNCH_GAME_STATE_PLAYING;
}

static gboolean
moves_hunter (HunchMinehunterGame *self, HunchMineMove move)
{
  if (move.kind == HUNCH_MINE_MOVE_WALK)
    return TRUE;
  if (move.kind == HUNCH_MINE_MOVE_GIVEN)
    return self->tracks.length == 0;

  return hunch_minehunter_game_get_rules (self)->classic_input && move.cell != self->hunter &&
         move.kind != HUNCH_MINE_MOVE_HINT && move.kind != HUNCH_MINE_MOVE_GIVE_UP;
}

static void
follow_route (HunchMinehunterGame *self, guint cell)
{
  g_autoptr (GArray) route = hunch_route_find (self->board.field, self->hunter, cell);

  self->steps += route->len;
  for (guint i = 0; i < route->len; i++)
    hunch_tracks_add (&self->tracks, g_array_index (route, guint, i));
}

static void
move_hunter (HunchMinehunterGame *self, HunchMineMove move)
{
  int width = (int) self->board.settings.size.width;
  int from = (int) self->hunter;
  int to = (int) move.cell;

  if (move.kind == HUNCH_MINE_MOVE_GIVEN)
    hunch_tracks_add (&self->tracks, move.cell);
  else if (hunch_minehunter_game_get_terrain (self) != NULL)
    follow_route (self, move.cell);
  else if (move.kind == HUNCH_MINE_MOVE_WALK)
    self->steps += ABS (to % width - from % width) + ABS (to / width - from / width);
  self->hunter = move.cell;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HUNTER]);
}

static void
update_hint_check (HunchMinehunterGame *self)
{
  HunchMineResult check = hunch_minehunter_board_check_hint (&self->board);

  if (check == self->hint_check)
    return;

  self->hint_check = check;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HINT_CHECK]);
}

HunchMineResult
hunch_minehunter_game_play (HunchMinehunterGame *self, HunchMineMove move)
{
  HunchGame *game = HUNCH_GAME (self);
  const HunchStyleRules *rules = hunch_minehunter_game_get_rules (self);
  HunchMinehunterBoard before = self->board;
  HunchMineResult result = hunch_minehunter_board_check (&self->board, move);

  if (hunch_game_is_over (game) || hunch_game_get_paused (game))
    return HUNCH_MINE_NOT_IN_PLAY;
  if (result != HUNCH_MINE_DONE)
    return result;

  if (self->board.field == NULL && hunch_mine_move_needs_field (move))
    self->board.field =
        hunch_field_new_random (&self->board.settings.size,
                                move.kind == HUNCH_MINE_MOVE_GIVE_UP ? HUNCH_NO_CELL : move.cell,
                                rules->floods, &self->random);

  hunch_minehunter_board_apply (&self->board, move);
  if (move.kind != HUNCH_MINE_MOVE_WALK || self->moves->len < MOST_MOVES_WITH_STEPS)
    {
      g_array_append_val (self->moves, move);
      hunch_game_time_move (game);
    }

  if (moves_hunter (self, move))
    move_hunter (self, move);
  if (move.kind != HUNCH_MINE_MOVE_WALK)
    update_hint_check (self);

  if (self->board.score != before.score)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCORE]);
  if (self->board.n_revealed != before.n_revealed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SAFE_LEFT]);
  if (self->board.n_flags != before.n_flags)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FLAGS_LEFT]);

  hunch_game_commit_move (game, state_after (self, move), &move,
                          self->board.n_revealed - before.n_revealed);
  return HUNCH_MINE_DONE;
}

static HunchCellState
state_at_the_end (HunchMinehunterGame *self, guint cell)
{
  HunchCellState state = self->board.cells[cell].state;
  gboolean has_mine = hunch_field_has_mine (self->board.field, cell);

  if (state == HUNCH_CELL_FLAGGED)
    return has_mine ? HUNCH_CELL_FLAGGED : HUNCH_CELL_WRONG_FLAG;
  if (state == HUNCH_CELL_COVERED || state == HUNCH_CELL_QUESTIONED)
    return has_mine ? HUNCH_CELL_MINE : HUNCH_CELL_COVERED;

  return state;
}

HunchCellView
hunch_minehunter_game_get_cell (HunchMinehunterGame *self, guint cell)
{
  HunchCellView view = { .number = HUNCH_NUMBER_HIDDEN };
  gboolean number_shows;

  g_return_val_if_fail (cell < hunch_field_size_count_cells (&self->board.settings.size), view);

  if (hunch_minehunter_game_get_terrain (self) != NULL &&
      hunch_game_get_state (HUNCH_GAME (self)) != HUNCH_GAME_STATE_WON)
    return hunch_sight_get_cell (&self->board, &self->tracks, cell);

  view.hinted = self->board.cells[cell].hinted;
  view.ground = hunch_field_get_ground (self->board.field, cell);
  if (hunch_game_is_over (HUNCH_GAME (self)))
    {
      view.state = state_at_the_end (self, cell);
      number_shows = view.state == HUNCH_CELL_REVEALED || view.state == HUNCH_CELL_COVERED;
    }
  else
    {
      view.state = self->board.cells[cell].state;
      number_shows = view.state == HUNCH_CELL_REVEALED &&
                     (cell == self->hunter || hunch_minehunter_game_get_rules (self)->numbers_stay);
    }

  if (number_shows && view.ground != HUNCH_GROUND_GAP)
    view.number = (int) hunch_field_get_number (self->board.field, cell);

  return view;
}

HunchPosition *
hunch_minehunter_game_dup_position (HunchMinehunterGame *self)
{
  HunchPosition *position =
      hunch_position_new_on_field (&self->board.settings.size, self->board.field);

  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    if (self->board.cells[cell].state == HUNCH_CELL_REVEALED)
      position->clues[cell] = (gint8) hunch_field_get_number (self->board.field, cell);

  return position;
}

const HunchMinehunterSettings *
hunch_minehunter_game_get_settings (HunchMinehunterGame *self)
{
  return &self->board.settings;
}

const HunchStyleRules *
hunch_minehunter_game_get_rules (HunchMinehunterGame *self)
{
  return hunch_style_get_rules (self->board.settings.style);
}

const HunchTerrain *
hunch_minehunter_game_get_terrain (HunchMinehunterGame *self)
{
  return hunch_field_get_terrain (self->board.field);
}

guint
hunch_minehunter_game_get_score (HunchMinehunterGame *self)
{
  return self->board.score;
}

int
hunch_minehunter_game_get_flags_left (HunchMinehunterGame *self)
{
  return (int) self->board.settings.size.n_mines - (int) self->board.n_flags;
}

guint
hunch_minehunter_game_get_safe_left (HunchMinehunterGame *self)
{
  return hunch_minehunter_board_count_safe_left (&self->board);
}

HunchMineTask
hunch_minehunter_game_get_task (HunchMinehunterGame *self)
{
  if (hunch_game_is_over (HUNCH_GAME (self)))
    return HUNCH_MINE_TASK_NONE;
  if (self->board.n_revealed == 0)
    return HUNCH_MINE_TASK_START;
  if (!hunch_minehunter_game_get_rules (self)->flags_win)
    return HUNCH_MINE_TASK_CLEAR;
  if (hunch_minehunter_game_get_flags_left (self) == 0)
    return HUNCH_MINE_TASK_MEND_FLAGS;

  return hunch_minehunter_game_get_safe_left (self) == 0 ? HUNCH_MINE_TASK_FLAG_THE_REST
                                                         : HUNCH_MINE_TASK_FLAG;
}

guint
hunch_minehunter_game_get_n_revealed (HunchMinehunterGame *self)
{
  return self->board.n_revealed;
}

guint
hunch_minehunter_game_get_hunter (HunchMinehunterGame *self)
{
  return self->hunter;
}

guint
hunch_minehunter_game_get_steps (HunchMinehunterGame *self)
{
  return self->steps;
}

gboolean
hunch_minehunter_game_was_probed (HunchMinehunterGame *self)
{
  return self->board.n_failed_tries > 1;
}

gboolean
hunch_minehunter_game_get_preparing (HunchMinehunterGame *self)
{
  return self->deferred != NULL;
}

HunchField *
hunch_minehunter_game_get_field (HunchMinehunterGame *self)
{
  return self->board.field;
}

guint
hunch_minehunter_game_get_first_cell (HunchMinehunterGame *self)
{
  for (guint i = 0; i < self->moves->len; i++)
    {
      HunchMineMove move = g_array_index (self->moves, HunchMineMove, i);

      if (hunch_mine_move_needs_field (move) && move.kind != HUNCH_MINE_MOVE_GIVE_UP)
        return hunch_field_has_mine (self->board.field, move.cell) ? HUNCH_NO_CELL : move.cell;
    }

  return HUNCH_NO_CELL;
}

const HunchMineMove *
hunch_minehunter_game_get_moves (HunchMinehunterGame *self, guint *n_moves)
{
  *n_moves = self->moves->len;
  return (const HunchMineMove *) self->moves->data;
}

void
hunch_minehunter_game_restore_hunter (HunchMinehunterGame *self, guint cell, guint steps)
{
  g_return_if_fail (cell < hunch_field_size_count_cells (&self->board.settings.size));

  self->hunter = cell;
  self->steps = steps;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HUNTER]);
  hunch_game_commit (HUNCH_GAME (self), hunch_game_get_state (HUNCH_GAME (self)));
}
