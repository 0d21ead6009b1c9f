/* A toss-up is a pair with one mine, or a square with two on a diagonal, where every cell that
 * could tell the two ways apart is itself a mine. */

#include "minehunter/solver/hunch-toss-up.h"

#define MAX_INSIDE 4
#define MAX_WITNESSES 6

/* A toss-up that seems less likely than this is not worth a count of the layouts. */
#define MIN_CHANCE_TO_COUNT 0.002

typedef struct
{
  int x;
  int y;
} Offset;

typedef struct
{
  /* Alternately the mines of the one way and of the other. */
  guint n_inside;
  Offset inside[MAX_INSIDE];
  /* The cells whose numbers would differ between the two ways. */
  guint n_witnesses;
  Offset witnesses[MAX_WITNESSES];
} Shape;

/* A shape on the field. Witnesses that are certain mines are left out. */
typedef struct
{
  guint n_inside;
  guint inside[MAX_INSIDE];
  guint n_witnesses;
  guint witnesses[MAX_WITNESSES];
} TossUp;

typedef struct
{
  const HunchClueGrid *grid;
  const HunchOdds *odds;
  HunchEffort *effort;
  HunchLayoutCount supposed;
  double *relief;
} Scales;

static const Shape shapes[] = {
  { 2,
    { { 0, 0 }, { 1, 0 } },
    6,
    { { -1, -1 }, { -1, 0 }, { -1, 1 }, { 2, -1 }, { 2, 0 }, { 2, 1 } } },
  { 2,
    { { 0, 0 }, { 0, 1 } },
    6,
    { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 2 }, { 0, 2 }, { 1, 2 } } },
  { 4,
    { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 } },
    4,
    { { -1, -1 }, { 2, -1 }, { -1, 2 }, { 2, 2 } } },
};

/* Returns HUNCH_NO_CELL off the field or in a gap. */
static guint
find_cell (const HunchClueGrid *grid, Offset origin, Offset offset)
{
  guint column = (guint) (origin.x + offset.x);
  guint row = (guint) (origin.y + offset.y);
  guint cell = row * grid->size.width + column;

  if (column >= grid->size.width || row >= grid->size.height || grid->cells[cell].clue == HUNCH_GAP)
    return HUNCH_NO_CELL;
  return cell;
}

/* Returns FALSE if the shape is plainly no toss-up there. */
static gboolean
place_shape (const Scales *self, const Shape *shape, Offset origin, TossUp *toss_up)
{
  *toss_up = (TossUp){ .n_inside = shape->n_inside };

  for (guint i = 0; i < shape->n_inside; i++)
    {
      guint cell = find_cell (self->grid, origin, shape->inside[i]);

      if (cell == HUNCH_NO_CELL || !hunch_clue_grid_is_unknown (self->grid, cell))
        return FALSE;
      toss_up->inside[i] = cell;
    }

  for (guint i = 0; i < shape->n_witnesses; i++)
    {
      guint cell = find_cell (self->grid, origin, shape->witnesses[i]);

      if (cell == HUNCH_NO_CELL || self->odds->chances[cell] == 1)
        continue;
      if (self->odds->chances[cell] == 0)
        return FALSE;
      toss_up->witnesses[toss_up->n_witnesses++] = cell;
    }

  return TRUE;
}

static gboolean
touches_clue (const HunchClueGrid *grid, const guint *cells, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++)
    if (grid->cells[cells[i]].touches_clue)
      return TRUE;

  return FALSE;
}

/* As if the cells had no bearing on each other, which is nearly so away from the clues. */
static double
estimate_chance (const Scales *self, const TossUp *toss_up)
{
  const double *chances = self->odds->chances;
  double chance = 2;

  for (guint i = 0; i < toss_up->n_inside; i++)
    chance *= i % 2 == 0 ? chances[toss_up->inside[i]] : 1 - chances[toss_up->inside[i]];
  for (guint i = 0; i < toss_up->n_witnesses; i++)
    chance *= chances[toss_up->witnesses[i]];

  return MIN (chance, 1);
}

/* What is gained by ruling out a toss-up that has this chance to be there. */
static double
gain_without (double chance)
{
  return chance / (2 - chance);
}

static void
weigh_roughly (Scales *self, const TossUp *toss_up, double chance)
{
  for (guint i = 0; i < toss_up->n_inside; i++)
    self->relief[toss_up->inside[i]] += gain_without (chance);
  for (guint i = 0; i < toss_up->n_witnesses; i++)
    self->relief[toss_up->witnesses[i]] += gain_without (chance);
}

/* The two ways fit equally many layouts, and agree on every other cell, so one is counted. */
static void
weigh_exactly (Scales *self, const TossUp *toss_up)
{
  g_autoptr (HunchClueGrid) supposed = hunch_clue_grid_copy (self->grid);
  double *chances = self->supposed.chances;
  double gain;

  for (guint i = 0; i < toss_up->n_inside; i++)
    hunch_clue_grid_settle (supposed, toss_up->inside[i],
                            i % 2 == 0 ? HUNCH_KNOWN_MINE : HUNCH_KNOWN_SAFE);
  for (guint i = 0; i < toss_up->n_witnesses; i++)
    hunch_clue_grid_settle (supposed, toss_up->witnesses[i], HUNCH_KNOWN_MINE);
  if (hunch_odds_count_exactly (&self->supposed, supposed, self->effort) != HUNCH_LAYOUTS_COUNTED)
    return;

  /* A guess inside, once survived, ends the toss-up as surely as one on a witness rules it out. */
  for (guint i = 0; i < toss_up->n_inside; i++)
    chances[toss_up->inside[i]] = 1;

  gain = gain_without (2 * hunch_tally_divide (self->supposed.total, self->odds->n_layouts));
  for (guint cell = 0; cell < hunch_field_size_count_cells (&self->grid->size); cell++)
    if (self->odds->chances[cell] < 1)
      self->relief[cell] += gain * (1 - (1 - chances[cell]) / (1 - self->odds->chances[cell]));
}

static void
weigh_shape (Scales *self, const Shape *shape, Offset origin)
{
  TossUp toss_up;
  double chance;

  if (!place_shape (self, shape, origin, &toss_up))
    return;

  chance = estimate_chance (self, &toss_up);
  if (chance >= MIN_CHANCE_TO_COUNT && hunch_effort_spend (self->effort, 0) &&
      (touches_clue (self->grid, toss_up.inside, toss_up.n_inside) ||
       touches_clue (self->grid, toss_up.witnesses, toss_up.n_witnesses)))
    weigh_exactly (self, &toss_up);
  else
    weigh_roughly (self, &toss_up, chance);
}

double *
hunch_toss_up_weigh_relief (const HunchClueGrid *grid, const HunchOdds *odds, HunchEffort *effort)
{
  guint n_cells = hunch_field_size_count_cells (&grid->size);
  g_autofree double *chances = g_new (double, n_cells);
  Scales self = { grid, odds, effort, { chances }, g_new0 (double, n_cells) };

  for (int y = 0; y < (int) grid->size.height; y++)
    for (int x = 0; x < (int) grid->size.width; x++)
      for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
        weigh_shape (&self, &shapes[i], (Offset){ x, y });

  return self.relief;
}
