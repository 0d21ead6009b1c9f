/* Arranges the parts of a panel, which are its children, so that what matters most is in view in
 * a panel of any shape. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_MOST_PANEL_PARTS 6

typedef struct
{
  /* In a view that is high enough, the parts are one below another, in their own order. */
  guint n_parts;
  /* Their order in a view that is too low for them all. */
  guint low_order[HUNCH_MOST_PANEL_PARTS];
  /* The column of each in a wide strip, and the share of the width that a column has. The last
   * column has the rest. */
  guint columns[HUNCH_MOST_PANEL_PARTS];
  guint last_column;
  double column_share;
  /* Whether columns are level at their middles, and not at their tops. */
  gboolean centers_columns;
  int row_spacing;
  /* Added to the height of each, except in a strip. */
  int growth[HUNCH_MOST_PANEL_PARTS];
} HunchPanelPlan;

#define HUNCH_TYPE_PANEL_LAYOUT (hunch_panel_layout_get_type ())
G_DECLARE_FINAL_TYPE (HunchPanelLayout, hunch_panel_layout, HUNCH, PANEL_LAYOUT, HunchContainer)

/* It must have one before it is measured. @plan is not copied. */
void hunch_panel_layout_set_plan (HunchPanelLayout *self, const HunchPanelPlan *plan);

G_END_DECLS
