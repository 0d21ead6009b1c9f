#include "config.h"

#include "records/formats/hunch-courses.h"

#include "data/levels/hunch-level-resources.h"
#include "records/formats/hunch-course-reader.h"

#include <glib/gi18n.h>

static const char *const paths[HUNCH_N_COURSES] = {
  [HUNCH_COURSE_MASTERMIND_LESSONS] = "/levels/mastermind-lessons.xml",
  [HUNCH_COURSE_LOGIC] = "/levels/logic.xml",
  [HUNCH_COURSE_MINEHUNTER_LESSONS] = "/levels/minehunter-lessons.xml",
  [HUNCH_COURSE_TRAIL] = "/levels/trail.xml",
};

static HunchCourse *
load (HunchCourseId id)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_resource_lookup_data (hunch_levels_get_resource (), paths[id],
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  HunchCourse *course = hunch_course_read (id, g_bytes_get_data (contents, NULL), &error);

  /* The files are compiled in, so a fault in one is a fault of the build. */
  if (course == NULL)
    g_error ("data%s: %s", paths[id], error->message);

  return course;
}

const HunchCourse *
hunch_course_get (HunchCourseId id)
{
  static HunchCourse *courses[HUNCH_N_COURSES];
  static GMutex mutex;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (courses[id] == NULL)
    courses[id] = load (id);

  return courses[id];
}

const HunchCourseLevel *
hunch_course_find_level (const char *id)
{
  const HunchCourseLevel *level;

  for (HunchCourseId course = 0; id != NULL && course < HUNCH_N_COURSES; course++)
    for (guint i = 0; (level = hunch_course_get_level (hunch_course_get (course), i)) != NULL; i++)
      if (g_str_equal (level->id, id))
        return level;

  return NULL;
}

const HunchCourseLevel *
hunch_course_find_lesson (HunchGameKind game_kind, const char *topic)
{
  const HunchCourse *lessons =
      hunch_course_get (game_kind == HUNCH_GAME_KIND_MASTERMIND ? HUNCH_COURSE_MASTERMIND_LESSONS
                                                                : HUNCH_COURSE_MINEHUNTER_LESSONS);
  const HunchCourseLevel *level;

  for (guint i = 0; (level = hunch_course_get_level (lessons, i)) != NULL; i++)
    if (g_strcmp0 (level->topic, topic) == 0)
      return level;

  return NULL;
}

const HunchCourseLevel *
hunch_course_require_level (const char *id, GError **error)
{
  g_autofree char *plain_id = g_strstrip (g_ascii_strdown (id, -1));
  const HunchCourseLevel *level = hunch_course_find_level (plain_id);

  if (level == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 /* Translators: %s is what was typed. Leave the command as it is. */
                 _ ("There is no level “%s”. “hunch-solve levels” lists them."), id);

  return level;
}
