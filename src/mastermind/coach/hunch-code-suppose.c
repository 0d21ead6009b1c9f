#include "mastermind/coach/hunch-code-suppose.h"

#include <string.h>

typedef struct
{
  HunchCodePattern links[HUNCH_MAX_CODE_STEPS];
  guint length;
} Chain;

gboolean
hunch_code_find_break (const HunchCodeClues *clues,
                       const HunchCodeFacts *facts,
                       int *row,
                       HunchCodeBreak *how)
{
  for (guint i = 0; i < clues->n_rows; i++)
    {
      const HunchCodeClue *clue = &clues->rows[i];
      HunchPinBounds bounds = hunch_code_clue_get_bounds (clue, &clues->rules, facts);

      if (bounds.fewest_black > clue->n_black)
        *how = HUNCH_CODE_BREAK_MORE_BLACK;
      else if (bounds.fewest_pins > clue->n_pins)
        *how = HUNCH_CODE_BREAK_MORE_PINS;
      else if (bounds.most_black < clue->n_black)
        *how = HUNCH_CODE_BREAK_FEWER_BLACK;
      else if (bounds.most_pins < clue->n_pins)
        *how = HUNCH_CODE_BREAK_FEWER_PINS;
      else
        continue;

      *row = (int) i;
      return TRUE;
    }

  return FALSE;
}

/* Takes @facts, which @rows have just led to, as the outcome so far. Returns whether it breaks. */
static gboolean
arrive (const HunchCodeClues *clues,
        HunchCodeFacts facts,
        guint32 rows,
        HunchCodeSupposition *supposition)
{
  if (hunch_code_facts_tidy (&facts, &clues->rules))
    {
      supposition->outcome = facts;
      return hunch_code_find_break (clues, &facts, &supposition->broken_row, &supposition->ending);
    }

  /* The last row used has asked for what cannot be. */
  supposition->broken_row = g_bit_nth_msf (rows, -1);
  supposition->ending = rows != 0 ? HUNCH_CODE_BREAK_OTHER_PINS : HUNCH_CODE_BREAK_NO_ROOM;
  return TRUE;
}

static gboolean
begin (const HunchCodeClues *clues, const HunchCodeFacts *known, HunchCodeSupposition *supposition)
{
  HunchCodeFacts facts = hunch_code_facts_from_claim (&clues->rules, supposition->claim);

  hunch_code_facts_add (&facts, known);
  supposition->outcome = facts;
  return arrive (clues, facts, 0, supposition);
}

static gboolean
find_chain (const HunchCodeClues *clues,
            const GArray *patterns,
            guint max_rows,
            const HunchCodeFacts *known,
            HunchCodeSupposition *supposition,
            Chain *chain)
{
  gboolean is_broken = begin (clues, known, supposition);
  guint next = 0;

  chain->length = 0;
  while (!is_broken && next < patterns->len)
    {
      HunchCodePattern pattern = g_array_index (patterns, HunchCodePattern, next++);
      HunchCodeFacts facts = supposition->outcome;

      if (hunch_bits_count (pattern.rows) <= max_rows &&
          hunch_code_pattern_apply (pattern, clues, &facts))
        {
          chain->links[chain->length++] = pattern;
          is_broken = arrive (clues, facts, pattern.rows, supposition);
          next = 0;
        }
    }

  return is_broken;
}

/* Follows the chain without the link at @skipped. Returns whether it still breaks. */
static gboolean
follow (const HunchCodeClues *clues,
        const HunchCodeFacts *known,
        const Chain *chain,
        guint skipped,
        HunchCodeSupposition *supposition)
{
  gboolean is_broken = begin (clues, known, supposition);
  guint32 last_rows = 0;

  for (guint i = 0; i < chain->length && !is_broken; i++)
    {
      HunchCodeFacts facts = supposition->outcome;

      if (i == skipped || !hunch_code_pattern_apply (chain->links[i], clues, &facts))
        continue;

      if (chain->links[i].rows != 0)
        last_rows = chain->links[i].rows;
      is_broken = arrive (clues, facts, last_rows, supposition);
    }

  return is_broken;
}

gboolean
hunch_code_suppose (const HunchCodeClues *clues,
                    const GArray *patterns,
                    guint max_rows,
                    const HunchCodeFacts *known,
                    HunchCodeClaim claim,
                    HunchCodeSupposition *supposition,
                    guint32 *rows)
{
  Chain chain;

  *supposition = (HunchCodeSupposition){ .claim = claim };
  if (!find_chain (clues, patterns, max_rows, known, supposition, &chain))
    return FALSE;

  for (guint i = chain.length; i-- > 0;)
    if (follow (clues, known, &chain, i, supposition))
      memmove (&chain.links[i], &chain.links[i + 1], (--chain.length - i) * sizeof *chain.links);

  follow (clues, known, &chain, G_MAXUINT, supposition);
  supposition->length = chain.length;

  *rows = supposition->broken_row >= 0 ? 1U << supposition->broken_row : 0;
  for (guint i = 0; i < chain.length; i++)
    *rows |= chain.links[i].rows;

  return TRUE;
}
