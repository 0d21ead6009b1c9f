#include "mastermind/coach/hunch-code-facts.h"

#include <string.h>

#define COUNT_OF_NONE 1U

HunchCodeFacts
hunch_code_facts_none (const HunchCodeRules *rules)
{
  HunchCodeFacts facts = { 0 };

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    facts.colors[peg] = (1U << rules->n_colors) - 1;
  for (guint color = 0; color < rules->n_colors; color++)
    facts.counts[color] = hunch_code_rules_get_counts (rules);

  return facts;
}

HunchCodeFacts
hunch_code_facts_from_claim (const HunchCodeRules *rules, HunchCodeClaim claim)
{
  HunchCodeNotes notes = { 0 };

  hunch_code_notes_set_mark (&notes, rules, claim.peg, claim.color,
                             claim.is_there ? HUNCH_MARK_YES : HUNCH_MARK_NO);
  return hunch_code_facts_from_mark (rules, &notes, claim.peg, claim.color);
}

HunchCodeFacts
hunch_code_facts_from_code (const HunchCodeRules *rules, const HunchCode *code)
{
  HunchCodeFacts facts = hunch_code_facts_none (rules);

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    facts.colors[peg] = 1U << code->pegs[peg];
  facts.named = (1U << rules->n_pegs) - 1;

  return facts;
}

HunchCodeFacts
hunch_code_facts_from_mark (const HunchCodeRules *rules,
                            const HunchCodeNotes *notes,
                            guint peg,
                            HunchColor color)
{
  HunchCodeFacts facts = hunch_code_facts_none (rules);
  HunchMark mark = hunch_code_notes_get_mark (notes, peg, color);

  if (peg == HUNCH_ANY_PEG)
    facts.counts[color] &= ~notes->wrong_counts[color];
  else if (mark == HUNCH_MARK_NO)
    facts.colors[peg] &= ~(1U << color);
  else if (mark == HUNCH_MARK_YES)
    {
      facts.colors[peg] = 1U << color;
      facts.named = 1U << peg;
    }

  return facts;
}

void
hunch_code_facts_write_notes (const HunchCodeFacts *self,
                              const HunchCodeRules *rules,
                              HunchCodeNotes *notes)
{
  HunchCodeFacts none = hunch_code_facts_none (rules);

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    if (self->named & (1U << peg))
      notes->yes[peg] = self->colors[peg];
    else
      notes->no[peg] |= none.colors[peg] & ~self->colors[peg];

  for (guint color = 0; color < rules->n_colors; color++)
    notes->wrong_counts[color] |= none.counts[color] & ~self->counts[color];
}

gboolean
hunch_code_facts_equal (const HunchCodeFacts *a, const HunchCodeFacts *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

void
hunch_code_facts_add (HunchCodeFacts *self, const HunchCodeFacts *more)
{
  for (guint peg = 0; peg < HUNCH_MAX_PEGS; peg++)
    self->colors[peg] &= more->colors[peg];
  for (guint color = 0; color < HUNCH_MAX_COLORS; color++)
    self->counts[color] &= more->counts[color];
  self->named |= more->named;
}

HunchCodeFacts
hunch_code_facts_get_news (const HunchCodeRules *rules,
                           const HunchCodeFacts *before,
                           const HunchCodeFacts *after)
{
  HunchCodeFacts news = hunch_code_facts_none (rules);

  news.named = after->named & ~before->named;
  for (guint peg = 0; peg < rules->n_pegs; peg++)
    news.colors[peg] &= after->colors[peg] | (news.named & (1U << peg) ? 0 : ~before->colors[peg]);

  for (guint color = 0; color < rules->n_colors; color++)
    {
      guint fewest = hunch_code_facts_get_fewest (after, color);
      guint most = hunch_code_facts_get_most (after, color);

      news.counts[color] &= hunch_bits_between (
          fewest > hunch_code_facts_get_fewest (before, color) ? fewest : 0,
          most < hunch_code_facts_get_most (before, color) ? most : rules->n_pegs);
    }

  return news;
}

guint
hunch_code_facts_get_room (const HunchCodeFacts *self, HunchColor color)
{
  guint places = 0;

  for (guint peg = 0; peg < HUNCH_MAX_PEGS; peg++)
    places |= ((self->colors[peg] >> color) & 1U) << peg;

  return places;
}

guint
hunch_code_facts_get_placed (const HunchCodeFacts *self, HunchColor color)
{
  guint places = 0;

  for (guint peg = 0; peg < HUNCH_MAX_PEGS; peg++)
    places |= (guint) (self->colors[peg] == 1U << color) << peg;

  return places;
}

gboolean
hunch_code_facts_tidy (HunchCodeFacts *self, const HunchCodeRules *rules)
{
  guint absent = 0;
  guint fewest = 0;
  guint most = 0;

  for (guint color = 0; color < rules->n_colors; color++)
    absent |= (guint) (self->counts[color] == COUNT_OF_NONE) << color;

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    {
      self->colors[peg] &= ~absent;
      if (self->colors[peg] == 0)
        return FALSE;
    }

  for (guint color = 0; color < rules->n_colors; color++)
    {
      self->counts[color] &=
          hunch_bits_between (hunch_bits_count (hunch_code_facts_get_placed (self, color)),
                              hunch_bits_count (hunch_code_facts_get_room (self, color)));
      if (self->counts[color] == 0)
        return FALSE;

      fewest += hunch_code_facts_get_fewest (self, color);
      most += hunch_code_facts_get_most (self, color);
    }

  return fewest <= rules->n_pegs && most >= rules->n_pegs;
}

gboolean
hunch_code_facts_allow (const HunchCodeFacts *self,
                        const HunchCodeRules *rules,
                        const HunchCode *code)
{
  guint8 counts[HUNCH_MAX_COLORS] = { 0 };

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    {
      if (!(self->colors[peg] & (1U << code->pegs[peg])))
        return FALSE;
      counts[code->pegs[peg]]++;
    }

  for (guint color = 0; color < rules->n_colors; color++)
    if (!(self->counts[color] & (1U << counts[color])))
      return FALSE;

  return TRUE;
}
