/* A bar for the codes left after each turn, on a logarithmic scale. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/coach/hunch-code-review.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_CODES_CHART (hunch_codes_chart_get_type ())
G_DECLARE_FINAL_TYPE (HunchCodesChart, hunch_codes_chart, HUNCH, CODES_CHART, GtkWidget)

/* The bar that follows @step is picked out. */
void hunch_codes_chart_show (HunchCodesChart *self, const HunchCodeReview *review, guint step);

G_END_DECLS
