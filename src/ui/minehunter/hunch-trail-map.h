/* A course of Minehunter as a map, which is climbed from its foot. The hunter walks to the stop
 * that has the focus or the pointer. */

#pragma once

#include "play/hunch-course-model.h"
#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_TRAIL_MAP (hunch_trail_map_get_type ())
G_DECLARE_FINAL_TYPE (HunchTrailMap, hunch_trail_map, HUNCH, TRAIL_MAP, HunchContainer)

/* The course must have a level. */
GtkWidget *hunch_trail_map_new (HunchCourseModel *course);

/* How far down the map the hunter is heading. */
double hunch_trail_map_get_hunter_y (HunchTrailMap *self);

G_END_DECLS
