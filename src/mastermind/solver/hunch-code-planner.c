#include "mastermind/solver/hunch-code-planner.h"

#include <math.h>

#include "mastermind/solver/hunch-code-book.h"
#include "mastermind/solver/hunch-code-ranking.h"
#include "mastermind/solver/hunch-code-search.h"
#include "mastermind/solver/hunch-code-symmetry.h"
#include "mastermind/solver/hunch-code-work.h"

/* In a small game a proof is tried at any size. */
#define MAX_SECRETS_FOR_PROOF 60
#define MAX_TABLE_BYTES (8U << 20)

/* In units of work, of which a thread does a few hundred million a second. The first is a
 * safety net that the standard levels do not reach. */
#define PROOF_WORK_STANDARD 2000000000
#define PROOF_WORK_SMALL 100000000
#define PROOF_WORK_LARGE 20000000
#define PROOF_WORK_STRATEGY G_GUINT64_CONSTANT (10000000000)
#define PROOF_WORK_HOPELESS 70000000
#define NARROW_WORK 25000000

/* A narrow search knows the guesses that look best now, and tries the likeliest at each turn. */
#define NARROW_GUESSES 512
#define MAX_SECRETS_FOR_FULL_BREADTH 600

#define UNKNOWN_CHANCE (-1)

typedef struct
{
  const HunchCodePosition *position;
  guint tries;
  HunchCodePlanMode mode;
  const HunchCodeMonitor *monitor;
  /* Kept by the methods that share them. */
  GArray *ranked;
  HunchCodeSearch *search;
} Planner;

/* Returns FALSE if it does not apply, or could not finish. */
typedef gboolean (*Method) (Planner *self, HunchCodeOutlook *best);

static HunchCodeOutlook
outlook_from_cost (const Planner *self, HunchCode guess, guint cost, gboolean exact)
{
  double n_secrets = self->position->secrets->len;
  guint n_losses = cost / HUNCH_COST_OF_LOSS;

  return (HunchCodeOutlook){ guess, cost % HUNCH_COST_OF_LOSS / n_secrets, 1 - n_losses / n_secrets,
                             exact };
}

static HunchCodeOutlook
outlook_from_estimate (const Planner *self, HunchCode guess)
{
  double expected =
      hunch_code_estimate_guess (self->position, &guess) / self->position->secrets->len;

  return (HunchCodeOutlook){ guess, MIN (expected, self->tries), UNKNOWN_CHANCE, FALSE };
}

static gboolean
plan_last_guess (Planner *self, HunchCodeOutlook *best)
{
  const GArray *secrets = self->position->secrets;

  *best = (HunchCodeOutlook){ g_array_index (secrets, HunchCode, 0), 1, 1.0 / secrets->len, TRUE };
  return self->tries == 1 || secrets->len == 1;
}

static gboolean
book_applies (const Planner *self)
{
  return self->mode == HUNCH_CODE_PLAN_ADVICE && self->position->turns->len == 0 &&
         self->tries >= HUNCH_BOOK_TRIES && hunch_code_book_covers (&self->position->rules);
}

static HunchCodeOutlook
outlook_from_book (const Planner *self, HunchCode guess)
{
  return outlook_from_cost (self, guess, hunch_code_book_get_total (&self->position->rules, &guess),
                            TRUE);
}

static gboolean
plan_by_book (Planner *self, HunchCodeOutlook *best)
{
  if (!book_applies (self))
    return FALSE;

  *best = outlook_from_book (self, hunch_code_book_get_best (&self->position->rules));
  return TRUE;
}

/* A guess that cannot win costs 2n at least, so a secret that costs no more is proven best
 * without a look at any other guess. */
static gboolean
plan_among_secrets (Planner *self, HunchCodeOutlook *best)
{
  guint n_secrets = self->position->secrets->len;
  HunchCodeSearchLimits limits = { G_MAXUINT, PROOF_WORK_LARGE };
  g_autoptr (HunchCodeSearch) search = NULL;
  HunchCode guess;
  guint cost;

  if (n_secrets > HUNCH_MAX_REPLIES + 1)
    return FALSE;

  search = hunch_code_search_new (self->position, NULL, limits, self->monitor);
  if (hunch_code_search_find_best (search, self->tries, 2 * n_secrets + 1, &guess, &cost) !=
      HUNCH_CODE_SEARCH_FOUND)
    return FALSE;

  *best = outlook_from_cost (self, guess, cost, TRUE);
  return TRUE;
}

