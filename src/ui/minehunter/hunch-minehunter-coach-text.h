/* What the Minehunter coach and review found, as whole translated sentences.
 *
 * Each result is plain text, one sentence a line, to be freed with g_free(). */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"
#include "minehunter/coach/hunch-mine-review.h"

G_BEGIN_DECLS

/* One of the steps that hunch_mine_advice_count_steps() counts. */
char *hunch_minehunter_describe_advice (const HunchMineAdvice *advice, guint step);
/* For lessons. @example may be NULL. */
char *hunch_minehunter_describe_task (const HunchDeduction *example, guint n_cells_to_go);
char *hunch_minehunter_describe_objection (const HunchMineObjection *objection);
/* What the field cannot show of the odds, which may be nothing. */
char *hunch_minehunter_describe_odds (int percent_elsewhere, gboolean exact);

char *hunch_minehunter_describe_verdict (const HunchMineReviewStep *step);
char *hunch_minehunter_describe_review_headline (const HunchMineReview *review);
/* 3BV and its rate in Sweep; steps walked and points left behind in Hunt. */
char *hunch_minehunter_describe_review_figures (const HunchMineReview *review);

G_END_DECLS
