#include "minehunter/solver/hunch-clue-grid.h"

#define NOT_STACKED G_MAXUINT16
#define STACK_BOTTOM (G_MAXUINT16 - 1)
G_STATIC_ASSERT (HUNCH_MAX_SIDE < STACK_BOTTOM / HUNCH_MAX_SIDE);

/* Sets of neighbours. */
#define ALL_AROUND 0xffU
#define ROW_ABOVE 0x07U
#define ROW_BELOW 0xe0U
#define LEFT_COLUMN 0x29U
#define RIGHT_COLUMN 0x94U

static gsize
measure (const HunchFieldSize *size)
{
  return sizeof (HunchClueGrid) + hunch_field_size_count_cells (size) * sizeof (HunchGridCell);
}

static HunchGridCell
blank_cell (const HunchFieldSize *size, guint column, guint row)
{
  guint outside = (row == 0 ? ROW_ABOVE : 0) | (row == size->height - 1 ? ROW_BELOW : 0) |
                  (column == 0 ? LEFT_COLUMN : 0) | (column == size->width - 1 ? RIGHT_COLUMN : 0);
  guint8 neighbors = ALL_AROUND & ~outside;

  return (HunchGridCell){
    .clue = HUNCH_COVERED,
    .neighbors = neighbors,
    .unknown_neighbors = neighbors,
    .n_unknown_neighbors = __builtin_popcount (neighbors),
    .below = { NOT_STACKED, NOT_STACKED, NOT_STACKED },
  };
}

HunchClueGrid *
hunch_clue_grid_new (const HunchFieldSize *size)
{
  HunchClueGrid *self = g_malloc (measure (size));
  int width = (int) size->width;

  *self = (HunchClueGrid){
    .size = *size,
    .n_unknown = hunch_field_size_count_cells (size),
    .mines_left = (int) size->n_mines,
    .neighbor_offsets = { -width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1 },
    .tops = { STACK_BOTTOM, STACK_BOTTOM, STACK_BOTTOM },
  };

  for (guint row = 0; row < size->height; row++)
    for (guint column = 0; column < size->width; column++)
      self->cells[row * size->width + column] = blank_cell (size, column, row);

  return self;
}

HunchClueGrid *
hunch_clue_grid_new_for_position (const HunchPosition *position)
{
  HunchClueGrid *self = hunch_clue_grid_new (&position->size);

  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    if (position->clues[cell] != HUNCH_COVERED)
      hunch_clue_grid_set_clue (self, cell, (guint) position->clues[cell]);

  return self;
}

HunchClueGrid *
hunch_clue_grid_copy (const HunchClueGrid *self)
{
  return g_memdup2 (self, measure (&self->size));
}

void
hunch_clue_grid_free (HunchClueGrid *self)
{
  g_free (self);
}

static void
push (HunchClueGrid *self, HunchGridStack stack, guint cell)
{
  if (self->cells[cell].below[stack] != NOT_STACKED)
    return;

  self->cells[cell].below[stack] = self->tops[stack];
  self->tops[stack] = cell;
}

static gboolean
pop (HunchClueGrid *self, HunchGridStack stack, guint *cell)
{
  if (self->tops[stack] == STACK_BOTTOM)
    return FALSE;

  *cell = self->tops[stack];
  self->tops[stack] = self->cells[*cell].below[stack];
  self->cells[*cell].below[stack] = NOT_STACKED;
  return TRUE;
}

static gboolean
is_broken_clue (const HunchClueGrid *self, guint cell)
{
  int need = hunch_clue_grid_get_need (self, cell);

  return self->cells[cell].clue >= 0 && (need < 0 || need > self->cells[cell].n_unknown_neighbors);
}

static void
notice_change (HunchClueGrid *self, guint clue)
{
  self->had_broken_clue |= is_broken_clue (self, clue);
  if (hunch_clue_grid_is_open_clue (self, clue))
    push (self, HUNCH_GRID_TO_TRY_ALONE, clue);
}

