/* What is known about a code: the colours that each place can have, and how often each can occur.
 */

#pragma once

#include "mastermind/rules/hunch-code-notes.h"

G_BEGIN_DECLS

/* A plain value without padding, so that two can be compared as memory. */
typedef struct
{
  /* For each place, bit n is set if HunchColor n can be there. */
  guint16 colors[HUNCH_MAX_PEGS];
  /* For each colour, bit n is set if the code can have n pegs of it. Always an unbroken range. */
  guint16 counts[HUNCH_MAX_COLORS];
  /* A bit for each place whose colour has been named, and is not merely the last one left. */
  guint16 named;
} HunchCodeFacts;

/* One cell of the notes grid, and what is said of it: the colour is there, or it is not. */
typedef struct
{
  /* A place, or HUNCH_ANY_PEG. */
  guint peg;
  HunchColor color;
  gboolean is_there;
} HunchCodeClaim;

/* What the rules alone say. */
HunchCodeFacts hunch_code_facts_none (const HunchCodeRules *rules);
HunchCodeFacts hunch_code_facts_from_claim (const HunchCodeRules *rules, HunchCodeClaim claim);
HunchCodeFacts hunch_code_facts_from_code (const HunchCodeRules *rules, const HunchCode *code);
/* What one cell of the notes says, which is nothing if it has no mark. */
HunchCodeFacts hunch_code_facts_from_mark (const HunchCodeRules *rules,
                                           const HunchCodeNotes *notes,
                                           guint peg,
                                           HunchColor color);
void hunch_code_facts_write_notes (const HunchCodeFacts *self,
                                   const HunchCodeRules *rules,
                                   HunchCodeNotes *notes);

gboolean hunch_code_facts_equal (const HunchCodeFacts *a, const HunchCodeFacts *b);
void hunch_code_facts_add (HunchCodeFacts *self, const HunchCodeFacts *more);
/* What @after says that @before does not, and no more than that. */
HunchCodeFacts hunch_code_facts_get_news (const HunchCodeRules *rules,
                                          const HunchCodeFacts *before,
                                          const HunchCodeFacts *after);

/* Draws the conclusions that go without saying: a colour that is not in the code is in no place,
 * and one occurs at least as often as it is placed and at most as often as it has room.
 * Returns FALSE if that shows that no code fits. */
gboolean hunch_code_facts_tidy (HunchCodeFacts *self, const HunchCodeRules *rules);

gboolean hunch_code_facts_allow (const HunchCodeFacts *self,
                                 const HunchCodeRules *rules,
                                 const HunchCode *code);

/* The places, as bits, where a colour can be; and those where nothing else can. */
guint hunch_code_facts_get_room (const HunchCodeFacts *self, HunchColor color);
guint hunch_code_facts_get_placed (const HunchCodeFacts *self, HunchColor color);

static inline guint
hunch_code_facts_get_fewest (const HunchCodeFacts *self, HunchColor color)
{
  return __builtin_ctz (self->counts[color]);
}

static inline guint
hunch_code_facts_get_most (const HunchCodeFacts *self, HunchColor color)
{
  return g_bit_storage (self->counts[color]) - 1;
}

/* The bits from @low to @high; none if @high is the lower. */
static inline guint
hunch_bits_between (guint low, guint high)
{
  return ((2U << high) - 1) & ~((1U << low) - 1);
}

static inline guint
hunch_bits_count (guint bits)
{
  return __builtin_popcount (bits);
}

G_END_DECLS
