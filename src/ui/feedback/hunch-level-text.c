#include "config.h"

#include "ui/feedback/hunch-level-text.h"

#include "play/hunch-course-model.h"
#include "play/hunch-progress.h"
#include "ui/widgets/hunch-star-row.h"

#include <glib/gi18n.h>

char *
hunch_describe_steps (guint n_steps, guint par)
{
  /* Translators: how far the hunter has walked, and how far he should need to, as in golf. */
  return g_strdup_printf (_ ("Steps: %u, par: %u"), n_steps, par);
}

typedef void (*AddGoal) (GStrvBuilder *lines, const char *goal, gboolean is_met);

static void
add_marked_goal (GStrvBuilder *lines, const char *goal, gboolean is_met)
{
  g_autofree char *line = g_strjoin (" ", is_met ? "✓" : "✗", goal, NULL);

  g_strv_builder_add (lines, line);
}

/* A screen reader skips the cross, or calls it a bullet. */
static void
add_spoken_goal (GStrvBuilder *lines, const char *goal, gboolean is_met)
{
  /* Translators: %s is a goal that earns a star, such as "No help". */
  g_autofree char *line = is_met ? g_strdup (goal) : g_strdup_printf (_ ("Not met: %s"), goal);

  g_strv_builder_add (lines, line);
}

static const char *
describe_mastery (HunchCourseId course)
{
  if (course == HUNCH_COURSE_TRAIL)
    /* Translators: a goal that earns a star: to walk no more steps than par. */
    return _ ("Within par");
  if (course == HUNCH_COURSE_LOGIC)
    /* Translators: a goal that earns a star. */
    return _ ("At the first try");

  /* Translators: a goal that earns a star. */
  return _ ("No wrong move");
}

static void
add_goals (GStrvBuilder *lines, HunchCourseId course, HunchStars stars, AddGoal add_goal)
{
  add_goal (lines, C_ ("outcome of one game", "Won"), (stars & HUNCH_STAR_FINISHED) != 0);
  add_goal (lines,
            /* Translators: a goal that earns a star. */
            course == HUNCH_COURSE_TRAIL ? _ ("No help and no wrong flag") : _ ("No help"),
            (stars & HUNCH_STAR_UNAIDED) != 0);
  add_goal (lines, describe_mastery (course), (stars & HUNCH_STAR_MASTERED) != 0);
}

static void
add_end_of_trail (GStrvBuilder *lines, HunchRecords *records)
{
  g_autoptr (HunchCourseModel) trail = hunch_course_model_new (records, HUNCH_COURSE_TRAIL);
  g_autofree char *stars =
      hunch_describe_stars (hunch_course_model_get_stars (trail),
                            HUNCH_MAX_STARS * g_list_model_get_n_items (G_LIST_MODEL (trail)));

  g_strv_builder_add_many (lines, _ ("You stand on the summit, with the whole trail below you."),
                           stars, NULL);
}

static char *
describe_win (HunchSession *session, HunchLevelRun *run, AddGoal add_goal)
{
  const HunchCourseLevel *level = hunch_level_run_get_level (run);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;

  if (level->course->id == HUNCH_COURSE_TRAIL && level->index + 1 == level->course->levels->len)
    add_end_of_trail (builder, hunch_session_get_records (session));
  add_goals (builder, level->course->id, hunch_level_run_get_stars (run), add_goal);
  if (level->course->has_lessons)
    /* Translators: ends a lesson, which is a short series of exercises. */
    g_strv_builder_add (builder, _ ("Only the last two exercises count for stars."));

  lines = g_strv_builder_end (builder);
  return g_strjoinv ("\n", lines);
}

void
hunch_level_describe_ending (HunchSession *session, HunchPassage *passage)
{
  HunchLevelRun *run = hunch_session_get_level_run (session);
  g_autofree char *stars = NULL;
  g_autofree char *goals = NULL;
  guint n_stars;

  if (run == NULL ||
      hunch_game_get_state (hunch_session_get_game (session)) != HUNCH_GAME_STATE_WON)
    return;

  n_stars = hunch_stars_count (hunch_level_run_get_stars (run));
  g_clear_pointer (&passage->title, g_free);
  g_clear_pointer (&passage->text, g_free);
  g_clear_pointer (&passage->spoken, g_free);

  /* Translators: a lesson's position has been solved, and there are more to come. */
  passage->title = g_strdup (n_stars == 0 ? _ ("Right!") : _ ("You won!"));
  if (n_stars == 0)
    return;

  stars = hunch_describe_stars (n_stars, HUNCH_MAX_STARS);
  passage->text = describe_win (session, run, add_marked_goal);
  goals = describe_win (session, run, add_spoken_goal);
  passage->spoken = g_strjoin ("\n", stars, goals, NULL);
}
