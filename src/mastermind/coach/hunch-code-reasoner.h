/* Works out a position of Mastermind as a person would: one small deduction at a time, easiest
 * first, until all that is certain about each peg is known. See docs/mastermind-coach.md. */

#pragma once

#include "mastermind/coach/hunch-code-clues.h"
#include "mastermind/coach/hunch-code-step.h"

G_BEGIN_DECLS

typedef struct HunchCodeReasoner HunchCodeReasoner;

/* Some code must fit the turns, of which there may be HUNCH_MAX_CLUES. The reasoner starts from
 * @notes, if not NULL, and every mark in them must follow from the turns. */
HunchCodeReasoner *hunch_code_reasoner_new (const HunchCodeRules *rules,
                                            const HunchTurn *turns,
                                            guint n_turns,
                                            const HunchCodeNotes *notes);
void hunch_code_reasoner_free (HunchCodeReasoner *self);

/* Takes the next step. Returns FALSE if none is left. */
gboolean hunch_code_reasoner_next (HunchCodeReasoner *self, HunchCodeStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchCodeReasoner, hunch_code_reasoner_free)

G_END_DECLS
