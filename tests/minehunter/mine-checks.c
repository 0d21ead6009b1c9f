#include "mine-checks.h"

#include "minehunter/solver/hunch-position-text.h"

#include <string.h>

typedef enum
{
  OPEN,
  SAFE,
  MINE,
} Value;

/* A search for layouts that fit some of a position's clues. */
typedef struct
{
  const HunchPosition *position;
  guint8 *values;
  guint8 *cited;
  GArray *open_cells;
  /* If mines are counted, the open cells outside the search may hold some too. */
  gboolean counts_mines;
  int n_outside;
  /* If not NULL, every layout is found and adds its mines here. */
  double *mine_counts;
} Search;

HunchPosition *
position_from_text (const char *text)
{
  g_autoptr (GError) error = NULL;
  HunchPosition *position = hunch_position_parse (text, strlen (text), &error);

  g_assert_no_error (error);
  return position;
}

HunchPosition *
position_at_random (const HunchField *field, guint percent, HunchRandom *random)
{
  HunchPosition *position = hunch_position_new (hunch_field_get_size (field));

  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    if (!hunch_field_has_mine (field, cell) && hunch_random_below (random, 100) < percent)
      position->clues[cell] = (gint8) hunch_field_get_number (field, cell);

  return position;
}

HunchPosition *
position_tangled (const HunchField *field)
{
  HunchPosition *position = hunch_position_new (hunch_field_get_size (field));
  guint width = position->size.width;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    if (!hunch_field_has_mine (field, cell) && cell % width % 2 == 1 && cell / width % 2 == 1)
      position->clues[cell] = (gint8) hunch_field_get_number (field, cell);

  return position;
}

static guint
count_around (const HunchFieldSize *size, const guint8 *values, guint cell, Value value)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_field_size_list_neighbors (size, cell, neighbors);
  guint count = 0;

  for (guint i = 0; i < n_neighbors; i++)
    count += values[neighbors[i]] == value;

  return count;
}

static gboolean
can_be_met (const Search *search, guint clue)
{
  const HunchFieldSize *size = &search->position->size;
  guint number = (guint) search->position->clues[clue];
  guint n_mines;

  if (!search->cited[clue])
    return TRUE;

  n_mines = count_around (size, search->values, clue, MINE);
  return n_mines <= number && number <= n_mines + count_around (size, search->values, clue, OPEN);
}

static guint
count_layouts (Search *search, guint depth, int mines_left)
{
  int room = search->n_outside + (int) (search->open_cells->len - depth);
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors, cell;
  guint n_layouts = 0;

  if (search->counts_mines && (mines_left < 0 || mines_left > room))
    return 0;
  if (depth == search->open_cells->len)
    return 1;

  cell = g_array_index (search->open_cells, guint, depth);
  n_neighbors = hunch_field_size_list_neighbors (&search->position->size, cell, neighbors);
  for (Value value = SAFE; value <= MINE && (n_layouts == 0 || search->mine_counts); value++)
    {
      gboolean fits = TRUE;
      guint n_below;

      search->values[cell] = value;
      for (guint i = 0; i < n_neighbors; i++)
        fits = fits && can_be_met (search, neighbors[i]);

      n_below = fits ? count_layouts (search, depth + 1, mines_left - (value == MINE)) : 0;
      if (value == MINE && search->mine_counts != NULL)
        search->mine_counts[cell] += n_below;
      n_layouts += n_below;
    }

  search->values[cell] = OPEN;
  return n_layouts;
}

static void
search_init (Search *search, const HunchPosition *position)
{
  guint n_cells = hunch_field_size_count_cells (&position->size);

  *search = (Search){ position, g_new (guint8, n_cells), g_new0 (guint8, n_cells),
                      g_array_new (FALSE, FALSE, sizeof (guint)) };
  for (guint cell = 0; cell < n_cells; cell++)
    search->values[cell] = position->clues[cell] == HUNCH_COVERED ? OPEN : SAFE;
}

