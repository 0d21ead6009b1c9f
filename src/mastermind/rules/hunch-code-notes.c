#include "mastermind/rules/hunch-code-notes.h"

#define COUNT_OF_NONE 1U

static gboolean
is_unbroken_range (guint bits)
{
  guint lowest = bits & -bits;

  return bits != 0 && ((bits + lowest) & bits) == 0;
}

gboolean
hunch_code_notes_are_valid (const HunchCodeNotes *self, const HunchCodeRules *rules)
{
  guint counts = hunch_code_rules_get_counts (rules);

  for (guint peg = 0; peg < HUNCH_MAX_PEGS; peg++)
    if ((self->no[peg] | self->yes[peg]) >> (peg < rules->n_pegs ? rules->n_colors : 0) != 0 ||
        (self->no[peg] & self->yes[peg]) != 0 || __builtin_popcount (self->yes[peg]) > 1)
      return FALSE;

  for (guint color = 0; color < HUNCH_MAX_COLORS; color++)
    if ((self->wrong_counts[color] & ~(color < rules->n_colors ? counts : 0)) != 0 ||
        !is_unbroken_range (counts & ~self->wrong_counts[color]))
      return FALSE;

  return TRUE;
}

HunchMark
hunch_code_notes_get_mark (const HunchCodeNotes *self, guint peg, HunchColor color)
{
  if (peg == HUNCH_ANY_PEG)
    {
      /* The counts left are a range, so with 0 left and 1 gone, all the others are gone too. */
      if (self->wrong_counts[color] & COUNT_OF_NONE)
        return HUNCH_MARK_YES;
      return self->wrong_counts[color] & (COUNT_OF_NONE << 1) ? HUNCH_MARK_NO : HUNCH_MARK_NONE;
    }

  if (self->yes[peg] & (1U << color))
    return HUNCH_MARK_YES;
  return self->no[peg] & (1U << color) ? HUNCH_MARK_NO : HUNCH_MARK_NONE;
}

guint
hunch_code_notes_get_absent (const HunchCodeNotes *self)
{
  guint absent = 0;

  for (guint color = 0; color < HUNCH_MAX_COLORS; color++)
    if (hunch_code_notes_get_mark (self, HUNCH_ANY_PEG, color) == HUNCH_MARK_NO)
      absent |= 1U << color;

  return absent;
}

void
hunch_code_notes_set_mark (HunchCodeNotes *self,
                           const HunchCodeRules *rules,
                           guint peg,
                           HunchColor color,
                           HunchMark mark)
{
  guint bit = 1U << color;

  if (peg == HUNCH_ANY_PEG)
    {
      self->wrong_counts[color] = mark == HUNCH_MARK_YES ? COUNT_OF_NONE : 0;
      if (mark == HUNCH_MARK_NO)
        self->wrong_counts[color] = hunch_code_rules_get_counts (rules) & ~COUNT_OF_NONE;
      return;
    }

  self->no[peg] = mark == HUNCH_MARK_NO ? self->no[peg] | bit : self->no[peg] & ~bit;
  self->yes[peg] = mark == HUNCH_MARK_YES ? bit : self->yes[peg] & ~bit;
}
