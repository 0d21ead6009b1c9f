#include "config.h"

#include "records/formats/hunch-course.h"

#include <glib/gi18n.h>

const HunchCourseLevel *
hunch_course_get_level (const HunchCourse *self, guint index)
{
  return index < self->levels->len ? self->levels->pdata[index] : NULL;
}

const HunchLevelPosition *
hunch_course_level_get_position (const HunchCourseLevel *self, guint index)
{
  g_return_val_if_fail (index < self->positions->len, NULL);

  return self->positions->pdata[index];
}

char *
hunch_course_level_dup_title (const HunchCourseLevel *self)
{
  if (self->title != NULL)
    return g_strdup (_ (self->title));

  /* Translators: the name of a level that has only a number. */
  return g_strdup_printf (_ ("Puzzle %u"), self->index + 1);
}
