/* Reads a level file. Its messages are for whoever writes levels, and are not translated. */

#pragma once

#include "records/formats/hunch-course.h"

G_BEGIN_DECLS

/* Fails with a G_MARKUP_ERROR that names the line and the fault. */
HunchCourse *hunch_course_read (HunchCourseId id, const char *text, GError **error);
void hunch_course_free (HunchCourse *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchCourse, hunch_course_free)

G_END_DECLS