void
hunch_clue_grid_settle (HunchClueGrid *self, guint cell, HunchKnowledge knowledge)
{
  gboolean is_mine = knowledge == HUNCH_KNOWN_MINE;

  if (!hunch_clue_grid_is_unknown (self, cell))
    return;

  self->cells[cell].knowledge = knowledge;
  self->n_unknown--;
  self->mines_left -= is_mine;
  if (!is_mine && self->cells[cell].clue == HUNCH_COVERED)
    push (self, HUNCH_GRID_TO_UNCOVER, cell);

  for (guint set = self->cells[cell].neighbors; set != 0; set &= set - 1)
    {
      int direction = __builtin_ctz (set);
      int opposite = HUNCH_MAX_NEIGHBORS - 1 - direction;
      guint neighbor = (guint) ((int) cell + self->neighbor_offsets[direction]);

      self->cells[neighbor].unknown_neighbors &= ~(1U << opposite);
      self->cells[neighbor].n_unknown_neighbors--;
      self->cells[neighbor].n_mine_neighbors += is_mine;
      if (self->cells[neighbor].clue >= 0)
        notice_change (self, neighbor);
    }
}

void
hunch_clue_grid_set_clue (HunchClueGrid *self, guint cell, guint number)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_neighbors (self, cell, neighbors);

  self->cells[cell].clue = (gint8) number;
  for (guint i = 0; i < n_neighbors && self->cells[cell].clue != HUNCH_GAP; i++)
    self->cells[neighbors[i]].touches_clue = TRUE;

  hunch_clue_grid_settle (self, cell, HUNCH_KNOWN_SAFE);
  notice_change (self, cell);
}

gboolean
hunch_clue_grid_try_clue (const HunchClueGrid *self, guint clue, HunchFinding *finding)
{
  int need = hunch_clue_grid_get_need (self, clue);

  finding->n_safe = finding->n_mines = 0;
  if (need == 0)
    finding->n_safe = hunch_clue_grid_list_unknown (self, clue, finding->safe);
  else if (need == self->cells[clue].n_unknown_neighbors)
    finding->n_mines = hunch_clue_grid_list_unknown (self, clue, finding->mines);

  return finding->n_safe + finding->n_mines > 0;
}

/* The neighbours of one cell that are out of reach of another, @dx and @dy away from it. */
static guint
beyond_reach (int dx, int dy)
{
  static const guint8 columns[] = { ALL_AROUND & ~LEFT_COLUMN, RIGHT_COLUMN, 0, LEFT_COLUMN,
                                    ALL_AROUND & ~RIGHT_COLUMN };
  static const guint8 rows[] = { ALL_AROUND & ~ROW_ABOVE, ROW_BELOW, 0, ROW_ABOVE,
                                 ALL_AROUND & ~ROW_BELOW };

  return columns[dx + 2] | rows[dy + 2];
}

gboolean
hunch_clue_grid_try_pair (const HunchClueGrid *self, guint poor, guint rich, HunchFinding *finding)
{
  int surplus = hunch_clue_grid_get_need (self, rich) - hunch_clue_grid_get_need (self, poor);
  guint width = self->size.width;
  int dx = (int) (rich % width) - (int) (poor % width);
  int dy = (int) (rich / width) - (int) (poor / width);
  guint only_poor = self->cells[poor].unknown_neighbors & beyond_reach (dx, dy);
  guint only_rich = self->cells[rich].unknown_neighbors & beyond_reach (-dx, -dy);

  if (surplus != __builtin_popcount (only_rich))
    return FALSE;

  finding->n_safe = hunch_clue_grid_list (self, poor, only_poor, finding->safe);
  finding->n_mines = hunch_clue_grid_list (self, rich, only_rich, finding->mines);
  return finding->n_safe + finding->n_mines > 0;
}

