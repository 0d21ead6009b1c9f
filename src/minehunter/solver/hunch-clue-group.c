#include "minehunter/solver/hunch-clue-group.h"

#define MAX_WORK 40000000
#define MAX_WORK_PER_COUNT 4000000
#define MAX_TARGETS_TRIED 12
/* Two clues settle nothing that the quick rules miss. */
#define SMALLEST_GROUP 3
/* A trial of so few steps ends the search for an easier one. */
#define SHORT_TRIAL 4
#define COST_OF_NO_TRIAL 1000

typedef struct
{
  const HunchClueGrid *grid;
  HunchEffort effort;
  HunchLayoutCount layouts;
  gboolean counts_mines;
} Search;

static gboolean
count (Search *self, const guint *clues, guint n_clues)
{
  HunchEvidence evidence = { clues, n_clues, self->counts_mines };
  gint64 allowed = MIN (self->effort.work_left, MAX_WORK_PER_COUNT);
  HunchEffort effort = { allowed, self->effort.cancellable };
  HunchCountResult result;

  if (!hunch_effort_spend (&self->effort, 0))
    return FALSE;

  result = hunch_count_layouts (&self->layouts, self->grid, &evidence, &effort);
  self->effort.work_left -= allowed - effort.work_left;
  return result == HUNCH_LAYOUTS_COUNTED;
}

static gboolean
is_settled (Search *self, guint cell)
{
  return hunch_chance_to_knowledge (self->layouts.chances[cell]) != HUNCH_KNOWN_NOTHING;
}

static gboolean
proves (Search *self, const guint *clues, guint n_clues, guint target)
{
  return count (self, clues, n_clues) && is_settled (self, target);
}

static void
add_new_clues (const HunchClueGrid *grid, GArray *clues, guint8 *seen, const guint *cells, guint n)
{
  for (guint i = 0; i < n; i++)
    if (hunch_clue_grid_is_open_clue (grid, cells[i]) && !seen[cells[i]])
      {
        seen[cells[i]] = TRUE;
        g_array_append_val (clues, cells[i]);
      }
}

/* The clues that are linked to @target through shared cells, the most closely linked first. */
static GArray *
list_linked_clues (const HunchClueGrid *grid, guint target)
{
  g_autofree guint8 *seen = g_new0 (guint8, hunch_field_size_count_cells (&grid->size));
  GArray *clues = g_array_new (FALSE, FALSE, sizeof (guint));
  guint cells[HUNCH_MAX_PARTNERS];

  add_new_clues (grid, clues, seen, cells, hunch_clue_grid_list_neighbors (grid, target, cells));
  for (guint i = 0; i < clues->len; i++)
    add_new_clues (grid, clues, seen, cells,
                   hunch_clue_grid_list_partners (grid, g_array_index (clues, guint, i), cells));

  return clues;
}

/* Keeps only as long a start of the list as is needed, by doubling. */
static gboolean
shorten (Search *self, GArray *clues, guint target)
{
  for (guint length = SMALLEST_GROUP + 1; length / 2 < clues->len; length *= 2)
    if (proves (self, &g_array_index (clues, guint, 0), MIN (length, clues->len), target))
      {
        g_array_set_size (clues, MIN (length, clues->len));
        return TRUE;
      }

  return FALSE;
}

/* Drops every clue that the proof can do without: from the last, and in runs at first. */
static void
thin_out (Search *self, GArray *clues, guint target)
{
  for (guint run = MAX (clues->len / 4, 1); run > 0; run /= 2)
    for (guint end = clues->len; end >= run; end -= run)
      {
        g_autoptr (GArray) rest = g_array_copy (clues);

        g_array_remove_range (rest, end - run, run);
        if (proves (self, (const guint *) (gpointer) rest->data, rest->len, target))
          g_array_remove_range (clues, end - run, run);
      }
}

/* Cites @clues, with the trial in which they settle @target. It settles nothing yet. */
static HunchDeduction *
new_tried (const Search *self, const GArray *clues, guint target, HunchKnowledge knowledge)
{
  HunchEvidence evidence = { (const guint *) (gpointer) clues->data, clues->len,
                             self->counts_mines };
  HunchDeduction *deduction =
      hunch_deduction_new (self->counts_mines ? HUNCH_REASON_MINE_COUNT : HUNCH_REASON_CLUE_GROUP,
                           self->grid, evidence.clues, evidence.n_clues);

  deduction->trial = hunch_trial_find (self->grid, &evidence, target, knowledge);
  return deduction;
}

/* By the steps that there are to follow. */
static guint
rate_difficulty (const HunchDeduction *deduction)
{
  if (deduction->is_plain_sum)
    return 0;
  return deduction->trial != NULL ? deduction->trial->n_steps
                                  : COST_OF_NO_TRIAL + deduction->clues->len;
}

