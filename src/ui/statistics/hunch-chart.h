/* A bar chart, which a screen reader gets as a line of text for each bar. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct
{
  /* From 0 to 1. */
  double length;
  gboolean hollow;
  /* The bar in words. */
  const char *description;
} HunchBar;

#define HUNCH_TYPE_CHART (hunch_chart_get_type ())
G_DECLARE_FINAL_TYPE (HunchChart, hunch_chart, HUNCH, CHART, GtkBox)

/* Takes the bars away. @note, under the chart, may be NULL. */
void hunch_chart_reset (HunchChart *self, const char *title, const char *note);

/* A chart has either rows, each with a name and a value, or columns beside a scale. */
void
hunch_chart_add_row (HunchChart *self, const HunchBar *bar, const char *name, const char *value);
void hunch_chart_add_scale (HunchChart *self, const char *bottom, const char *top);
/* @bar is NULL for a gap. */
void hunch_chart_add_column (HunchChart *self, const HunchBar *bar);

G_END_DECLS
