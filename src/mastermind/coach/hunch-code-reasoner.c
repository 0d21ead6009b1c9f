#include "mastermind/coach/hunch-code-reasoner.h"

#include "mastermind/coach/hunch-code-suppose.h"

/* Each mark in the notes is a premise, and so is each step. */
#define MAX_PREMISES ((HUNCH_MAX_PEGS + 1) * HUNCH_MAX_COLORS + HUNCH_MAX_CODE_STEPS)

struct HunchCodeReasoner
{
  HunchCodeClues clues;
  GArray *patterns;
  /* The colours that some possible code has in each place: where the steps must arrive. */
  guint16 possible[HUNCH_MAX_PEGS];
  HunchCodeFacts premises[MAX_PREMISES];
  guint n_premises;
  guint n_from_notes;
  /* All the premises together, tidied. */
  HunchCodeFacts known;
};

static void
add_premise (HunchCodeReasoner *self, const HunchCodeFacts *facts)
{
  self->premises[self->n_premises++] = *facts;
  hunch_code_facts_add (&self->known, facts);
  hunch_code_facts_tidy (&self->known, &self->clues.rules);
}

static void
add_notes (HunchCodeReasoner *self, const HunchCodeNotes *notes)
{
  const HunchCodeRules *rules = &self->clues.rules;
  HunchCodeFacts none = hunch_code_facts_none (rules);

  for (guint peg = 0; peg <= HUNCH_ANY_PEG; peg++)
    for (guint color = 0; color < rules->n_colors; color++)
      {
        HunchCodeFacts facts = hunch_code_facts_from_mark (rules, notes, peg, color);

        if (!hunch_code_facts_equal (&facts, &none))
          add_premise (self, &facts);
      }

  self->n_from_notes = self->n_premises;
}

static void
find_possible (HunchCodeReasoner *self)
{
  const HunchCodeClues *clues = &self->clues;
  HunchCodeFacts seen = hunch_code_facts_none (&clues->rules);
  HunchCode code;

  for (guint peg = 0; peg < clues->rules.n_pegs; peg++)
    seen.colors[peg] = 0;

  while (!hunch_code_clues_prove (clues, clues->all_rows, &self->known, &seen, &code))
    for (guint peg = 0; peg < clues->rules.n_pegs; peg++)
      self->possible[peg] = seen.colors[peg] |= 1U << code.pegs[peg];
}

HunchCodeReasoner *
hunch_code_reasoner_new (const HunchCodeRules *rules,
                         const HunchTurn *turns,
                         guint n_turns,
                         const HunchCodeNotes *notes)
{
  HunchCodeReasoner *self = g_new0 (HunchCodeReasoner, 1);

  hunch_code_clues_init (&self->clues, rules, turns, n_turns);
  self->patterns = hunch_code_list_patterns (&self->clues);
  self->known = hunch_code_facts_none (rules);
  if (notes != NULL)
    add_notes (self, notes);
  find_possible (self);

  return self;
}

void
hunch_code_reasoner_free (HunchCodeReasoner *self)
{
  g_array_unref (self->patterns);
  g_free (self);
}

typedef gboolean (*Suffices) (const HunchCodeClues *clues,
                              const HunchCodeStep *step,
                              const HunchCodeFacts *given);

static gboolean
suffices_for_pattern (const HunchCodeClues *clues,
                      const HunchCodeStep *step,
                      const HunchCodeFacts *given)
{
  HunchCodeFacts shown = *given;
  HunchCodeFacts wanted;

  hunch_code_facts_tidy (&shown, &clues->rules);
  hunch_code_pattern_apply ((HunchCodePattern){ step->kind, step->rows }, clues, &shown);
  wanted = shown;
  hunch_code_facts_add (&wanted, &step->facts);
  wanted.named = shown.named;
  return hunch_code_facts_equal (&wanted, &shown);
}

static gboolean
suffices_for_proof (const HunchCodeClues *clues,
                    const HunchCodeStep *step,
                    const HunchCodeFacts *given)
{
  return hunch_code_clues_prove (clues, step->rows, given, &step->facts, NULL);
}

