#include "cli/hunch-cli-levels.h"

#include "records/formats/hunch-courses.h"

#include <stdio.h>

static void
list_course (const HunchCourse *course)
{
  for (guint i = 0; i < course->levels->len; i++)
    {
      const HunchCourseLevel *level = hunch_course_get_level (course, i);
      g_autofree char *title = hunch_course_level_dup_title (level);

      g_print ("%s %s\n", level->id, title);
    }
}

static void
print_rows (const HunchCourseLevel *level, const HunchGivenRows *rows)
{
  printf ("rule: %s\npegs: %u\ncolors: %u\n",
          rows->rules.pin_rule == HUNCH_PIN_RULE_ORIGINAL ? "original" : "classic",
          rows->rules.n_pegs, rows->rules.n_colors);
  if (!level->course->has_lessons)
    printf ("grade: %u\n", level->chapter + 1);

  printf ("rows:");
  for (const HunchTurn *turn = rows->turns; turn < rows->turns + rows->n_turns; turn++)
    {
      g_autofree char *guess = hunch_code_to_digits (&rows->rules, &turn->guess);

      printf (" %s=%u,%u", guess, turn->pins.black, turn->pins.white);
    }
  putchar ('\n');
}

static void
print_field (const HunchLevelPosition *position)
{
  const HunchFieldSize *size = hunch_field_get_size (position->plan.field);
  g_autofree char *letters = g_strdelimit (g_strdup (position->plan.letters), "F", HUNCH_PLAN_MINE);

  printf ("%ux%ux%u\n", size->width, size->height, size->n_mines);
  for (gsize row = 0; row < size->height; row++)
    printf ("%.*s\n", (int) size->width, letters + row * size->width);
  if (position->par != 0)
    printf ("\npar: %u\n", position->par);
}

static void
print_level (const HunchCourseLevel *level)
{
  for (guint i = 0; i < level->positions->len; i++)
    {
      const HunchLevelPosition *position = hunch_course_level_get_position (level, i);

      if (i > 0)
        putchar ('\n');

      if (level->course->game_kind == HUNCH_GAME_KIND_MASTERMIND)
        print_rows (level, &position->rows);
      else
        print_field (position);
    }
}

gboolean
hunch_cli_levels (GOptionContext *context, GStrv *args, GError **error)
{
  const HunchCourseLevel *level;

  if (!hunch_cli_parse (context, NULL, args, 0, 1, error))
    return FALSE;

  if ((*args)[1] == NULL)
    {
      for (HunchCourseId id = 0; id < HUNCH_N_COURSES; id++)
        list_course (hunch_course_get (id));
      return TRUE;
    }

  level = hunch_course_require_level ((*args)[1], error);
  if (level != NULL)
    print_level (level);

  return level != NULL;
}
