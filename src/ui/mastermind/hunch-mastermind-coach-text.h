/* What the Mastermind coach and review found, as whole translated sentences.
 *
 * Each result is plain text, one sentence a line, to be freed with g_free(). */

#pragma once

#include "mastermind/coach/hunch-code-coach.h"
#include "mastermind/coach/hunch-code-review.h"

G_BEGIN_DECLS

/* Explain's three steps. The conflict is that of the guess which the player is building. */
char *hunch_mastermind_explain_where (const HunchCodeCoaching *coaching,
                                      const HunchCodeConflict *conflict);
char *hunch_mastermind_explain_why (const HunchCodeCoaching *coaching,
                                    const HunchCodeConflict *conflict);
char *hunch_mastermind_explain_move (const HunchCodeCoaching *coaching);

/* Steps count from 0. */
char *hunch_mastermind_describe_review_step (const HunchCodeReview *review, guint index);
char *hunch_mastermind_describe_review_headline (const HunchCodeReview *review);

G_END_DECLS
