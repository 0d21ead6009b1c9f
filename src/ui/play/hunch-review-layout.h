/* Lays out the review's summary, graph, controls and sentences, which are its four children, so
 * that the controls are in view in a panel of any shape. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_REVIEW_LAYOUT (hunch_review_layout_get_type ())
G_DECLARE_FINAL_TYPE (HunchReviewLayout, hunch_review_layout, HUNCH, REVIEW_LAYOUT, HunchContainer)

G_END_DECLS