/* Drops each premise without which the rest suffice: the oldest first, as later ones sum them up.
 */
static void
drop_premises (const HunchCodeReasoner *self,
               Suffices suffices,
               gboolean *is_dropped,
               HunchCodeStep *step)
{
  HunchCodeFacts from[MAX_PREMISES + 1];

  from[self->n_premises] = step->grounds = hunch_code_facts_none (&self->clues.rules);
  for (guint i = self->n_premises; i-- > 0;)
    {
      from[i] = from[i + 1];
      if (!is_dropped[i])
        hunch_code_facts_add (&from[i], &self->premises[i]);
    }

  for (guint i = 0; i < self->n_premises; i++)
    {
      HunchCodeFacts rest = from[i + 1];

      hunch_code_facts_add (&rest, &step->grounds);
      is_dropped[i] = is_dropped[i] || hunch_code_facts_equal (&from[i], &from[i + 1]) ||
                      suffices (&self->clues, step, &rest);
      if (!is_dropped[i])
        hunch_code_facts_add (&step->grounds, &self->premises[i]);
    }
}

/* Finds the premises that the step needs. Returns FALSE if it names a row that it does not need. */
static gboolean
find_grounds (const HunchCodeReasoner *self, HunchCodeStep *step)
{
  gboolean is_dropped[MAX_PREMISES] = { FALSE };

  /* Logic alone might keep a roundabout set of premises, and not those that a person would use. */
  if (step->kind != HUNCH_CODE_STEP_SUPPOSE)
    drop_premises (self, suffices_for_pattern, is_dropped, step);
  drop_premises (self, suffices_for_proof, is_dropped, step);

  step->n_earlier = 0;
  for (guint i = self->n_from_notes; i < self->n_premises; i++)
    if (!is_dropped[i])
      step->earlier[step->n_earlier++] = i - self->n_from_notes;

  return hunch_code_clues_get_needed (&self->clues, step->rows, &step->grounds, &step->facts) ==
         step->rows;
}

/* Whether the news is only that some colours, which may be in the code, are not in it often. */
static gboolean
is_minor (const HunchCodeReasoner *self, const HunchCodeFacts *after)
{
  HunchCodeFacts rest = *after;

  for (guint color = 0; color < self->clues.rules.n_colors; color++)
    if (hunch_bits_count (after->counts[color]) > 1 &&
        hunch_code_facts_get_fewest (after, color) ==
            hunch_code_facts_get_fewest (&self->known, color))
      rest.counts[color] = self->known.counts[color];

  return hunch_code_facts_equal (&rest, &self->known);
}

static gboolean
find_pattern (const HunchCodeReasoner *self, gboolean minor, HunchCodeStep *step)
{
  for (guint i = 0; i < self->patterns->len; i++)
    {
      HunchCodePattern pattern = g_array_index (self->patterns, HunchCodePattern, i);
      HunchCodeFacts after = self->known;

      if (!hunch_code_pattern_apply (pattern, &self->clues, &after) ||
          is_minor (self, &after) != minor)
        continue;

      *step = (HunchCodeStep){ pattern.kind,
                               hunch_code_facts_get_news (&self->clues.rules, &self->known, &after),
                               pattern.rows };
      if (find_grounds (self, step))
        return TRUE;
    }

  return FALSE;
}

/* The steps that would refute each claim that is false but not yet known to be. Those that tell
 * the most come first: about a whole colour, then naming a peg. */
