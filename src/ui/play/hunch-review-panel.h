/* The panel during a review: the game's graph and rating, and a line or two on the position. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_REVIEW_PANEL (hunch_review_panel_get_type ())
G_DECLARE_FINAL_TYPE (HunchReviewPanel, hunch_review_panel, HUNCH, REVIEW_PANEL, HunchSessionView)

G_END_DECLS