/* Whether one table can hold the whole game. */
static gboolean
is_small_game (const HunchCodeRules *rules)
{
  guint64 n_secrets = hunch_code_rules_count_secrets (rules);

  return n_secrets <= HUNCH_MAX_TABLE_SECRETS &&
         n_secrets * hunch_code_count_guesses (rules) <= MAX_TABLE_BYTES;
}

/* 0 where a proof is out of reach. */
static guint64
get_proof_work (const Planner *self)
{
  const HunchCodeRules *rules = &self->position->rules;
  guint64 n_secrets = self->position->secrets->len;

  if (!is_small_game (rules))
    {
      gboolean fits =
          n_secrets <= MAX_SECRETS_FOR_PROOF &&
          n_secrets * hunch_code_count_useful_guesses (self->position) <= MAX_TABLE_BYTES;

      return fits ? PROOF_WORK_LARGE : 0;
    }

  if (self->mode == HUNCH_CODE_PLAN_STRATEGY)
    return PROOF_WORK_STRATEGY;

  return hunch_code_book_covers (rules) ? PROOF_WORK_STANDARD : PROOF_WORK_SMALL;
}

static gboolean
plan_by_proof (Planner *self, HunchCodeOutlook *best)
{
  HunchCodeSearchLimits limits = { G_MAXUINT, get_proof_work (self) };
  g_autoptr (GArray) guesses = NULL;
  g_autoptr (HunchCodeSearch) search = NULL;
  HunchCodeSearchResult result;
  HunchCode guess;
  guint cost;

  if (limits.work == 0)
    return FALSE;

  guesses = hunch_code_list_useful_guesses (self->position);
  search = hunch_code_search_new (self->position, guesses, limits, self->monitor);

  /* Looking only for a sure win prunes far more, so that comes first. */
  result = hunch_code_search_find_best (search, self->tries, HUNCH_COST_OF_LOSS, &guess, &cost);
  if (result == HUNCH_CODE_SEARCH_TOO_COSTLY)
    {
      hunch_code_search_allow_work (search, PROOF_WORK_HOPELESS);
      if (hunch_code_search_find_best (search, self->tries, HUNCH_COST_UNBOUNDED, &guess, &cost) !=
          HUNCH_CODE_SEARCH_FOUND)
        return FALSE;
    }
  else if (cost >= HUNCH_COST_OF_LOSS)
    return FALSE;

  /* A sure win is worth having even if the work ran out before it was proven the quickest. */
  *best = outlook_from_cost (self, guess, cost, result != HUNCH_CODE_SEARCH_STOPPED);
  return TRUE;
}

static gboolean
rank_guesses (Planner *self)
{
  if (self->ranked == NULL)
    self->ranked =
        hunch_code_rank_guesses (self->position, self->tries, NARROW_GUESSES, self->monitor);

  return self->ranked != NULL;
}

static gboolean
plan_by_narrow_search (Planner *self, HunchCodeOutlook *best)
{
  /* If the work runs out before even one guess is rated, a narrower search has a go. */
  static const guint breadths[] = { 40, 4, 1 };
  guint n_secrets = self->position->secrets->len;

  if (n_secrets > HUNCH_MAX_TABLE_SECRETS || !rank_guesses (self))
    return FALSE;

  for (guint i = n_secrets > MAX_SECRETS_FOR_FULL_BREADTH ? 1 : 0; i < G_N_ELEMENTS (breadths); i++)
    {
      HunchCodeSearchLimits limits = { breadths[i], NARROW_WORK };
      g_autoptr (HunchCodeSearch) search =
          hunch_code_search_new (self->position, self->ranked, limits, self->monitor);
      HunchCode guess;
      guint cost;

      hunch_code_search_find_best (search, self->tries, HUNCH_COST_UNBOUNDED, &guess, &cost);
      if (cost < HUNCH_COST_UNBOUNDED)
        {
          *best = outlook_from_cost (self, guess, cost, FALSE);
          self->search = g_steal_pointer (&search);
          return TRUE;
        }
    }

  return FALSE;
}

