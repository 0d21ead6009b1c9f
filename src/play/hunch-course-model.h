/* A course as the player stands in it: a GListModel of HunchLevelItems that keeps up with the
 * records. Only the trail locks levels. */

#pragma once

#include "play/hunch-level-item.h"
#include "records/store/hunch-records.h"

G_BEGIN_DECLS

/* Properties, read-only:
 *   stars     of all its levels
 *   current   the item to play: the one under way, or else the first that has no star, or else the
 *             last; NULL in an empty course
 */
#define HUNCH_TYPE_COURSE_MODEL (hunch_course_model_get_type ())
G_DECLARE_FINAL_TYPE (HunchCourseModel, hunch_course_model, HUNCH, COURSE_MODEL, GObject)

HunchCourseModel *hunch_course_model_new (HunchRecords *records, HunchCourseId id);

const HunchCourse *hunch_course_model_get_course (HunchCourseModel *self);
guint hunch_course_model_get_stars (HunchCourseModel *self);
HunchLevelItem *hunch_course_model_get_current (HunchCourseModel *self);

/* The level after @level, or the current one if that is locked. NULL after the last. */
const HunchCourseLevel *hunch_course_model_find_next (HunchCourseModel *self,
                                                      const HunchCourseLevel *level);

G_END_DECLS
