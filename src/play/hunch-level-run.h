/* What makes a sitting a level: its judge, its stars, and what comes after it. A lesson is a run
 * for each of its positions. */

#pragma once

#include "play/hunch-judge.h"
#include "play/hunch-level-game.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_STAR_FINISHED = 1 << 0,
  /* Without help and, on the trail, without a wrong flag. */
  HUNCH_STAR_UNAIDED = 1 << 1,
  /* A field within par, a lesson without a slip, or a logic puzzle at the first try. */
  HUNCH_STAR_MASTERED = 1 << 2,
} HunchStars;

static inline guint
hunch_stars_count (HunchStars stars)
{
  return __builtin_popcount (stars);
}

/* Property, read-only: stars (HunchStars; none until the whole level is won). */
#define HUNCH_TYPE_LEVEL_RUN (hunch_level_run_get_type ())
G_DECLARE_FINAL_TYPE (HunchLevelRun, hunch_level_run, HUNCH, LEVEL_RUN, GObject)

/* NULL if @game is no built-in level. It must be tracked already. A lesson gets a judge of
 * @judge_type. */
HunchLevelRun *hunch_level_run_new (HunchRecords *records, HunchGame *game, GType judge_type);

HunchGame *hunch_level_run_get_game (HunchLevelRun *self);
const HunchCourseLevel *hunch_level_run_get_level (HunchLevelRun *self);
const HunchLevelPosition *hunch_level_run_get_position (HunchLevelRun *self);
/* NULL unless it is a lesson. */
HunchJudge *hunch_level_run_get_judge (HunchLevelRun *self);
HunchStars hunch_level_run_get_stars (HunchLevelRun *self);

/* A new game at the same position. */
HunchGame *hunch_level_run_dup_another_try (HunchLevelRun *self);
/* After a win: the lesson's next position, or the next level. NULL at the end of the course. */
HunchGame *hunch_level_run_dup_next (HunchLevelRun *self);

G_END_DECLS
