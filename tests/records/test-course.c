#include "records/formats/hunch-course-reader.h"
#include "records/formats/hunch-courses.h"

#define FIELD "<field par='9'>S...\n....\n....\n...*</field>"
#define ROWS "<rows rule='classic' colors='6' secret='1234'>1122=1,1</rows>"
#define POSITION(contents) "<position>" contents "</position>"
#define LEVEL(id, contents) "<level id='" id "'>" contents "</level>"
#define COURSE(levels) "<course><chapter>" levels "</chapter></course>"
#define TRAIL(field) COURSE (LEVEL ("trail-1", POSITION (field)))
#define LOGIC(rows) COURSE (LEVEL ("logic-1", POSITION (rows)))

static const char sample_trail[] = "<?xml version='1.0'?>\n"
                                   "<course>\n"
                                   "  <chapter><title>Hills</title></chapter>\n"
                                   "  <chapter>\n"
                                   "    <level id='trail-7'>\n"
                                   "      <!-- A comment. -->\n"
                                   "      <title>Here &amp;\n   There</title>\n"
                                   "      <position>\n"
                                   "        <field land='cave' sight='lantern' par='12'>\n"
                                   "          .S.#*  s..#.\n"
                                   "          ...o.  H__=.\n"
                                   "          F..#.\n"
                                   "          .....\n"
                                   "        </field>\n"
                                   "      </position>\n"
                                   "    </level>\n"
                                   "  </chapter>\n"
                                   "</course>\n";

static void
assert_is_sample_trail (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchCourse) course = hunch_course_read (HUNCH_COURSE_TRAIL, text, &error);
  const HunchCourseLevel *level;
  const HunchLevelPosition *position;

  g_assert_no_error (error);
  level = hunch_course_get_level (course, 0);
  position = hunch_course_level_get_position (level, 0);

  g_assert_cmpstr (level->id, ==, "trail-7");
  g_assert_cmpstr (level->title, ==, "Here & There");
  g_assert_cmpuint (level->chapter, ==, 1);
  g_assert_cmpuint (position->par, ==, 12);
  g_assert_cmpstr (position->plan.letters, ==, ".S.#*...o.F..#......");
  g_assert_cmpuint (position->plan.first_cell, ==, 1);
  g_assert_cmpuint (hunch_field_get_size (position->plan.field)->n_mines, ==, 2);
  g_assert_cmpint (hunch_field_get_terrain (position->plan.field)->land, ==, HUNCH_LAND_CAVE);
  g_assert_cmpint (hunch_field_get_terrain (position->plan.field)->sight, ==, HUNCH_SIGHT_LANTERN);
  g_assert_cmpint (hunch_field_get_ground (position->plan.field, 0), ==, HUNCH_GROUND_SIGNPOST);
  g_assert_cmpint (hunch_field_get_ground (position->plan.field, 6), ==, HUNCH_GROUND_CLIFF);
  g_assert_cmpint (hunch_field_get_ground (position->plan.field, 13), ==, HUNCH_GROUND_GAP);
}

static void
test_field (void)
{
  assert_is_sample_trail (sample_trail);
}

static void
test_as_editors_save_it (void)
{
  g_autoptr (GString) text = g_string_new (sample_trail);

  g_string_replace (text, "\n", " \r\n", 0);
  g_string_replace (text, "  ", "\t", 0);
  g_string_prepend (text, "\xef\xbb\xbf");
  assert_is_sample_trail (text->str);
}

static void
test_rows (void)
{
  g_autoptr (HunchCourse) course = hunch_course_read (HUNCH_COURSE_LOGIC, LOGIC (ROWS), NULL);
  const HunchCourseLevel *level = hunch_course_get_level (course, 0);
  const HunchGivenRows *rows = &hunch_course_level_get_position (level, 0)->rows;
  g_autofree char *title = hunch_course_level_dup_title (level);
  g_autofree char *guess = hunch_code_to_digits (&rows->rules, &rows->turns[0].guess);

  g_assert_cmpstr (title, ==, "Puzzle 1");
  g_assert_cmpint (rows->rules.pin_rule, ==, HUNCH_PIN_RULE_CLASSIC);
  g_assert_cmpuint (rows->n_turns, ==, 1);
  g_assert_cmpstr (guess, ==, "1122");
}

