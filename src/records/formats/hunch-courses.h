/* The courses that are built in. Each is read when it is first asked for, and lasts as long as the
 * process. */

#pragma once

#include "records/formats/hunch-course.h"

G_BEGIN_DECLS

const HunchCourse *hunch_course_get (HunchCourseId id);

/* Each is NULL if there is no such level. */
const HunchCourseLevel *hunch_course_find_level (const char *id);
const HunchCourseLevel *hunch_course_find_lesson (HunchGameKind game_kind, const char *topic);

/* Fails with a message for the player. Spaces around @id and its letter case make no difference. */
const HunchCourseLevel *hunch_course_require_level (const char *id, GError **error);

G_END_DECLS
