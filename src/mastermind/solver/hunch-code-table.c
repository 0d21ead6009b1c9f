#include "mastermind/solver/hunch-code-table.h"

#include <string.h>

#include "mastermind/solver/hunch-code-ranking.h"

#define ESTIMATE_SCALE 64
/* Scoring a few rows at a time keeps the writes within the cache. */
#define ROWS_AT_A_TIME 16

static GArray *
list_columns (const HunchCodePosition *position, const GArray *other_guesses)
{
  GArray *guesses = g_array_copy (position->secrets);
  guint n_guesses = guesses->len;

  if (other_guesses == NULL)
    return guesses;

  g_array_set_size (guesses, n_guesses + other_guesses->len);
  for (guint i = 0; i < other_guesses->len; i++)
    {
      const HunchCode *guess = &g_array_index (other_guesses, HunchCode, i);

      if (!hunch_code_position_has_secret (position, guess))
        g_array_index (guesses, HunchCode, n_guesses++) = *guess;
    }

  return g_array_set_size (guesses, n_guesses);
}

static void
fill_replies (HunchCodeTable *self)
{
  const HunchCodeRules *rules = &self->position->rules;
  guint n_secrets = self->position->secrets->len;
  g_autofree HunchGuessBlock *blocks = hunch_guess_blocks_new (rules, self->guesses);
  g_autofree HunchProbe *probes = hunch_probes_new (rules, self->position->secrets);

  for (guint row = 0; row < n_secrets; row += ROWS_AT_A_TIME)
    for (gsize block = 0; block < self->n_blocks; block++)
      self->kernel->score (
          &blocks[block], probes + row, MIN (n_secrets - row, ROWS_AT_A_TIME), rules->n_pegs,
          self->replies + row * self->stride + block * HUNCH_BLOCK_SIZE, self->stride);
}

HunchCodeTable *
hunch_code_table_new (const HunchCodePosition *position, const GArray *other_guesses)
{
  guint n_secrets = position->secrets->len;
  HunchCodeTable *self;

  g_return_val_if_fail (n_secrets > 0 && n_secrets <= HUNCH_MAX_TABLE_SECRETS, NULL);

  self = g_new (HunchCodeTable, 1);
  self->position = position;
  self->kernel = hunch_code_kernel_get ();
  self->guesses = list_columns (position, other_guesses);
  self->n_blocks = hunch_count_blocks (self->guesses->len);
  self->win = hunch_reply_for_win (&position->rules);
  /* An odd number of blocks, or the rows would compete for the same few lines of the cache. */
  self->stride = (gsize) (self->n_blocks | 1) * HUNCH_BLOCK_SIZE;
  self->replies = g_aligned_alloc (n_secrets, self->stride, HUNCH_BLOCK_SIZE);
  fill_replies (self);

  self->estimates = g_new (guint32, n_secrets + 1);
  for (guint size = 0; size <= n_secrets; size++)
    self->estimates[size] =
        (guint32) (ESTIMATE_SCALE * hunch_code_estimate_total (&position->rules, size));

  return self;
}

void
hunch_code_table_free (HunchCodeTable *self)
{
  g_array_unref (self->guesses);
  g_aligned_free (self->replies);
  g_free (self->estimates);
  g_free (self);
}

/* Of n secrets, one is found at once and the rest at best by the second guess: 2n - 1. Failing
 * that, nothing beats 2n, which a member achieves if it leaves just one pair. */
guint
hunch_code_table_solve_easy (const HunchCodeTable *self, const HunchCodeSet *set)
{
  guint cost = 0;

  if (set->tries < 2 || set->size > set->branching + 2)
    return 0;

  for (guint i = 0; i < set->size; i++)
    {
      guint seen = 0;
      guint n_clashes = 0;

      for (guint j = 0; j < set->size && n_clashes < 2; j++)
        {
          guint reply = hunch_code_table_get_reply (self, set->members[j], set->members[i]);

          n_clashes += seen >> reply & 1;
          seen |= 1U << reply;
        }

      if (n_clashes == 0)
        return 2 * set->size - 1;
      if (n_clashes == 1 && set->tries > 2)
        cost = 2 * set->size;
    }

  return cost;
}

static HunchReplyRows
get_rows (const HunchCodeTable *self, const HunchCodeSet *set)
{
  return (HunchReplyRows){ self->replies, self->stride, set->members, set->size, self->win };
}