/* Takes @found over. */
static void
keep_easier (HunchDeduction **best, HunchDeduction *found)
{
  if (*best != NULL && rate_difficulty (found) >= rate_difficulty (*best))
    {
      hunch_deduction_unref (found);
      return;
    }

  g_clear_pointer (best, hunch_deduction_unref);
  *best = found;
}

/* Sets aside the targets that all the clues together cannot settle without the count. */
static GArray *
list_hopeful_targets (Search *self, const guint *targets, guint n_targets)
{
  guint n_clues;
  g_autofree guint *clues = hunch_clue_grid_dup_open_clues (self->grid, &n_clues);
  gboolean counted = count (self, clues, n_clues);
  GArray *hopeful = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_targets && hopeful->len < MAX_TARGETS_TRIED; i++)
    if (!counted || is_settled (self, targets[i]))
      g_array_append_val (hopeful, targets[i]);

  return hopeful;
}

static HunchDeduction *
find_group (Search *self, const double *chances, const guint *targets, guint n_targets)
{
  g_autoptr (GArray) hopeful = list_hopeful_targets (self, targets, n_targets);
  HunchDeduction *best = NULL;

  for (guint i = 0; i < hopeful->len && (!best || rate_difficulty (best) > SHORT_TRIAL); i++)
    {
      guint target = g_array_index (hopeful, guint, i);
      g_autoptr (GArray) clues = list_linked_clues (self->grid, target);
      HunchKnowledge knowledge = hunch_chance_to_knowledge (chances[target]);
      HunchDeduction *group;

      if (!shorten (self, clues, target))
        continue;

      thin_out (self, clues, target);
      group = new_tried (self, clues, target, knowledge);
      hunch_deduction_add_cell (group, target, knowledge);
      keep_easier (&best, group);
    }

  return best;
}

/* Marks the unknown cells that touch any of @clues. */
static guint8 *
mark_touched (const HunchClueGrid *grid, const GArray *clues)
{
  guint8 *touched = g_new0 (guint8, hunch_field_size_count_cells (&grid->size));

  for (guint i = 0; i < clues->len; i++)
    {
      guint cells[HUNCH_MAX_NEIGHBORS];
      guint n_cells = hunch_clue_grid_list_unknown (grid, g_array_index (clues, guint, i), cells);

      for (guint j = 0; j < n_cells; j++)
        touched[cells[j]] = TRUE;
    }

  return touched;
}

static HunchDeduction *
find_by_count (Search *self, guint target, HunchKnowledge knowledge)
{
  guint n_clues;
  g_autofree guint *all = hunch_clue_grid_dup_open_clues (self->grid, &n_clues);
  g_autoptr (GArray) clues = g_array_sized_new (FALSE, FALSE, sizeof (guint), n_clues + 1);
  g_autofree guint8 *touched = NULL;
  HunchDeduction *deduction;

  g_array_append_vals (clues, all, n_clues);
  self->counts_mines = TRUE;
  thin_out (self, clues, target);
  deduction = new_tried (self, clues, target, knowledge);

  /* Cells that touch no cited clue are interchangeable: what holds for one holds for all. */
  touched = mark_touched (self->grid, clues);
  deduction->settles_the_rest = !touched[target];
  for (guint cell = 0; cell < hunch_field_size_count_cells (&self->grid->size); cell++)
    if (cell == target || (deduction->settles_the_rest && !touched[cell] &&
                           hunch_clue_grid_is_unknown (self->grid, cell)))
      hunch_deduction_add_cell (deduction, cell, knowledge);

  /* A supposition that the count refutes at once need not be played out. */
  deduction->is_plain_sum = deduction->settles_the_rest && rate_difficulty (deduction) == 2;
  if (deduction->is_plain_sum)
    g_clear_pointer (&deduction->trial, g_free);

  return deduction;
}

static HunchDeduction *
find_plainest_by_count (Search *self, const double *chances, const guint *targets, guint n_targets)
{
  HunchDeduction *best = NULL;

  for (guint i = 0; i < MIN (n_targets, MAX_TARGETS_TRIED) && !(best && best->is_plain_sum); i++)
    keep_easier (&best,
                 find_by_count (self, targets[i], hunch_chance_to_knowledge (chances[targets[i]])));

  return best;
}

HunchDeduction *
hunch_clue_group_find (const HunchClueGrid *grid,
                       const double *chances,
                       const guint *targets,
                       guint n_targets,
                       GCancellable *cancellable)
{
  g_autofree double *scratch = g_new (double, hunch_field_size_count_cells (&grid->size));
  Search search = { grid, { MAX_WORK, cancellable }, { scratch } };
  HunchDeduction *group;

  g_return_val_if_fail (n_targets > 0, NULL);

  group = find_group (&search, chances, targets, n_targets);
  return group != NULL ? group : find_plainest_by_count (&search, chances, targets, n_targets);
}
