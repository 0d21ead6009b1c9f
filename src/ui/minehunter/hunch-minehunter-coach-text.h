/* What the Minehunter coach and review found, as whole translated sentences.
 *
 * Each result is plain text, one sentence a line, to be freed with g_free(). */

#pragma once

#include "minehunter/coach/hunch-mine-coach.h"
#include "minehunter/coach/hunch-mine-review.h"

G_BEGIN_DECLS

/* Explain's three steps, for one part of the advice. Parts count from 0. */
char *hunch_minehunter_explain_where (const HunchMineAdvice *advice, guint part);
char *hunch_minehunter_explain_why (const HunchMineAdvice *advice, guint part);
char *hunch_minehunter_explain_move (const HunchMineAdvice *advice, guint part);

/* Steps count from 0. */
char *hunch_minehunter_describe_review_step (const HunchMineReview *review, guint index);
char *hunch_minehunter_describe_review_headline (const HunchMineReview *review);
/* 3BV and its rate in Sweep; steps walked and points left behind in Hunt. */
char *hunch_minehunter_describe_review_figures (const HunchMineReview *review);

/* To a whole percentage. Only a certainty is 0 or 100. */
int hunch_minehunter_round_chance (double chance);
/* The same as text, such as "17%", marked if it is an estimate. */
char *hunch_minehunter_format_chance (double chance, gboolean exact);

G_END_DECLS