static gboolean
plan_by_estimate (Planner *self, HunchCodeOutlook *best)
{
  if (!rank_guesses (self))
    return FALSE;

  *best = outlook_from_estimate (self, g_array_index (self->ranked, HunchCode, 0));
  return TRUE;
}

/* Where the best guess could be proven, so can the best play in each smaller position. */
static void
rate_by_parts (const Planner *self, const HunchCode *guess, HunchCodeOutlook *outlook)
{
  g_autoptr (GPtrArray) parts = hunch_code_position_split (self->position, guess);
  double n_secrets = self->position->secrets->len;
  double n_losses = 0;

  *outlook = (HunchCodeOutlook){ *guess, 1, 1, TRUE };
  for (guint i = 0; i < parts->len; i++)
    {
      const HunchCodePosition *part = g_ptr_array_index (parts, i);
      HunchCodeOutlook next = { .exact = TRUE };
      HunchCodeStage silent;

      if (self->tries > 1 && !hunch_code_plan (part, self->tries - 1, self->mode,
                                               hunch_code_stage_init (&silent, self->monitor, 0, 0),
                                               &next, NULL, NULL, NULL))
        return;

      outlook->expected += next.expected * part->secrets->len / n_secrets;
      outlook->exact &= next.exact;
      n_losses += round ((1 - MAX (next.win_chance, 0)) * part->secrets->len);
    }

  outlook->win_chance = 1 - n_losses / n_secrets;
}

/* Figures from different methods are not comparable, so this follows the method of the best. */
static void
rate_rival (Planner *self,
            const HunchCodeOutlook *best,
            const HunchCode *rival,
            HunchCodeOutlook *outlook)
{
  guint cost;

  if (hunch_code_equal (&self->position->rules, rival, &best->guess))
    *outlook = *best;
  else if (book_applies (self))
    *outlook = outlook_from_book (self, *rival);
  else if (best->exact)
    rate_by_parts (self, rival, outlook);
  else if (self->search != NULL && hunch_code_search_rate (self->search, self->tries, rival,
                                                           &cost) == HUNCH_CODE_SEARCH_FOUND)
    *outlook = outlook_from_cost (self, *rival, cost, FALSE);
  else
    {
      *outlook = outlook_from_estimate (self, *rival);
      outlook->expected += best->expected - outlook_from_estimate (self, best->guess).expected;
    }
}

gboolean
hunch_code_plan (const HunchCodePosition *position,
                 guint tries_left,
                 HunchCodePlanMode mode,
                 const HunchCodeMonitor *monitor,
                 HunchCodeOutlook *best,
                 const HunchCode *rival,
                 HunchCodeOutlook *rival_outlook,
                 GError **error)
{
  static const Method methods[] = {
    plan_last_guess, plan_by_book,          plan_among_secrets,
    plan_by_proof,   plan_by_narrow_search, plan_by_estimate,
  };
  HunchCodeStage stage;
  Planner self = { position, tries_left, mode, hunch_code_stage_init (&stage, monitor, 0, 1) };
  gboolean planned = FALSE;

  g_return_val_if_fail (tries_left > 0, FALSE);

  for (guint i = 0;
       i < G_N_ELEMENTS (methods) && !planned && hunch_code_monitor_check (monitor, NULL); i++)
    planned = methods[i](&self, best);

  if (planned && rival != NULL)
    {
      if (self.search != NULL)
        hunch_code_search_allow_work (self.search, NARROW_WORK);
      rate_rival (&self, best, rival, rival_outlook);
    }

  g_clear_pointer (&self.ranked, g_array_unref);
  g_clear_pointer (&self.search, hunch_code_search_free);
  hunch_code_monitor_report (self.monitor, 1);
  return hunch_code_monitor_check (monitor, error) && planned;
}
