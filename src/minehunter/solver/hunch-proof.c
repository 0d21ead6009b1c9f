/* Works in rounds. Each takes all that single clues show, or failing that all that pairs show, and
 * notes which deduction settled which cell. Once a wanted cell falls, only the deductions that it
 * rests on are kept. If the rounds run dry, a group or the count of mines takes the last step. */

#include "minehunter/solver/hunch-proof.h"

#include "minehunter/solver/hunch-clue-group.h"
#include "minehunter/solver/hunch-pattern.h"

#define NO_SOURCE 0

typedef struct
{
  const HunchProofRequest *request;
  HunchClueGrid *grid;
  /* The cells that are wanted, certain and in need of a proof. */
  GArray *targets;
  GPtrArray *deductions;
  /* For each cell, 1 + the place of the deduction that settled it, or NO_SOURCE. */
  guint *sources;
} Prover;

static void
prover_clear (Prover *self)
{
  hunch_clue_grid_free (self->grid);
  g_array_unref (self->targets);
  g_ptr_array_unref (self->deductions);
  g_free (self->sources);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Prover, prover_clear)

static GPtrArray *
new_deduction_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) hunch_deduction_unref);
}

static guint
measure_distance (const HunchProofRequest *request, guint cell)
{
  return hunch_field_size_measure_distance (&request->position->size, cell, request->near);
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer data)
{
  const Prover *self = data;

  return (int) measure_distance (self->request, *(const guint *) a) -
         (int) measure_distance (self->request, *(const guint *) b);
}

static void
prover_init (Prover *self, const HunchProofRequest *request)
{
  guint n_cells = hunch_field_size_count_cells (&request->position->size);

  *self = (Prover){
    .request = request,
    .grid = hunch_clue_grid_new_for_position (request->position),
    .targets = g_array_new (FALSE, FALSE, sizeof (guint)),
    .deductions = new_deduction_array (),
    .sources = g_new0 (guint, n_cells),
  };

  for (guint cell = 0; cell < n_cells; cell++)
    {
      HunchKnowledge knowledge = hunch_chance_to_knowledge (request->odds->chances[cell]);

      if (knowledge == HUNCH_KNOWN_MINE && request->flags != NULL && request->flags[cell])
        hunch_clue_grid_settle (self->grid, cell, knowledge);
      if (knowledge != HUNCH_KNOWN_NOTHING && request->wanted[cell] &&
          hunch_clue_grid_is_unknown (self->grid, cell))
        g_array_append_val (self->targets, cell);
    }

  g_array_sort_with_data (self->targets, compare_distances, self);
}

static HunchDeduction *
new_quick_deduction (const HunchClueGrid *grid,
                     const guint *clues,
                     guint n_clues,
                     const HunchFinding *finding)
{
  HunchDeduction *deduction = hunch_deduction_new (
      n_clues == 1 ? HUNCH_REASON_ONE_CLUE : HUNCH_REASON_TWO_CLUES, grid, clues, n_clues);

  g_array_append_vals (deduction->safe, finding->safe, finding->n_safe);
  g_array_append_vals (deduction->mines, finding->mines, finding->n_mines);
  return deduction;
}

static void
find_pairs (const HunchClueGrid *grid, guint rich, GPtrArray *round)
{
  guint partners[HUNCH_MAX_PARTNERS];
  guint n_partners = hunch_clue_grid_list_partners (grid, rich, partners);

  for (guint i = 0; i < n_partners; i++)
    {
      HunchDeduction *line;
      HunchFinding finding;

      if (!hunch_clue_grid_try_pair (grid, partners[i], rich, &finding))
        continue;

      line = hunch_pattern_find_line (grid, partners[i], rich);
      g_ptr_array_add (
          round, line != NULL
                     ? line
                     : new_quick_deduction (grid, (guint[]){ rich, partners[i] }, 2, &finding));
    }
}

static GPtrArray *
find_round (const HunchClueGrid *grid)
{
  GPtrArray *round = new_deduction_array ();
  guint n_clues;
  g_autofree guint *clues = hunch_clue_grid_dup_open_clues (grid, &n_clues);
  HunchFinding finding;

  for (guint i = 0; i < n_clues; i++)
    if (hunch_clue_grid_try_clue (grid, clues[i], &finding))
      g_ptr_array_add (round, new_quick_deduction (grid, &clues[i], 1, &finding));

  if (round->len == 0)
    for (guint i = 0; i < n_clues; i++)
      find_pairs (grid, clues[i], round);

  return round;
}

