#include "mastermind/coach/hunch-code-suppose.h"

#include <string.h>

/* A supposition being followed. */
typedef struct
{
  const HunchCodeClues *clues;
  const HunchCodeFacts *known;
  HunchCodeSupposition *supposition;
  HunchCodePattern chain[HUNCH_MAX_CODE_STEPS];
  guint length;
  /* What holds so far, and the rows that were last used. */
  HunchCodeFacts facts;
  guint32 last_rows;
  gboolean is_broken;
} Trial;

static gboolean
find_broken_row (Trial *trial)
{
  HunchCodeSupposition *supposition = trial->supposition;

  for (guint i = 0; i < trial->clues->n_rows; i++)
    {
      const HunchCodeClue *row = &trial->clues->rows[i];
      HunchPinBounds bounds = hunch_code_clue_get_bounds (row, &trial->clues->rules, &trial->facts);

      if (bounds.fewest_black > row->n_black)
        supposition->ending = HUNCH_CODE_BREAK_MORE_BLACK;
      else if (bounds.fewest_pins > row->n_pins)
        supposition->ending = HUNCH_CODE_BREAK_MORE_PINS;
      else if (bounds.most_black < row->n_black)
        supposition->ending = HUNCH_CODE_BREAK_FEWER_BLACK;
      else if (bounds.most_pins < row->n_pins)
        supposition->ending = HUNCH_CODE_BREAK_FEWER_PINS;
      else
        continue;

      supposition->broken_row = (int) i;
      return TRUE;
    }

  return FALSE;
}

/* Returns FALSE if the facts contradict themselves, whatever the rows say. */
static gboolean
arrive (Trial *trial, const HunchCodeFacts *facts)
{
  trial->facts = *facts;
  if (hunch_code_facts_tidy (&trial->facts, &trial->clues->rules))
    {
      trial->is_broken = find_broken_row (trial);
      return TRUE;
    }

  /* The last row used has asked for what cannot be. */
  trial->supposition->broken_row = g_bit_nth_msf (trial->last_rows, -1);
  trial->supposition->ending =
      trial->last_rows != 0 ? HUNCH_CODE_BREAK_OTHER_PINS : HUNCH_CODE_BREAK_NO_ROOM;
  trial->is_broken = TRUE;
  return FALSE;
}

static void
begin (Trial *trial)
{
  HunchCodeFacts facts =
      hunch_code_facts_from_claim (&trial->clues->rules, trial->supposition->claim);

  trial->last_rows = 0;
  trial->supposition->n_links = 0;
  hunch_code_facts_add (&facts, trial->known);
  arrive (trial, &facts);
}

/* Returns whether the pattern showed anything. */
static gboolean
deduce (Trial *trial, HunchCodePattern pattern)
{
  HunchCodeSupposition *supposition = trial->supposition;
  HunchCodeFacts before = trial->facts;
  HunchCodeFacts after = before;

  if (!hunch_code_pattern_apply (pattern, trial->clues, &after))
    return FALSE;

  if (pattern.rows != 0)
    trial->last_rows = pattern.rows;
  if (arrive (trial, &after) && supposition->n_links < HUNCH_MAX_CODE_LINKS)
    supposition->links[supposition->n_links++] = (HunchCodeLink){
      pattern.kind,
      hunch_code_facts_get_news (&trial->clues->rules, &before, &after),
      pattern.rows,
    };

  return TRUE;
}

static void
find_chain (Trial *trial, const GArray *patterns, guint max_rows)
{
  begin (trial);
  for (guint next = 0; !trial->is_broken && next < patterns->len;)
    {
      HunchCodePattern pattern = g_array_index (patterns, HunchCodePattern, next++);

      if (hunch_bits_count (pattern.rows) <= max_rows && deduce (trial, pattern))
        {
          trial->chain[trial->length++] = pattern;
          next = 0;
        }
    }
}

/* Follows the chain again, without the link at @skipped. Returns whether it still breaks. */
static gboolean
follow (Trial *trial, guint skipped)
{
  begin (trial);
  for (guint i = 0; i < trial->length && !trial->is_broken; i++)
    if (i != skipped)
      deduce (trial, trial->chain[i]);

  return trial->is_broken;
}

gboolean
hunch_code_suppose (const HunchCodeClues *clues,
                    const GArray *patterns,
                    guint max_rows,
                    const HunchCodeFacts *known,
                    HunchCodeSupposition *supposition,
                    guint32 *rows)
{
  Trial trial = { clues, known, supposition };

  find_chain (&trial, patterns, max_rows);
  if (!trial.is_broken)
    return FALSE;

  for (guint i = trial.length; i-- > 0;)
    if (follow (&trial, i))
      memmove (&trial.chain[i], &trial.chain[i + 1], (--trial.length - i) * sizeof *trial.chain);

  follow (&trial, G_MAXUINT);
  *rows = supposition->broken_row >= 0 ? 1U << supposition->broken_row : 0;
  for (guint i = 0; i < trial.length; i++)
    *rows |= trial.chain[i].rows;

  return trial.length <= HUNCH_MAX_CODE_LINKS;
}
