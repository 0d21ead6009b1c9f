/* Every layout is listed. A position is then the set of layouts that still fit, and is worth the
 * number of them on which the best play wins. */

#include "minehunter/solver/hunch-endgame.h"

#define MAX_CELLS 64
#define MAX_LAYOUTS 1000
#define MAX_WORK 10000000

/* What a cell shows in a layout: its unknown neighbours that are mines, or this. */
#define EXPLODES (HUNCH_MAX_NEIGHBORS + 1)

typedef struct
{
  guint8 outcomes[MAX_CELLS];
  /* Random, so that a sum of these names a set of layouts. */
  guint64 key;
} Layout;

typedef struct
{
  guint64 key;
  guint wins;
} Solved;

typedef struct
{
  guint cells[MAX_CELLS];
  guint n_cells;
  GArray *layouts;
  HunchRandom keys;
  GHashTable *solved;
  HunchEffort effort;
} Endgame;

typedef struct
{
  guint cell;
  guint n_survived;
} Move;

static guint count_wins (Endgame *self, const Layout **layouts, guint n_layouts);

static void
add_layout (Endgame *self, const HunchClueGrid *full, const HunchClueGrid *start)
{
  Layout layout = { .key = hunch_random_next (&self->keys) };

  for (guint i = 0; i < self->n_cells; i++)
    {
      const HunchGridCell *notes = &full->cells[self->cells[i]];

      if (notes->knowledge == HUNCH_KNOWN_MINE)
        layout.outcomes[i] = EXPLODES;
      else
        layout.outcomes[i] =
            notes->n_mine_neighbors - start->cells[self->cells[i]].n_mine_neighbors;
    }

  g_array_append_val (self->layouts, layout);
}

/* Tries both values in the first unknown cell, and lets the quick rules do the rest. */
static void
list_layouts (Endgame *self, const HunchClueGrid *grid, const HunchClueGrid *start)
{
  guint first = 0;

  if (!hunch_effort_spend (&self->effort, hunch_field_size_count_cells (&grid->size)) ||
      grid->mines_left < 0 || grid->mines_left > (int) grid->n_unknown ||
      hunch_clue_grid_find_broken_clue (grid) != HUNCH_NO_CELL)
    return;

  if (grid->n_unknown == 0)
    {
      add_layout (self, grid, start);
      return;
    }

  while (!hunch_clue_grid_is_unknown (grid, self->cells[first]))
    first++;

  for (HunchKnowledge value = HUNCH_KNOWN_SAFE; value <= HUNCH_KNOWN_MINE; value++)
    {
      g_autoptr (HunchClueGrid) next = hunch_clue_grid_copy (grid);

      hunch_clue_grid_settle (next, self->cells[first], value);
      hunch_clue_grid_propagate (next);
      list_layouts (self, next, start);
    }
}

/* Lists the cells whose number would tell the layouts apart, safest first. */
static guint
list_moves (Endgame *self, const Layout **layouts, guint n_layouts, Move *moves)
{
  guint16 n_exploded[MAX_CELLS] = { 0 };
  guint16 seen[MAX_CELLS] = { 0 };
  guint n_moves = 0;

  for (guint i = 0; i < n_layouts; i++)
    for (guint cell = 0; cell < self->n_cells; cell++)
      {
        n_exploded[cell] += layouts[i]->outcomes[cell] == EXPLODES;
        seen[cell] |= 1U << layouts[i]->outcomes[cell];
      }

  for (guint cell = 0; cell < self->n_cells; cell++)
    {
      guint numbers = seen[cell] & ~(1U << EXPLODES);
      Move move = { cell, n_layouts - n_exploded[cell] };
      guint place = n_moves;

      if ((numbers & (numbers - 1)) == 0)
        continue;

      for (n_moves++; place > 0 && moves[place - 1].n_survived < move.n_survived; place--)
        moves[place] = moves[place - 1];
      moves[place] = move;
    }

  return n_moves;
}

