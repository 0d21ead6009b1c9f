/* A course of levels, as a file in data/levels has it. See docs/level-files.md. */

#pragma once

#include "records/formats/hunch-field-plan.h"
#include "records/formats/hunch-setup.h"

G_BEGIN_DECLS

/* In playing order. */
typedef enum
{
  HUNCH_COURSE_MASTERMIND_LESSONS,
  HUNCH_COURSE_LOGIC,
  HUNCH_COURSE_MINEHUNTER_LESSONS,
  HUNCH_COURSE_TRAIL,
} HunchCourseId;

#define HUNCH_N_COURSES (HUNCH_COURSE_TRAIL + 1)

/* Rows of Mastermind that are on the board before the player moves. */
typedef struct
{
  HunchCodeRules rules;
  HunchCode secret;
  HunchTurn turns[HUNCH_MAX_TRIES - 1];
  guint n_turns;
} HunchGivenRows;

/* Titles and texts are in English, or NULL where the file has none. Pass them through _(). */

typedef struct
{
  char *text;
  /* For the judge of a lesson; may be NULL. */
  char *goal;
  /* Only the one of the course's game is set. */
  HunchGivenRows rows;
  HunchFieldPlan plan;
  /* In steps, or 0. */
  guint par;
} HunchLevelPosition;

typedef struct
{
  char *title;
  char *text;
} HunchChapter;

typedef struct HunchCourse HunchCourse;

typedef struct
{
  const HunchCourse *course;
  /* Its place in the course, and that of its chapter, from 0. */
  guint index;
  guint chapter;
  char *id;
  char *title;
  char *text;
  /* The coach's word for the deduction that a lesson teaches. NULL for other levels. */
  char *topic;
  /* Of HunchLevelPosition. Only a lesson has more than one. */
  GPtrArray *positions;
} HunchCourseLevel;

struct HunchCourse
{
  HunchCourseId id;
  HunchGameKind game_kind;
  gboolean has_lessons;
  /* Of HunchChapter and of HunchCourseLevel. */
  GPtrArray *chapters;
  GPtrArray *levels;
};

/* NULL past the last. */
const HunchCourseLevel *hunch_course_get_level (const HunchCourse *self, guint index);

const HunchLevelPosition *hunch_course_level_get_position (const HunchCourseLevel *self,
                                                           guint index);
/* Translated. A level without a title is named by its number. */
char *hunch_course_level_dup_title (const HunchCourseLevel *self);

G_END_DECLS