static void
mark_sources (const Prover *self, const HunchDeduction *deduction, guint8 *needed)
{
  const GArray *premises[] = { deduction->known_safe, deduction->known_mines };

  for (guint i = 0; i < G_N_ELEMENTS (premises); i++)
    for (guint j = 0; j < premises[i]->len; j++)
      needed[self->sources[g_array_index (premises[i], guint, j)]] = TRUE;
}

/* Returns @last, after the deductions that it rests on. */
static GPtrArray *
trace_back (const Prover *self, HunchDeduction *last)
{
  g_autofree guint8 *needed = g_new0 (guint8, self->deductions->len + 1);
  GPtrArray *proof = new_deduction_array ();

  mark_sources (self, last, needed);
  for (guint source = self->deductions->len; source > NO_SOURCE; source--)
    if (needed[source])
      mark_sources (self, self->deductions->pdata[source - 1], needed);

  for (guint i = 0; i < self->deductions->len; i++)
    if (needed[i + 1])
      g_ptr_array_add (proof, hunch_deduction_ref (self->deductions->pdata[i]));

  g_ptr_array_add (proof, hunch_deduction_ref (last));
  return proof;
}

static guint
find_nearest_wanted (const HunchProofRequest *request, const HunchDeduction *deduction)
{
  const GArray *settled[] = { deduction->safe, deduction->mines };
  guint nearest = HUNCH_NO_CELL;

  for (guint i = 0; i < G_N_ELEMENTS (settled); i++)
    for (guint j = 0; j < settled[i]->len; j++)
      {
        guint cell = g_array_index (settled[i], guint, j);

        if (request->wanted[cell] &&
            (nearest == HUNCH_NO_CELL ||
             measure_distance (request, cell) < measure_distance (request, nearest)))
          nearest = cell;
      }

  return nearest;
}

guint
hunch_proof_get_cell (const GPtrArray *proof, const HunchProofRequest *request)
{
  return find_nearest_wanted (request, proof->pdata[proof->len - 1]);
}

/* Returns the shortest, and then the nearest, proof that the round completes, if any. */
static GPtrArray *
pick_proof (const Prover *self, const GPtrArray *round)
{
  GPtrArray *best = NULL;
  guint best_distance = G_MAXUINT;

  for (guint i = 0; i < round->len; i++)
    {
      HunchDeduction *deduction = round->pdata[i];
      guint cell = find_nearest_wanted (self->request, deduction);
      g_autoptr (GPtrArray) proof = NULL;
      guint distance;

      if (cell == HUNCH_NO_CELL)
        continue;

      distance = measure_distance (self->request, cell);
      proof = trace_back (self, deduction);
      if (best == NULL || proof->len < best->len ||
          (proof->len == best->len && distance < best_distance))
        {
          g_clear_pointer (&best, g_ptr_array_unref);
          best = g_steal_pointer (&proof);
          best_distance = distance;
        }
    }

  return best;
}

static void
claim (Prover *self, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    if (self->sources[g_array_index (cells, guint, i)] == NO_SOURCE)
      self->sources[g_array_index (cells, guint, i)] = self->deductions->len;
}

/* A round was all written down before any of it is applied, so no part rests on another. */
static void
apply_round (Prover *self, const GPtrArray *round)
{
  for (guint i = 0; i < round->len; i++)
    {
      HunchDeduction *deduction = round->pdata[i];

      g_ptr_array_add (self->deductions, hunch_deduction_ref (deduction));
      claim (self, deduction->safe);
      claim (self, deduction->mines);
      hunch_deduction_apply (deduction, self->grid);
    }
}

GPtrArray *
hunch_proof_find (const HunchProofRequest *request, GCancellable *cancellable)
{
  g_auto (Prover) self = { 0 };

  prover_init (&self, request);
  while (self.targets->len > 0 && !g_cancellable_is_cancelled (cancellable))
    {
      g_autoptr (GPtrArray) round = find_round (self.grid);
      GPtrArray *proof = pick_proof (&self, round);

      if (proof != NULL)
        return proof;

      if (round->len == 0)
        {
          g_autoptr (HunchDeduction) last = hunch_clue_group_find (
              self.grid, request->odds->chances, &g_array_index (self.targets, guint, 0),
              self.targets->len, cancellable);

          return trace_back (&self, last);
        }

      apply_round (&self, round);
    }

  return NULL;
}
