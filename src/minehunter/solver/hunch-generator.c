/* A random field is played by the quick rules. Where they stick, two unknown cells trade places,
 * one of them at the frontier, and play goes on.
 *
 * Such a trade spoils no earlier deduction. One made from a single clue left that clue no unknown
 * neighbour. One made from two clues rests on the difference of their numbers, and left unknown
 * only cells that both touch. So most fields are done in one round, and a second confirms it. */

#include "config.h"

#include "minehunter/solver/hunch-generator.h"

#include "minehunter/solver/hunch-clue-grid.h"

#include <glib/gi18n.h>

/* Counted in cells visited and trades tried, and not in time, so that every machine agrees. */
#define MAX_WORK 8000000
#define MAX_FRUITLESS_TRADES 200
#define MAX_ROUNDS_PER_FIELD 50

/* Cells to draw from at random. Those that no longer belong are dropped as they are drawn. */
typedef struct
{
  guint *cells;
  guint length;
} Bag;

typedef struct
{
  const HunchFieldSize *size;
  guint n_cells;
  guint first_cell;
  HunchRandom *random;
  guint work;

  guint8 *mines;
  HunchClueGrid *grid;
  Bag open_clues;
  Bag unknown;
} Generator;

typedef enum
{
  ROUND_CLEARED,
  ROUND_REPAIRED,
  ROUND_HOPELESS,
} RoundResult;

static void
generator_clear (Generator *self)
{
  g_free (self->mines);
  g_free (self->open_clues.cells);
  g_free (self->unknown.cells);
  g_clear_pointer (&self->grid, hunch_clue_grid_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Generator, generator_clear)

static guint
draw (Generator *self, Bag *bag, gboolean (*belongs) (const HunchClueGrid *, guint))
{
  while (bag->length > 0)
    {
      guint pick = hunch_random_below (self->random, bag->length);

      if (belongs (self->grid, bag->cells[pick]))
        return bag->cells[pick];
      bag->cells[pick] = bag->cells[--bag->length];
    }

  return HUNCH_NO_CELL;
}

static void
scatter (Generator *self)
{
  g_autoptr (HunchField) field =
      hunch_field_new_random (self->size, self->first_cell, TRUE, self->random);

  for (guint cell = 0; cell < self->n_cells; cell++)
    self->mines[cell] = hunch_field_has_mine (field, cell);
  self->work += self->n_cells;
}

static void
uncover (Generator *self, guint cell)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_neighbors (self->grid, cell, neighbors);
  guint number = 0;

  for (guint i = 0; i < n_neighbors; i++)
    number += self->mines[neighbors[i]];

  hunch_clue_grid_set_clue (self->grid, cell, number);
}

static void
play_on (Generator *self)
{
  guint cell;

  while ((cell = hunch_clue_grid_next_safe (self->grid)) != HUNCH_NO_CELL)
    {
      uncover (self, cell);
      self->open_clues.cells[self->open_clues.length++] = cell;
    }
}

static void
toggle_mine (Generator *self, guint cell)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_neighbors (self->grid, cell, neighbors);

  self->mines[cell] = !self->mines[cell];
  for (guint i = 0; i < n_neighbors; i++)
    if (self->grid->cells[neighbors[i]].clue != HUNCH_COVERED)
      {
        uncover (self, neighbors[i]);
        self->work += 2;
      }
}

/* Trades until the rules settle something. The partner is drawn from all unknown cells alike,
 * which keeps the density as even as it can be. */
static gboolean
trade_until_unstuck (Generator *self)
{
  guint n_unknown = self->grid->n_unknown;

  for (guint i = 0; i < MAX_FRUITLESS_TRADES && self->grid->n_unknown == n_unknown; i++)
    {
      guint clue = draw (self, &self->open_clues, hunch_clue_grid_is_open_clue);
      guint around[HUNCH_MAX_NEIGHBORS];
      guint n_around, cell, partner;

      if (clue == HUNCH_NO_CELL)
        return FALSE;

      n_around = hunch_clue_grid_list_unknown (self->grid, clue, around);
      cell = around[hunch_random_below (self->random, n_around)];
      partner = draw (self, &self->unknown, hunch_clue_grid_is_unknown);
      self->work++;
      if (self->mines[cell] == self->mines[partner])
        continue;

      toggle_mine (self, cell);
      toggle_mine (self, partner);
      play_on (self);
    }

  return self->grid->n_unknown < n_unknown;
}

static gboolean
is_wall (const HunchClueGrid *grid, guint cell)
{
  return grid->cells[cell].knowledge == HUNCH_KNOWN_MINE &&
         grid->cells[cell].unknown_neighbors != 0;
}

/* No trade helps cells that are walled in by known mines, so one mine of the wall moves inside.
 * That may spoil earlier deductions, and ends the round. */
static gboolean
breach_wall (Generator *self)
{
  g_autofree guint *cells = g_new (guint, self->n_cells);
  Bag walls = { cells, 0 };
  guint wall, inside;

  for (guint cell = 0; cell < self->n_cells; cell++)
    if (is_wall (self->grid, cell))
      walls.cells[walls.length++] = cell;

  wall = draw (self, &walls, is_wall);
  if (wall == HUNCH_NO_CELL)
    return FALSE;

  /* Some unknown cell is safe, or the count of mines would have settled them all. */
  do
    {
      inside = draw (self, &self->unknown, hunch_clue_grid_is_unknown);
      self->work++;
    }
  while (self->mines[inside]);

  self->mines[wall] = FALSE;
  self->mines[inside] = TRUE;
  return TRUE;
}

static RoundResult
play_round (Generator *self)
{
  g_clear_pointer (&self->grid, hunch_clue_grid_free);
  self->grid = hunch_clue_grid_new (self->size);
  self->work += self->n_cells;
  self->open_clues.length = 0;
  self->unknown.length = self->n_cells;
  for (guint cell = 0; cell < self->n_cells; cell++)
    self->unknown.cells[cell] = cell;

  hunch_clue_grid_settle (self->grid, self->first_cell, HUNCH_KNOWN_SAFE);
  play_on (self);
  if (self->grid->n_unknown == 0)
    return ROUND_CLEARED;

  while (self->grid->n_unknown > 0 && self->work < MAX_WORK)
    if (!trade_until_unstuck (self))
      return breach_wall (self) ? ROUND_REPAIRED : ROUND_HOPELESS;

  return ROUND_REPAIRED;
}

HunchField *
hunch_generate_no_guess (const HunchFieldSize *size,
                         guint first_cell,
                         HunchRandom *random,
                         GCancellable *cancellable,
                         GError **error)
{
  guint n_cells = hunch_field_size_count_cells (size);
  g_auto (Generator) self = { size, n_cells, first_cell, random };
  RoundResult result = ROUND_HOPELESS;

  g_return_val_if_fail (hunch_field_size_is_playable (size), NULL);
  g_return_val_if_fail (first_cell < n_cells, NULL);

  self.mines = g_new0 (guint8, n_cells);
  self.open_clues.cells = g_new (guint, n_cells);
  self.unknown.cells = g_new (guint, n_cells);

  for (guint round = 0; self.work < MAX_WORK; round++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;

      if (result == ROUND_HOPELESS || round % MAX_ROUNDS_PER_FIELD == 0)
        scatter (&self);

      /* Only a field played through from its first cell with no repair is handed out. */
      result = play_round (&self);
      if (result == ROUND_CLEARED)
        return hunch_field_new (size->width, size->height, self.mines);
    }

  g_set_error_literal (error, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_TOO_DENSE,
                       _ ("There are too many mines to make a field that needs no guess."));
  return NULL;
}
