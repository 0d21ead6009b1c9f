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

static gboolean
has_counterexample (const HunchDeduction *deduction,
                    const HunchPosition *position,
                    guint cell,
                    Value supposed)
{
  guint n_cells = hunch_field_size_count_cells (&position->size);
  g_autofree guint8 *listed = g_new0 (guint8, n_cells);
  int mines_left = (int) (position->size.n_mines - deduction->known_mines->len);
  g_auto (Search) search = { 0 };

  search_init (&search, position);
  search.counts_mines = deduction->reason == HUNCH_REASON_MINE_COUNT;
  set_values (search.values, deduction->known_safe, SAFE);
  set_values (search.values, deduction->known_mines, MINE);
  g_assert_cmpint (search.values[cell], ==, OPEN);
  search.values[cell] = supposed;

  for (guint i = 0; i < deduction->clues->len; i++)
    {
      const HunchCitedClue *clue = &g_array_index (deduction->clues, HunchCitedClue, i);
      guint neighbors[HUNCH_MAX_NEIGHBORS];
      guint n_neighbors = hunch_field_size_list_neighbors (&position->size, clue->cell, neighbors);

      g_assert_cmpint (clue->number, ==, position->clues[clue->cell]);
      search.cited[clue->cell] = TRUE;
      if (!can_be_met (&search, clue->cell))
        return FALSE;

      for (guint j = 0; j < n_neighbors; j++)
        if (search.values[neighbors[j]] == OPEN && listed[neighbors[j]]++ == 0)
          g_array_append_val (search.open_cells, neighbors[j]);
    }

  for (guint other = 0; other < n_cells; other++)
    search.n_outside += search.values[other] == OPEN && !listed[other];

  return count_layouts (&search, 0, mines_left - (supposed == MINE)) > 0;
}

/* Whether, in every layout, the first @n_short clues lack more mines than the rest have room for.
 */
static gboolean
falls_short (const Search *search, const HunchTrialStep *step, guint n_short, guint n_clues)
{
  const HunchFieldSize *size = &search->position->size;
  int shortfall = 0;

  for (guint i = 0; i < n_clues; i++)
    shortfall += (i < n_short ? 1 : -1) * (int) step->clues[i].number;

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      int weight = 0;

      for (guint i = 0; i < n_clues; i++)
        if (hunch_field_size_measure_distance (size, cell, step->clues[i].cell) == 1)
          weight += i < n_short ? 1 : -1;

      if (search->values[cell] == MINE || (search->values[cell] == OPEN && weight > 0))
        shortfall -= weight;
    }

  return shortfall > 0;
}

/* Each step of the chain must be forced by its one clue, and the last must break its clue. */
static void
assert_trial_holds (const HunchDeduction *deduction, const HunchPosition *position)
{
  g_auto (Search) search = { 0 };

  search_init (&search, position);
  set_values (search.values, deduction->known_safe, SAFE);
  set_values (search.values, deduction->known_mines, MINE);
  set_values (search.values, deduction->safe, MINE);
  set_values (search.values, deduction->mines, SAFE);

  for (guint i = 0; i < deduction->n_trial_steps; i++)
    {
      const HunchTrialStep *step = &deduction->trial[i];
      guint fewest = count_around (&position->size, search.values, step->clues[0].cell, MINE);
      guint most =
          fewest + count_around (&position->size, search.values, step->clues[0].cell, OPEN);
      const gboolean holds[] = {
        [HUNCH_TRIAL_REST_SAFE] = fewest == step->clues[0].number,
        [HUNCH_TRIAL_REST_MINES] = most == step->clues[0].number,
        [HUNCH_TRIAL_TOO_MANY] = step->clues[0].number < fewest,
        [HUNCH_TRIAL_TOO_FEW] = most < step->clues[0].number,
        [HUNCH_TRIAL_ONE_AGAINST_ONE] = falls_short (&search, step, 1, 2),
        [HUNCH_TRIAL_ONE_AGAINST_TWO] = falls_short (&search, step, 1, 3),
        [HUNCH_TRIAL_TWO_AGAINST_ONE] = falls_short (&search, step, 2, 3),
      };
      guint cells[HUNCH_MAX_NEIGHBORS];
      guint n_cells = hunch_field_size_list_neighbors (&position->size, step->clues[0].cell, cells);

      g_assert_true (holds[step->outcome]);
      g_assert_cmpint (step->outcome >= HUNCH_TRIAL_TOO_MANY, ==,
                       i + 1 == deduction->n_trial_steps);
      for (guint j = 0; j < n_cells; j++)
        if (search.values[cells[j]] == OPEN)
          search.values[cells[j]] = step->outcome == HUNCH_TRIAL_REST_SAFE ? SAFE : MINE;
    }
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

  if (deduction->n_trial_steps > 0)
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