/* Stops early, with too low a figure, once the move cannot beat @to_beat. */
static guint
count_wins_after (Endgame *self, const Layout **layouts, guint n_layouts, Move move, guint to_beat)
{
  g_autofree const Layout **fitting = g_new (const Layout *, n_layouts);
  guint n_unexplored = move.n_survived;
  guint wins = 0;

  for (guint number = 0; n_unexplored > 0 && wins + n_unexplored > to_beat; number++)
    {
      guint n_fitting = 0;

      for (guint i = 0; i < n_layouts; i++)
        if (layouts[i]->outcomes[move.cell] == number)
          fitting[n_fitting++] = layouts[i];

      wins += count_wins (self, fitting, n_fitting);
      n_unexplored -= n_fitting;
    }

  return wins;
}

/* If no number can tell the layouts apart, any play wins on just one, and @best is left alone. */
static guint
search (Endgame *self, const Layout **layouts, guint n_layouts, guint *best)
{
  Move moves[MAX_CELLS];
  guint n_moves = list_moves (self, layouts, n_layouts, moves);
  guint most_wins = 1;

  for (guint i = 0; i < n_moves && moves[i].n_survived > most_wins; i++)
    {
      guint wins = count_wins_after (self, layouts, n_layouts, moves[i], most_wins);

      if (wins > most_wins)
        {
          most_wins = wins;
          *best = self->cells[moves[i].cell];
        }

      /* Nothing is better than to uncover a safe cell. */
      if (moves[i].n_survived == n_layouts)
        break;
    }

  return most_wins;
}

static guint
count_wins (Endgame *self, const Layout **layouts, guint n_layouts)
{
  Solved position = { 0 };
  const Solved *known;
  guint best;

  if (n_layouts <= 1)
    return n_layouts;

  for (guint i = 0; i < n_layouts; i++)
    position.key += layouts[i]->key;

  known = g_hash_table_lookup (self->solved, &position);
  if (known != NULL)
    return known->wins;
  if (!hunch_effort_spend (&self->effort, (gint64) n_layouts * self->n_cells))
    return 0;

  position.wins = search (self, layouts, n_layouts, &best);
  g_hash_table_add (self->solved, g_memdup2 (&position, sizeof position));
  return position.wins;
}

static guint
count_wins_from (Endgame *self, const Layout **layouts, guint n_layouts, guint cell)
{
  Move move = { 0 };

  while (self->cells[move.cell] != cell)
    move.cell++;
  for (guint i = 0; i < n_layouts; i++)
    move.n_survived += layouts[i]->outcomes[move.cell] != EXPLODES;

  return count_wins_after (self, layouts, n_layouts, move, 0);
}

guint
hunch_endgame_solve (const HunchClueGrid *grid,
                     const HunchOdds *odds,
                     guint favorite,
                     GCancellable *cancellable)
{
  g_autoptr (GArray) layouts = g_array_new (FALSE, FALSE, sizeof (Layout));
  g_autoptr (GHashTable) solved = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Endgame self = { .layouts = layouts, .solved = solved, .effort = { MAX_WORK, cancellable } };
  g_autofree const Layout **all = NULL;
  guint best = HUNCH_NO_CELL;
  guint most_wins;

  if (!odds->exact || grid->n_unknown > MAX_CELLS ||
      hunch_tally_divide (odds->n_layouts, hunch_tally_from (MAX_LAYOUTS)) > 1)
    return HUNCH_NO_CELL;

  for (guint cell = 0; self.n_cells < grid->n_unknown; cell++)
    if (hunch_clue_grid_is_unknown (grid, cell))
      self.cells[self.n_cells++] = cell;

  list_layouts (&self, grid, grid);
  all = g_new (const Layout *, layouts->len);
  for (guint i = 0; i < layouts->len; i++)
    all[i] = &g_array_index (layouts, Layout, i);

  most_wins = search (&self, all, layouts->len, &best);
  if (favorite != HUNCH_NO_CELL &&
      count_wins_from (&self, all, layouts->len, favorite) >= most_wins)
    best = favorite;

  return hunch_effort_spend (&self.effort, 0) ? best : HUNCH_NO_CELL;
}