static guint
floor_of_guess (const HunchCodeSet *set, guint n_parts, gboolean can_win)
{
  return set->size +
         hunch_code_floor (set->size - can_win, n_parts, set->branching, set->tries - 1);
}

guint
hunch_code_table_count_parts (const HunchCodeTable *self, HunchCodeSet *set, guint8 *parts)
{
  HunchReplyRows rows = get_rows (self, set);
  guint most_for_member = 0;

  set->branching = self->kernel->count_parts (&rows, self->n_blocks, parts);
  for (guint i = 0; i < set->size; i++)
    most_for_member = MAX (most_for_member, parts[set->members[i]]);

  return MIN (floor_of_guess (set, most_for_member, TRUE),
              floor_of_guess (set, set->branching, FALSE));
}

/* The fewest parts with which a guess may cost less than the bound. */
static guint
count_parts_needed (const HunchCodeSet *set, guint bound, gboolean can_win)
{
  /* A guess that can neither win nor split is wasted. */
  guint needed = can_win ? 0 : 2;

  while (needed <= set->branching && floor_of_guess (set, needed, can_win) >= bound)
    needed++;

  return needed;
}

static void
tally_block (const HunchCodeTable *self,
             const HunchCodeSet *set,
             guint block,
             guint16 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE])
{
  HunchReplyRows rows = get_rows (self, set);

  memset (sizes, 0, self->win * sizeof *sizes);
  for (guint first = 0; first < set->size; first += HUNCH_MAX_TALLY)
    {
      guint8 counts[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE];

      rows.rows = set->members + first;
      rows.n_rows = MIN (set->size - first, HUNCH_MAX_TALLY);
      self->kernel->tally (&rows, block, counts);
      for (guint reply = 0; reply < self->win; reply++)
        for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
          sizes[reply][i] += counts[reply][i];
    }
}

/* Bit n is set if the block's guess n has at least the parts needed. */
static guint32
select_by_parts (const guint8 *parts, guint8 needed)
{
  guint32 selected = 0;
  guint8 most = 0;

  for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
    most = MAX (most, parts[i]);

  for (guint i = 0; i < HUNCH_BLOCK_SIZE && most >= needed; i++)
    selected |= (guint32) (parts[i] >= needed) << i;

  return selected;
}

guint
hunch_code_table_find_candidates (const HunchCodeTable *self,
                                  const HunchCodeSet *set,
                                  const guint8 *parts,
                                  guint bound,
                                  GArray *candidates,
                                  guint *n_tallied)
{
  guint32 floors[HUNCH_MAX_TABLE_SECRETS + 1];
  guint needed = count_parts_needed (set, bound, FALSE);
  guint needed_by_member = count_parts_needed (set, bound, TRUE);
  const guint16 *member = set->members;
  const guint16 *members_end = set->members + set->size;
  guint lowest = bound;

  for (guint size = 0; size <= set->size; size++)
    floors[size] = hunch_code_floor (size, 1, set->branching, set->tries - 1);

  for (guint block = 0; block < self->n_blocks; block++)
    {
      guint first = block * HUNCH_BLOCK_SIZE;
      guint32 selected = select_by_parts (parts + first, needed);
      guint16 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE];

      for (; member < members_end && *member < first + HUNCH_BLOCK_SIZE; member++)
        selected |= (guint32) (parts[*member] >= needed_by_member) << (*member - first);
      if (selected == 0)
        continue;

      tally_block (self, set, block, sizes);
      ++*n_tallied;

      for (; selected != 0; selected &= selected - 1)
        {
          guint i = __builtin_ctz (selected);
          HunchCodeCandidate candidate = { first + i, set->size, 0 };

          for (guint reply = 0; reply < self->win; reply++)
            {
              candidate.floor += floors[sizes[reply][i]];
              candidate.estimate += self->estimates[sizes[reply][i]];
            }

          lowest = MIN (lowest, candidate.floor);
          if (candidates != NULL && candidate.floor < bound && candidate.guess < self->guesses->len)
            g_array_append_val (candidates, candidate);
        }

      if (candidates == NULL && lowest < bound)
        {
          bound = lowest;
          needed = count_parts_needed (set, bound, FALSE);
          needed_by_member = count_parts_needed (set, bound, TRUE);
        }
    }

  return lowest;
}