static void
search_clear (Search *search)
{
  g_free (search->values);
  g_free (search->cited);
  g_array_unref (search->open_cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

guint
brute_force (const HunchPosition *position, double *chances)
{
  guint n_cells = hunch_field_size_count_cells (&position->size);
  g_auto (Search) search = { 0 };
  guint n_layouts;

  search_init (&search, position);
  search.counts_mines = TRUE;
  search.mine_counts = memset (chances, 0, n_cells * sizeof (double));
  for (guint cell = 0; cell < n_cells; cell++)
    {
      search.cited[cell] = position->clues[cell] != HUNCH_COVERED;
      if (!search.cited[cell])
        g_array_append_val (search.open_cells, cell);
      else if (!can_be_met (&search, cell))
        return 0;
    }

  n_layouts = count_layouts (&search, 0, (int) position->size.n_mines);
  for (guint cell = 0; cell < n_cells && n_layouts > 0; cell++)
    chances[cell] /= n_layouts;

  return n_layouts;
}

static void
set_values (guint8 *values, const GArray *cells, Value value)
{
  for (guint i = 0; i < cells->len; i++)
    values[g_array_index (cells, guint, i)] = value;
}

static void
search_init_for (Search *search, const HunchDeduction *deduction, const HunchPosition *position)
{
  search_init (search, position);
  set_values (search->values, deduction->known_safe, SAFE);
  set_values (search->values, deduction->known_mines, MINE);
}

/* Whether the cells that are open can be filled to fit @clues, a set of the deduction's. */
static gboolean
has_layout (Search *search, const HunchDeduction *deduction, guint64 clues)
{
  const HunchPosition *position = search->position;
  guint n_cells = hunch_field_size_count_cells (&position->size);
  g_autofree guint8 *listed = g_new0 (guint8, n_cells);
  int mines_left = (int) position->size.n_mines;

  for (guint i = 0; i < deduction->clues->len; i++)
    {
      const HunchCitedClue *clue = hunch_deduction_get_clue (deduction, i);
      guint neighbors[HUNCH_MAX_NEIGHBORS];
      guint n_neighbors = hunch_field_size_list_neighbors (&position->size, clue->cell, neighbors);

      if ((clues & HUNCH_TRIAL_BIT (i % HUNCH_MAX_TRIAL_SET)) == 0)
        continue;

      g_assert_cmpint (clue->number, ==, position->clues[clue->cell]);
      search->cited[clue->cell] = TRUE;
      if (!can_be_met (search, clue->cell))
        return FALSE;

      for (guint j = 0; j < n_neighbors; j++)
        if (search->values[neighbors[j]] == OPEN && listed[neighbors[j]]++ == 0)
          g_array_append_val (search->open_cells, neighbors[j]);
    }

  for (guint cell = 0; cell < n_cells; cell++)
    {
      search->n_outside += search->values[cell] == OPEN && !listed[cell];
      mines_left -= search->values[cell] == MINE;
    }

  return count_layouts (search, 0, mines_left) > 0;
}

static gboolean
has_counterexample (const HunchDeduction *deduction,
                    const HunchPosition *position,
                    guint cell,
                    Value supposed)
{
  g_auto (Search) search = { 0 };

  search_init_for (&search, deduction, position);
  search.counts_mines = deduction->reason == HUNCH_REASON_MINE_COUNT;
  g_assert_cmpint (search.values[cell], ==, OPEN);
  search.values[cell] = supposed;
  return has_layout (&search, deduction, G_MAXUINT64);
}

/* Whether a layout fits @supposed and only the clues of @step. */
static gboolean
fits_step (const HunchDeduction *deduction,
           const HunchPosition *position,
           const HunchTrialStep *step,
           HunchTrialCells supposed)
{
  g_auto (Search) search = { 0 };

  search_init_for (&search, deduction, position);
  search.counts_mines = step->outcome >= HUNCH_TRIAL_OUT_OF_MINES;
  for (guint i = 0; i < deduction->trial->n_cells; i++)
    if ((supposed.safe | supposed.mines) & HUNCH_TRIAL_BIT (i))
      search.values[deduction->trial->cells[i]] = supposed.safe & HUNCH_TRIAL_BIT (i) ? SAFE : MINE;

  return has_layout (&search, deduction, step->clues | step->limit);
}

/* What the step adds must follow from its own clues and from what is in view before it. */
static void
assert_step_follows (const HunchDeduction *deduction,
                     const HunchPosition *position,
                     const HunchTrialStep *step,
                     HunchTrialCells before)
{
  g_assert_cmpint (fits_step (deduction, position, step, before), ==,
                   step->outcome < HUNCH_TRIAL_TOO_MANY);

  for (guint i = 0; i < deduction->trial->n_cells; i++)
    {
      HunchTrialCells otherwise = { before.safe | (step->news.mines & HUNCH_TRIAL_BIT (i)),
                                    before.mines | (step->news.safe & HUNCH_TRIAL_BIT (i)) };

      if ((step->news.safe | step->news.mines) & HUNCH_TRIAL_BIT (i))
        g_assert_false (fits_step (deduction, position, step, otherwise));
    }
}

/* Checks the case that begins at @step, on top of @supposed, and returns its dead end. */
static const HunchTrialStep *
assert_case_holds (const HunchDeduction *deduction,
                   const HunchPosition *position,
                   const HunchTrialStep *step,
                   HunchTrialCells supposed)
{
  const HunchTrialStep *first = step;

  g_assert_cmpint (first->outcome, ==, HUNCH_TRIAL_SUPPOSE);
  for (;; step++)
    {
      g_assert_true (step < deduction->trial->steps + deduction->trial->n_steps);
      if (step != first && step->outcome == HUNCH_TRIAL_SUPPOSE)
        {
          HunchTrialCells refuted = step->news;

          step = assert_case_holds (deduction, position, step, supposed) + 1;
          g_assert_cmpint (step->outcome, ==, HUNCH_TRIAL_OTHERWISE);
          g_assert_true (step->news.safe == refuted.mines && step->news.mines == refuted.safe);
        }
      else if (step != first)
        assert_step_follows (deduction, position, step, supposed);

      supposed.safe |= step->news.safe;
      supposed.mines |= step->news.mines;
      g_assert_cmpmem (&supposed, sizeof supposed, &step->supposed, sizeof supposed);
      g_assert_cmpuint (step->depth, ==, first->depth);
      if (step->outcome >= HUNCH_TRIAL_TOO_MANY)
        return step;
      g_assert_cmpuint (step->news.safe | step->news.mines, !=, 0);
    }
}

static void
assert_trial_holds (const HunchDeduction *deduction, const HunchPosition *position)
{
  const HunchTrial *trial = deduction->trial;
  gboolean shows_safe = deduction->safe->len > 0;

  g_assert_cmpuint (trial->steps[0].news.mines, ==, shows_safe);
  g_assert_cmpuint (trial->steps[0].news.safe, ==, !shows_safe);
  g_assert_true (assert_case_holds (deduction, position, trial->steps, (HunchTrialCells){ 0 }) ==
                 &trial->steps[trial->n_steps - 1]);
}

void
assert_deduction_follows (const HunchDeduction *deduction, const HunchPosition *position)
{
  g_assert_cmpuint (deduction->safe->len + deduction->mines->len, >, 0);

  for (guint i = 0; i < deduction->safe->len; i++)
    g_assert_false (
        has_counterexample (deduction, position, g_array_index (deduction->safe, guint, i), MINE));
  for (guint i = 0; i < deduction->mines->len; i++)
    g_assert_false (
        has_counterexample (deduction, position, g_array_index (deduction->mines, guint, i), SAFE));

  if (deduction->trial != NULL)
    assert_trial_holds (deduction, position);
}

static void
assert_values (const guint8 *values, const GArray *cells, Value value)
{
  for (guint i = 0; i < cells->len; i++)
    g_assert_cmpint (values[g_array_index (cells, guint, i)], ==, value);
}

void
assert_proof_holds (const GPtrArray *proof,
                    const HunchPosition *position,
                    const HunchField *field,
                    const guint8 *flags)
{
  guint n_cells = hunch_field_size_count_cells (&position->size);
  g_autofree guint8 *truth = g_new (guint8, n_cells);
  g_autofree guint8 *shown = g_new (guint8, n_cells);

  for (guint cell = 0; cell < n_cells; cell++)
    {
      truth[cell] = hunch_field_has_mine (field, cell) ? MINE : SAFE;
      shown[cell] = flags != NULL && flags[cell] && truth[cell] == MINE ? MINE : OPEN;
    }

  for (guint i = 0; i < proof->len; i++)
    {
      const HunchDeduction *deduction = proof->pdata[i];

      assert_values (shown, deduction->known_safe, SAFE);
      assert_values (shown, deduction->known_mines, MINE);
      assert_deduction_follows (deduction, position);
      assert_values (truth, deduction->safe, SAFE);
      assert_values (truth, deduction->mines, MINE);
      set_values (shown, deduction->safe, SAFE);
      set_values (shown, deduction->mines, MINE);
    }
}

/* Settles the open neighbours of @a that @b does not touch, if the least or the most mines that
 * they can hold allows it. With @b the same as @a, takes the clue alone. */
static gboolean
compare_clues (const HunchField *field, guint8 *values, guint a, guint b)
{
  const HunchFieldSize *size = hunch_field_get_size (field);
  int need_a = (int) (hunch_field_get_number (field, a) - count_around (size, values, a, MINE));
  int need_b = (int) (hunch_field_get_number (field, b) - count_around (size, values, b, MINE));
  guint cells[HUNCH_MAX_NEIGHBORS];
  guint n_cells = hunch_field_size_list_neighbors (size, a, cells);
  int n_own = 0;
  int n_shared = 0;
  int n_only_b;
  Value value;

  for (guint i = 0; i < n_cells; i++)
    if (values[cells[i]] == OPEN && a != b &&
        hunch_field_size_measure_distance (size, cells[i], b) == 1)
      n_shared++;
    else if (values[cells[i]] == OPEN)
      cells[n_own++] = cells[i];

  n_only_b = (int) count_around (size, values, b, OPEN) - n_shared;
  if (need_a - MIN (n_shared, need_b) == n_own)
    value = MINE;
  else if (need_a == MAX (0, need_b - n_only_b))
    value = SAFE;
  else
    return FALSE;

  for (int i = 0; i < n_own; i++)
    {
      g_assert_cmpint (hunch_field_has_mine (field, cells[i]), ==, value == MINE);
      values[cells[i]] = value;
    }

  return n_own > 0;
}

static gboolean
compare_with_nearby (const HunchField *field, guint8 *values, guint clue)
{
  const HunchFieldSize *size = hunch_field_get_size (field);
  guint reach = 2 * size->width + 2;
  guint end = MIN (clue + reach + 1, hunch_field_size_count_cells (size));

  if (values[clue] != SAFE || count_around (size, values, clue, OPEN) == 0)
    return FALSE;
  if (compare_clues (field, values, clue, clue))
    return TRUE;

  for (guint other = clue > reach ? clue - reach : 0; other < end; other++)
    if (values[other] == SAFE && hunch_field_size_measure_distance (size, clue, other) <= 2 &&
        compare_clues (field, values, clue, other))
      return TRUE;

  return FALSE;
}

gboolean
clears_without_guessing (const HunchField *field, guint first_cell)
{
  const HunchFieldSize *size = hunch_field_get_size (field);
  guint n_cells = hunch_field_size_count_cells (size);
  g_autofree guint8 *values = g_new0 (guint8, n_cells);
  guint counts[MINE + 1] = { 0 };
  gboolean progressed = !hunch_field_has_mine (field, first_cell);

  values[first_cell] = progressed ? SAFE : OPEN;
  while (progressed)
    {
      progressed = FALSE;
      for (guint cell = 0; cell < n_cells; cell++)
        progressed |= compare_with_nearby (field, values, cell);
    }

  for (guint cell = 0; cell < n_cells; cell++)
    counts[values[cell]]++;

  return counts[MINE] == size->n_mines || counts[SAFE] == n_cells - size->n_mines;
}