guint
hunch_clue_grid_list_partners (const HunchClueGrid *self,
                               guint clue,
                               guint partners[HUNCH_MAX_PARTNERS])
{
  int width = (int) self->size.width;
  int column = (int) clue % width;
  int row = (int) clue / width;
  guint count = 0;

  for (int y = MAX (row - 2, 0); y <= MIN (row + 2, (int) self->size.height - 1); y++)
    for (int x = MAX (column - 2, 0); x <= MIN (column + 2, width - 1); x++)
      {
        guint other = (guint) (y * width + x);

        if (hunch_clue_grid_is_open_clue (self, other) && other != clue &&
            (self->cells[clue].unknown_neighbors & ~beyond_reach (x - column, y - row)) != 0)
          partners[count++] = other;
      }

  return count;
}

guint *
hunch_clue_grid_dup_open_clues (const HunchClueGrid *self, guint *n_clues)
{
  guint n_cells = hunch_field_size_count_cells (&self->size);
  guint *clues = g_new (guint, n_cells);
  guint count = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    if (hunch_clue_grid_is_open_clue (self, cell))
      clues[count++] = cell;

  *n_clues = count;
  return clues;
}

guint
hunch_clue_grid_find_broken_clue (const HunchClueGrid *self)
{
  if (!self->had_broken_clue)
    return HUNCH_NO_CELL;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&self->size); cell++)
    if (is_broken_clue (self, cell))
      return cell;

  return HUNCH_NO_CELL;
}

void
hunch_clue_grid_apply (HunchClueGrid *self, const HunchFinding *finding)
{
  for (guint i = 0; i < finding->n_safe; i++)
    hunch_clue_grid_settle (self, finding->safe[i], HUNCH_KNOWN_SAFE);
  for (guint i = 0; i < finding->n_mines; i++)
    hunch_clue_grid_settle (self, finding->mines[i], HUNCH_KNOWN_MINE);
}

static void
work_alone (HunchClueGrid *self, guint clue)
{
  HunchFinding finding;

  if (hunch_clue_grid_try_clue (self, clue, &finding))
    hunch_clue_grid_apply (self, &finding);
  else if (hunch_clue_grid_is_open_clue (self, clue))
    push (self, HUNCH_GRID_TO_TRY_IN_PAIRS, clue);
}

static void
work_in_pairs (HunchClueGrid *self, guint clue)
{
  guint partners[HUNCH_MAX_PARTNERS];
  guint n_partners;
  HunchFinding finding;

  if (!hunch_clue_grid_is_open_clue (self, clue))
    return;

  n_partners = hunch_clue_grid_list_partners (self, clue, partners);
  for (guint i = 0; i < n_partners; i++)
    if (hunch_clue_grid_try_pair (self, clue, partners[i], &finding) ||
        hunch_clue_grid_try_pair (self, partners[i], clue, &finding))
      hunch_clue_grid_apply (self, &finding);
}

/* With no mine left to place, or a mine for every unknown cell, the count settles them all. */
static gboolean
work_by_count (HunchClueGrid *self)
{
  HunchKnowledge knowledge = self->mines_left == 0 ? HUNCH_KNOWN_SAFE : HUNCH_KNOWN_MINE;

  if (self->n_unknown == 0 || (self->mines_left != 0 && self->mines_left != (int) self->n_unknown))
    return FALSE;

  for (guint cell = 0; self->n_unknown > 0; cell++)
    hunch_clue_grid_settle (self, cell, knowledge);
  return TRUE;
}

/* Does the cheapest piece of work that is pending, if there is any. */
static gboolean
work (HunchClueGrid *self)
{
  guint clue;

  if (pop (self, HUNCH_GRID_TO_TRY_ALONE, &clue))
    work_alone (self, clue);
  else if (pop (self, HUNCH_GRID_TO_TRY_IN_PAIRS, &clue))
    work_in_pairs (self, clue);
  else
    return work_by_count (self);

  return TRUE;
}

guint
hunch_clue_grid_next_safe (HunchClueGrid *self)
{
  guint cell;

  do
    while (pop (self, HUNCH_GRID_TO_UNCOVER, &cell))
      if (self->cells[cell].clue == HUNCH_COVERED)
        return cell;
  while (work (self));

  return HUNCH_NO_CELL;
}

void
hunch_clue_grid_propagate (HunchClueGrid *self)
{
  while (work (self))
    continue;
}