static GArray *
list_refutations (const HunchCodeReasoner *self)
{
  const HunchCodeClues *clues = &self->clues;
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (HunchCodeStep));

  for (guint round = 0; round < 4; round++)
    for (guint cell = 0; cell < clues->rules.n_colors * (round < 2 ? 1 : clues->rules.n_pegs);
         cell++)
      {
        HunchCodeClaim truth = { round < 2 ? HUNCH_ANY_PEG : cell / clues->rules.n_colors,
                                 cell % clues->rules.n_colors, round == 1 || round == 2 };
        HunchCodeStep step = { HUNCH_CODE_STEP_SUPPOSE,
                               hunch_code_facts_from_claim (&clues->rules, truth) };
        HunchCodeFacts after = self->known;

        hunch_code_facts_add (&after, &step.facts);
        if (hunch_code_facts_equal (&after, &self->known))
          continue;

        step.supposition.claim = (HunchCodeClaim){ truth.peg, truth.color, !truth.is_there };
        if (truth.peg == HUNCH_ANY_PEG
                ? hunch_code_clues_prove (clues, clues->all_rows, &self->known, &step.facts, NULL)
                : (self->possible[truth.peg] & ~step.facts.colors[truth.peg]) == 0)
          g_array_append_val (steps, step);
      }

  return steps;
}

static int
compare_lengths (gconstpointer first, gconstpointer second)
{
  const HunchCodeStep *a = first;
  const HunchCodeStep *b = second;

  return (int) a->supposition.n_links - (int) b->supposition.n_links;
}

static gboolean
find_shortest_supposition (const HunchCodeReasoner *self,
                           const GArray *refutations,
                           guint max_rows,
                           HunchCodeStep *step)
{
  g_autoptr (GArray) broken = g_array_new (FALSE, FALSE, sizeof (HunchCodeStep));

  for (guint i = 0; i < refutations->len; i++)
    {
      *step = g_array_index (refutations, HunchCodeStep, i);
      if (hunch_code_suppose (&self->clues, self->patterns, max_rows, &self->known,
                              &step->supposition, &step->rows))
        g_array_append_vals (broken, step, 1);
    }

  g_array_sort (broken, compare_lengths);
  for (guint i = 0; i < broken->len; i++)
    {
      *step = g_array_index (broken, HunchCodeStep, i);
      if (find_grounds (self, step))
        return TRUE;
    }

  return FALSE;
}

/* The last resort, which always works: the claim that the fewest rows refute, case by case. */
static void
try_every_case (const HunchCodeReasoner *self, const GArray *refutations, HunchCodeStep *step)
{
  const HunchCodeClues *clues = &self->clues;
  HunchCodeSupposition *supposition = &step->supposition;

  for (guint i = 0; i < refutations->len; i++)
    {
      HunchCodeStep other = g_array_index (refutations, HunchCodeStep, i);

      other.rows = hunch_code_clues_get_needed (clues, clues->all_rows, &self->known, &other.facts);
      if (i == 0 || hunch_bits_count (other.rows) < hunch_bits_count (step->rows))
        *step = other;
    }

  supposition->broken_row = hunch_bits_count (step->rows) == 1 ? __builtin_ctz (step->rows) : -1;
  supposition->ending = step->rows == 0                ? HUNCH_CODE_BREAK_NO_ROOM
                        : supposition->broken_row >= 0 ? HUNCH_CODE_BREAK_OTHER_PINS
                                                       : HUNCH_CODE_BREAK_EVERY_CASE;
  find_grounds (self, step);
}

static void
suppose (const HunchCodeReasoner *self, HunchCodeStep *step)
{
  g_autoptr (GArray) refutations = list_refutations (self);

  if (!find_shortest_supposition (self, refutations, 1, step) &&
      !find_shortest_supposition (self, refutations, 2, step))
    try_every_case (self, refutations, step);
}

static gboolean
knows_every_place (const HunchCodeReasoner *self)
{
  for (guint peg = 0; peg < self->clues.rules.n_pegs; peg++)
    if (self->known.colors[peg] != self->possible[peg])
      return FALSE;

  return TRUE;
}

gboolean
hunch_code_reasoner_next (HunchCodeReasoner *self, HunchCodeStep *step)
{
  if (!find_pattern (self, FALSE, step))
    {
      /* Minor news and suppositions are worth the trouble only on the way to something. */
      if (knows_every_place (self))
        return FALSE;
      if (!find_pattern (self, TRUE, step))
        suppose (self, step);
    }

  add_premise (self, &step->facts);
  return TRUE;
}
