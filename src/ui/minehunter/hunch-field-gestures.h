/* Moving about a field by hand: a drag pans it, and a pinch or Ctrl with the wheel zooms. A
 * finger's drag is left to the scrolled window. */

#pragma once

#include "ui/minehunter/hunch-field-scroller.h"

G_BEGIN_DECLS

/* Asked as a drag from @start grows to @distance, until it agrees that the drag is no other input.
 */
typedef gboolean (*HunchPanCheck) (gpointer data, const graphene_point_t *start, double distance);

/* @scroller and @data must last as long as @widget. */
void hunch_field_gestures_add (GtkWidget *widget,
                               HunchFieldScroller *scroller,
                               HunchPanCheck may_pan,
                               gpointer data);

G_END_DECLS
