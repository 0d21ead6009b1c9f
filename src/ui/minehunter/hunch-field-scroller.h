/* Moves the camera of a widget that shows a field, and ties it to the widget's adjustments. */

#pragma once

#include "ui/minehunter/hunch-field-camera.h"

G_BEGIN_DECLS

/* Signal: moved, when the field scrolls or is zoomed. */
#define HUNCH_TYPE_FIELD_SCROLLER (hunch_field_scroller_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldScroller, hunch_field_scroller, HUNCH, FIELD_SCROLLER, GObject)

/* @widget owns it, and calls hunch_field_scroller_allocate() as it is given its size. */
HunchFieldScroller *hunch_field_scroller_new (GtkWidget *widget);
void hunch_field_scroller_allocate (HunchFieldScroller *self, int width, int height);

const HunchFieldCamera *hunch_field_scroller_get_camera (HunchFieldScroller *self);

GtkAdjustment *hunch_field_scroller_get_adjustment (HunchFieldScroller *self,
                                                    GtkOrientation orientation);
void hunch_field_scroller_set_adjustment (HunchFieldScroller *self,
                                          GtkOrientation orientation,
                                          GtkAdjustment *adjustment);

/* Starts with @cell in view. */
void
hunch_field_scroller_set_field (HunchFieldScroller *self, const HunchFieldSize *size, guint cell);
/* Keeps the cell in view until the player scrolls. With HUNCH_NO_CELL the view stays put. */
void hunch_field_scroller_follow (HunchFieldScroller *self, guint cell);
void hunch_field_scroller_scroll_to (HunchFieldScroller *self, double x_offset, double y_offset);

/* As near to @scale as zooming goes. Whatever is at @anchor in the widget stays there. */
void hunch_field_scroller_zoom_at (HunchFieldScroller *self,
                                   double scale,
                                   const graphene_point_t *anchor);
/* @zoom is a scale that the camera allows, or HUNCH_ZOOM_TO_FIT. Then @cell is followed. */
void hunch_field_scroller_zoom_around (HunchFieldScroller *self, double zoom, guint cell);

G_END_DECLS
