/* The coach's remarks and the review in words. */

#pragma once

#include "mastermind/coach/hunch-code-remark.h"
#include "mastermind/coach/hunch-code-review.h"

G_BEGIN_DECLS

/* NULL if it has none. */
const char *hunch_code_remark_get_title (const HunchCodeRemark *remark);
/* For the button that goes on from it. */
const char *hunch_code_remark_get_next_label (const HunchCodeRemark *remark);

/* Each text to show has one to speak, which adds what the pictures show. */
char *hunch_code_remark_describe (const HunchCodeRemark *remark);
char *hunch_code_remark_speak (const HunchCodeRemark *remark, const HunchCodeNotes *notes);

char *hunch_mastermind_describe_review_step (const HunchCodeReview *review, guint index);

/* For a step that is a mistake. */
char *hunch_mastermind_speak_better_guess (const HunchCodeReview *review, guint index);

/* A whole supposition at once, from the remark at which it breaks. */
char *hunch_code_remark_describe_refutation (const HunchCodeRemark *remark);
char *hunch_mastermind_describe_review_headline (const HunchCodeReview *review);

G_END_DECLS
