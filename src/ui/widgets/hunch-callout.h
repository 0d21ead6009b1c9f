/* A speech bubble that points at something in the widget that it is laid over. Input passes
 * through it. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

typedef struct
{
  /* In the callout's own coordinates. */
  graphene_rect_t bounds;
  /* The bubble stays between the sides of this, which is at first the whole callout. */
  graphene_rect_t lane;
  /* The room to leave between it and the bubble, which the tail spans if it is small. Across
   * more, the target gets a frame instead. */
  int clearance;
  /* Whether a line leads on from the tail to that frame, past something that looks the same. */
  gboolean has_leader;
  /* The other side is taken if the bubble does not fit. */
  gboolean prefers_below;
  /* The side of the squares that the tail is made of, or 0 for a smooth one. */
  int pixel_size;
} HunchCalloutTarget;

/* Called at each layout. FALSE hides the bubble. */
typedef gboolean (*HunchCalloutLocator) (gpointer data,
                                         GtkWidget *callout,
                                         HunchCalloutTarget *target);

/* In CSS the bubble is a label of the class "bubble". The tail has the callout's own text colour;
 * one of squares is outlined in the bubble's. */
#define HUNCH_TYPE_CALLOUT (hunch_callout_get_type ())
G_DECLARE_FINAL_TYPE (HunchCallout, hunch_callout, HUNCH, CALLOUT, HunchContainer)

void hunch_callout_set_locator (HunchCallout *self, HunchCalloutLocator locator, gpointer data);
/* NULL hides it. */
void hunch_callout_set_text (HunchCallout *self, const char *text);

G_END_DECLS