static void
test_faults (void)
{
  static const struct
  {
    HunchCourseId course;
    const char *text;
    const char *cause;
  } faults[] = {
    { HUNCH_COURSE_TRAIL, "<course><level/></course>", "no place" },
    { HUNCH_COURSE_TRAIL, "<course><chapter>", "still open" },
    { HUNCH_COURSE_TRAIL, COURSE (LEVEL ("logic-1", "")), "An ID is" },
    { HUNCH_COURSE_TRAIL, COURSE (LEVEL ("trail-1", POSITION (FIELD)) LEVEL ("trail-1", "")),
      "earlier level" },
    { HUNCH_COURSE_TRAIL, COURSE (LEVEL ("trail-1", "")), "has one" },
    { HUNCH_COURSE_TRAIL, COURSE (LEVEL ("trail-1", "<title> </title>")), "empty" },
    { HUNCH_COURSE_TRAIL, TRAIL (""), "needs rows or a field" },
    { HUNCH_COURSE_TRAIL, TRAIL (ROWS), "one <field>" },
    { HUNCH_COURSE_TRAIL, TRAIL (FIELD FIELD), "one <field>" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field/>"), "par" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9' land='moon'/>"), "none of meadow" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9'/>"), "sides of 4" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9'>S...\n...</field>"), "Row 2" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9'>S..x</field>"), "of the letters" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9'>S..S\n....\n....\n...*</field>"), "one S" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9'>S... ...#\n....\n....\n...*</field>"), "gaps" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9'>S... ...=\n....\n....\n...*</field>"), "bridge" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9'>S... ____\n....\n....\n...*</field>"), "no way" },
    { HUNCH_COURSE_TRAIL, TRAIL ("<field par='9'>S...\n####\n....\n...*</field>"), "no way" },
    { HUNCH_COURSE_LOGIC, LOGIC ("<rows rule='classic' colors='3' secret='1234'/>"), "secret" },
    { HUNCH_COURSE_LOGIC, LOGIC ("<rows rule='classic' colors='6' secret='1234'>1122=0,0</rows>"),
      "should be 1122=1,1" },
    { HUNCH_COURSE_LOGIC, LOGIC ("<rows rule='classic' colors='6' secret='1234'>1234=4,0</rows>"),
      "be the secret" },
    { HUNCH_COURSE_MASTERMIND_LESSONS, COURSE (LEVEL ("lesson-a", "")), "topic" },
    { HUNCH_COURSE_MASTERMIND_LESSONS,
      COURSE ("<level id='lesson-a' topic='a'>" POSITION (ROWS) "</level>"), "three positions" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *pattern = g_strdup_printf ("*line *%s*", faults[i].cause);

      g_assert_null (hunch_course_read (faults[i].course, faults[i].text, &error));
      if (!g_pattern_match_simple (pattern, error->message))
        g_test_fail_printf ("“%s” does not name a line and “%s”", error->message, faults[i].cause);
    }
}

static void
test_built_in_ids (void)
{
  const HunchCourseLevel *level;

  for (HunchCourseId id = 0; id < HUNCH_N_COURSES; id++)
    for (guint i = 0; (level = hunch_course_get_level (hunch_course_get (id), i)) != NULL; i++)
      {
        g_assert_true (hunch_course_find_level (level->id) == level);
        if (level->topic != NULL)
          g_assert_true (hunch_course_find_lesson (level->course->game_kind, level->topic) ==
                         level);
      }

  g_assert_null (hunch_course_find_level ("trail-0"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/course/field", test_field);
  g_test_add_func ("/course/as-editors-save-it", test_as_editors_save_it);
  g_test_add_func ("/course/rows", test_rows);
  g_test_add_func ("/course/faults", test_faults);
  g_test_add_func ("/course/built-in-ids", test_built_in_ids);

  return g_test_run ();
}
