#include "minehunter/solver/hunch-frontier.h"

typedef struct
{
  guint boxes[HUNCH_MAX_NEIGHBORS];
  guint n_boxes;
  guint n_unplaced;
  gboolean begun;
} ClueProgress;

typedef struct
{
  HunchFrontier *frontier;
  ClueProgress *clues;
  guint8 *placed;
  /* The clues begun and perhaps not finished, oldest first. */
  guint *active;
  guint n_active;
} Ordering;

/* Moves the clue's cells out of their boxes, into new ones that list this clue as well. */
static void
split_boxes (HunchFrontier *self, const HunchClueGrid *grid, guint clue_cell, guint clue)
{
  guint cells[HUNCH_MAX_NEIGHBORS];
  guint n_cells = hunch_clue_grid_list_unknown (grid, clue_cell, cells);
  guint parents[HUNCH_MAX_NEIGHBORS];
  guint n_parents = 0;

  for (guint i = 0; i < n_cells; i++)
    {
      guint parent = self->box_of_cell[cells[i]];
      guint nth = 0;
      HunchBox *child;

      while (nth < n_parents && parents[nth] != parent)
        nth++;

      child = &self->boxes[self->n_boxes + nth];
      if (nth == n_parents)
        {
          parents[n_parents++] = parent;
          *child = self->boxes[parent];
          child->n_cells = 0;
          child->clues[child->n_clues++] = clue;
        }

      child->n_cells++;
      self->boxes[parent].n_cells--;
      self->box_of_cell[cells[i]] = self->n_boxes + nth;
    }

  self->n_boxes += n_parents;
}

static void
place_boxes_of (Ordering *self, guint clue)
{
  HunchFrontier *frontier = self->frontier;

  for (guint i = 0; i < self->clues[clue].n_boxes; i++)
    {
      guint box = self->clues[clue].boxes[i];

      if (self->placed[box])
        continue;

      self->placed[box] = TRUE;
      frontier->order[frontier->n_ordered++] = box;
      for (guint j = 0; j < frontier->boxes[box].n_clues; j++)
        {
          guint touched = frontier->boxes[box].clues[j];

          self->clues[touched].n_unplaced--;
          if (!self->clues[touched].begun)
            self->active[self->n_active++] = touched;
          self->clues[touched].begun = TRUE;
        }
    }
}

/* Drops the finished clues, and picks the one that is nearest to being finished. */
static gboolean
pick_active_clue (Ordering *self, guint *best)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->n_active; i++)
    {
      guint clue = self->active[i];

      if (self->clues[clue].n_unplaced == 0)
        continue;

      if (n_kept == 0 || self->clues[clue].n_unplaced < self->clues[*best].n_unplaced)
        *best = clue;
      self->active[n_kept++] = clue;
    }

  self->n_active = n_kept;
  return n_kept > 0;
}

static void
order_boxes (HunchFrontier *self, guint n_clues)
{
  g_autofree ClueProgress *clues = g_new0 (ClueProgress, n_clues);
  g_autofree guint8 *placed = g_new0 (guint8, self->n_boxes);
  g_autofree guint *active = g_new (guint, n_clues);
  Ordering ordering = { self, clues, placed, active };

  for (guint box = 0; box < self->n_boxes; box++)
    for (guint i = 0; i < self->boxes[box].n_clues && self->boxes[box].n_cells > 0; i++)
      {
        ClueProgress *clue = &clues[self->boxes[box].clues[i]];

        clue->boxes[clue->n_boxes++] = box;
        clue->n_unplaced++;
      }

  for (guint start = 0; start < n_clues; start++)
    {
      guint clue = start;

      do
        place_boxes_of (&ordering, clue);
      while (pick_active_clue (&ordering, &clue));
    }
}

void
hunch_frontier_init (HunchFrontier *self,
                     const HunchClueGrid *grid,
                     const guint *clues,
                     guint n_clues)
{
  *self = (HunchFrontier){
    .boxes = g_new (HunchBox, 1 + n_clues * HUNCH_MAX_NEIGHBORS),
    .n_boxes = 1,
    .box_of_cell = g_new0 (guint, hunch_field_size_count_cells (&grid->size)),
  };
  self->boxes[HUNCH_INTERIOR_BOX] = (HunchBox){ .n_cells = grid->n_unknown };

  for (guint i = 0; i < n_clues; i++)
    split_boxes (self, grid, clues[i], i);

  self->order = g_new (guint, self->n_boxes);
  order_boxes (self, n_clues);
}

void
hunch_frontier_clear (HunchFrontier *self)
{
  g_free (self->boxes);
  g_free (self->box_of_cell);
  g_free (self->order);
}
