#include "minehunter/coach/hunch-par.h"

#include "minehunter/rules/hunch-route.h"
#include "minehunter/solver/hunch-odds.h"

#define STEPS_PER_SPARE_STEP 4

typedef struct
{
  const HunchField *field;
  HunchClueGrid *grid;
  guint8 *flagged;
  guint hunter;

  /* For the search: a queue of cells, and for each cell the last search that reached it. */
  guint *queue;
  guint *reached_in;
  guint n_searches;
} Walker;

typedef gboolean (*CellTest) (const Walker *self, guint cell);

static gboolean
has_work (const Walker *self, guint cell)
{
  const HunchGridCell *notes = &self->grid->cells[cell];

  if (notes->knowledge == HUNCH_KNOWN_MINE)
    return !self->flagged[cell];

  return notes->knowledge == HUNCH_KNOWN_SAFE && notes->clue == HUNCH_COVERED &&
         notes->n_unknown_neighbors > 0;
}

static gboolean
is_lucky_guess (const Walker *self, guint cell)
{
  return hunch_clue_grid_is_unknown (self->grid, cell) && !hunch_field_has_mine (self->field, cell);
}

static guint
count_loose_ends (const Walker *self, guint cell)
{
  guint steps[HUNCH_N_DIRECTIONS];
  guint n_steps = hunch_route_list_steps (self->field, cell, steps);
  guint count = 0;

  for (guint i = 0; i < n_steps; i++)
    count += has_work (self, steps[i]) || hunch_clue_grid_is_unknown (self->grid, steps[i]);

  return count;
}

/* Of cells that are equally near, the most enclosed would be the dearest to come back for. */
static guint
pick_most_enclosed (const Walker *self, CellTest test, const guint *cells, guint n_cells)
{
  guint best = HUNCH_NO_CELL;

  for (guint i = 0; i < n_cells; i++)
    if (test (self, cells[i]) && (best == HUNCH_NO_CELL || count_loose_ends (self, cells[i]) <
                                                               count_loose_ends (self, best)))
      best = cells[i];

  return best;
}

/* Cliffs count as walls here, so that he finishes a ledge before he hops off it. */
static guint
queue_steps_from (Walker *self, guint cell, guint n_queued)
{
  guint steps[HUNCH_N_DIRECTIONS];
  guint n_steps = hunch_route_list_level_steps (self->field, cell, steps);

  for (guint i = 0; i < n_steps; i++)
    if (self->reached_in[steps[i]] != self->n_searches)
      {
        self->reached_in[steps[i]] = self->n_searches;
        self->queue[n_queued++] = steps[i];
      }

  return n_queued;
}

static guint
find_nearest (Walker *self, CellTest test)
{
  guint n_queued = 0;
  guint head = 0;

  self->reached_in[self->hunter] = ++self->n_searches;
  self->queue[n_queued++] = self->hunter;
  while (head < n_queued)
    {
      guint ring_end = n_queued;
      guint cell = pick_most_enclosed (self, test, self->queue + head, ring_end - head);

      if (cell != HUNCH_NO_CELL)
        return cell;

      while (head < ring_end)
        n_queued = queue_steps_from (self, self->queue[head++], n_queued);
    }

  return HUNCH_NO_CELL;
}

static guint
choose_cell (Walker *self)
{
  guint cell;

  hunch_clue_grid_propagate (self->grid);
  cell = find_nearest (self, has_work);
  if (cell == HUNCH_NO_CELL && hunch_field_get_terrain (self->field) != NULL)
    {
      g_autoptr (HunchOdds) odds = hunch_odds_new_for_grid (self->grid, NULL, NULL);

      hunch_odds_settle_certain (odds->chances, self->grid);
      cell = find_nearest (self, has_work);
    }

  return cell != HUNCH_NO_CELL ? cell : find_nearest (self, is_lucky_guess);
}

static HunchMineMove
work_on (Walker *self, guint cell)
{
  if (self->grid->cells[cell].knowledge == HUNCH_KNOWN_MINE)
    {
      self->flagged[cell] = TRUE;
      return (HunchMineMove){ .kind = HUNCH_MINE_MOVE_FLAG, .cell = cell };
    }

  hunch_clue_grid_set_clue (self->grid, cell, hunch_field_get_number (self->field, cell));
  return (HunchMineMove){ .kind = HUNCH_MINE_MOVE_REVEAL, .cell = cell };
}

HunchModelWalk *
hunch_model_walk_new (const HunchField *field, const HunchPosition *start, guint hunter)
{
  guint n_cells = hunch_field_size_count_cells (&start->size);
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (start);
  g_autofree guint8 *flagged = g_new0 (guint8, n_cells);
  g_autofree guint *queue = g_new (guint, n_cells);
  g_autofree guint *reached_in = g_new0 (guint, n_cells);
  Walker walker = { field, grid, flagged, hunter, queue, reached_in };
  HunchModelWalk *self = g_new0 (HunchModelWalk, 1);
  guint cell;

  self->moves = g_array_new (FALSE, FALSE, sizeof (HunchMineMove));
  while ((cell = choose_cell (&walker)) != HUNCH_NO_CELL)
    {
      g_autoptr (GArray) route = hunch_route_find (field, walker.hunter, cell);
      HunchMineMove move = work_on (&walker, cell);

      g_array_append_val (self->moves, move);
      self->n_steps += route->len;
      walker.hunter = cell;
    }

  return self;
}

void
hunch_model_walk_free (HunchModelWalk *self)
{
  g_array_unref (self->moves);
  g_free (self);
}

static guint
find_par (HunchMinehunterGame *game)
{
  const HunchField *field = hunch_minehunter_game_get_field (game);
  guint first_cell = hunch_minehunter_game_get_first_cell (game);
  guint n_moves;
  gboolean was_given =
      hunch_minehunter_game_get_moves (game, &n_moves)->kind == HUNCH_MINE_MOVE_GIVEN;
  g_autoptr (GArray) approach = hunch_route_find (field, was_given ? first_cell : 0, first_cell);
  g_autoptr (HunchPosition) start = hunch_position_new (hunch_field_get_size (field));
  g_autoptr (HunchModelWalk) walk = NULL;

  start->clues[first_cell] = (gint8) hunch_field_get_number (field, first_cell);
  walk = hunch_model_walk_new (field, start, first_cell);
  return approach->len + walk->n_steps + walk->n_steps / STEPS_PER_SPARE_STEP;
}

gboolean
hunch_walk_can_be_rated (HunchMinehunterGame *game)
{
  return hunch_minehunter_game_get_rules (game)->flags_win &&
         hunch_minehunter_game_get_terrain (game) == NULL &&
         hunch_minehunter_game_get_first_cell (game) != HUNCH_NO_CELL;
}

HunchWalkRating
hunch_walk_rate (HunchMinehunterGame *game)
{
  HunchWalkRating rating = { hunch_minehunter_game_get_steps (game), find_par (game) };

  if (hunch_game_get_state (HUNCH_GAME (game)) != HUNCH_GAME_STATE_WON ||
      !hunch_game_is_ranked (HUNCH_GAME (game)) || hunch_minehunter_game_was_probed (game))
    rating.medal = HUNCH_MEDAL_NONE;
  else if (rating.n_steps <= rating.par)
    rating.medal = HUNCH_MEDAL_GOLD;
  else if (rating.n_steps <= rating.par + rating.par / 2)
    rating.medal = HUNCH_MEDAL_SILVER;
  else
    rating.medal = HUNCH_MEDAL_BRONZE;

  return rating;
}
