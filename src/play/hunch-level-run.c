#include "play/hunch-level-run.h"

#include "play/hunch-course-model.h"
#include "play/hunch-progress.h"

#define N_POSITIONS_ALONE 2

struct _HunchLevelRun
{
  GObject parent_instance;

  HunchRecords *records;
  HunchGame *game;
  const HunchCourseLevel *level;
  HunchJudge *judge;
  HunchStars stars;
};

static GParamSpec *stars_property;

G_DEFINE_FINAL_TYPE (HunchLevelRun, hunch_level_run, G_TYPE_OBJECT)

static guint
get_position_index (HunchLevelRun *self)
{
  return hunch_game_get_lesson_place (self->game).position;
}

static gboolean
is_alone (HunchLevelRun *self)
{
  return get_position_index (self) + N_POSITIONS_ALONE >= self->level->positions->len;
}

/* A hint in Hunt is paid for in points, and so does not make the game assisted. */
static gboolean
has_had_help (HunchGame *game)
{
  const HunchMineMove *moves = NULL;
  guint n_moves = 0;

  if (HUNCH_IS_MINEHUNTER_GAME (game))
    moves = hunch_minehunter_game_get_moves (HUNCH_MINEHUNTER_GAME (game), &n_moves);

  for (guint i = 0; i < n_moves; i++)
    if (moves[i].kind == HUNCH_MINE_MOVE_HINT)
      return TRUE;

  return hunch_game_get_assisted (game);
}

static gboolean
has_flagged_wrongly (HunchMinehunterGame *game)
{
  guint n_moves;
  const HunchMineMove *moves = hunch_minehunter_game_get_moves (game, &n_moves);

  for (guint i = 0; i < n_moves; i++)
    if (moves[i].kind == HUNCH_MINE_MOVE_FLAG &&
        !hunch_field_has_mine (hunch_minehunter_game_get_field (game), moves[i].cell))
      return TRUE;

  return FALSE;
}

static HunchStars
count_stars (HunchLevelRun *self)
{
  gboolean unaided = !has_had_help (self->game);
  gboolean mastered = hunch_game_get_lesson_place (self->game).n_slips == 0;

  if (self->level->course->id == HUNCH_COURSE_LOGIC)
    mastered = !hunch_game_get_retry (self->game);

  if (self->level->course->id == HUNCH_COURSE_TRAIL)
    {
      HunchMinehunterGame *game = HUNCH_MINEHUNTER_GAME (self->game);

      unaided = unaided && !has_flagged_wrongly (game);
      mastered = hunch_minehunter_game_get_steps (game) <= hunch_level_run_get_position (self)->par;
    }

  return HUNCH_STAR_FINISHED | (unaided ? HUNCH_STAR_UNAIDED : 0) |
         (mastered ? HUNCH_STAR_MASTERED : 0);
}

/* What counts against the stars of a lesson goes along from one position to the next. */
static HunchGame *
new_lesson_game (HunchLevelRun *self, guint position)
{
  HunchGame *game = hunch_level_game_new (self->level, position);
  guint n_slips = hunch_game_get_lesson_place (self->game).n_slips;

  hunch_game_set_lesson_place (game, (HunchLessonPlace){ position, n_slips });
  if (is_alone (self) && has_had_help (self->game))
    hunch_game_mark_assisted (game);

  return game;
}

static gboolean
has_more_positions (HunchLevelRun *self)
{
  return get_position_index (self) + 1 < self->level->positions->len;
}

static void
on_finished (HunchLevelRun *self)
{
  gboolean won = hunch_game_get_state (self->game) == HUNCH_GAME_STATE_WON;

  /* Saved at once, so that a player who leaves now comes back to it. */
  if (won && has_more_positions (self))
    {
      g_autoptr (HunchGame) next = new_lesson_game (self, get_position_index (self) + 1);

      hunch_records_track (self->records, next);
      return;
    }

  self->stars = won ? count_stars (self) : 0;
  hunch_progress_add (self->records, self->level->course->game_kind, self->level->id,
                      hunch_stars_count (self->stars));
  g_object_notify_by_pspec (G_OBJECT (self), stars_property);
}

static void
hunch_level_run_finalize (GObject *object)
{
  HunchLevelRun *self = HUNCH_LEVEL_RUN (object);

  g_clear_object (&self->judge);
  g_object_unref (self->game);
  g_object_unref (self->records);

  G_OBJECT_CLASS (hunch_level_run_parent_class)->finalize (object);
}

static void
hunch_level_run_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, HUNCH_LEVEL_RUN (object)->stars);
}

static void
hunch_level_run_class_init (HunchLevelRunClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = hunch_level_run_finalize;
  object_class->get_property = hunch_level_run_get_property;

  stars_property = g_param_spec_uint ("stars", NULL, NULL, 0, G_MAXUINT, 0,
                                      G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, stars_property);
}

static void
hunch_level_run_init (HunchLevelRun *self)
{
}

HunchLevelRun *
hunch_level_run_new (HunchRecords *records, HunchGame *game, GType judge_type)
{
  const HunchCourseLevel *level = hunch_level_game_get_level (game);
  HunchLevelRun *self;

  if (level == NULL)
    return NULL;

  self = g_object_new (HUNCH_TYPE_LEVEL_RUN, NULL);
  self->records = g_object_ref (records);
  self->game = g_object_ref (game);
  self->level = level;
  if (level->course->has_lessons)
    self->judge =
        g_object_new (judge_type, "game", game, "topic", level->topic, "goal",
                      hunch_level_run_get_position (self)->goal, "alone", is_alone (self), NULL);

  g_signal_connect_object (game, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  return self;
}

HunchGame *
hunch_level_run_get_game (HunchLevelRun *self)
{
  return self->game;
}

const HunchCourseLevel *
hunch_level_run_get_level (HunchLevelRun *self)
{
  return self->level;
}

const HunchLevelPosition *
hunch_level_run_get_position (HunchLevelRun *self)
{
  return hunch_course_level_get_position (self->level, get_position_index (self));
}

HunchJudge *
hunch_level_run_get_judge (HunchLevelRun *self)
{
  return self->judge;
}

HunchStars
hunch_level_run_get_stars (HunchLevelRun *self)
{
  return self->stars;
}

HunchGame *
hunch_level_run_dup_another_try (HunchLevelRun *self)
{
  if (self->level->course->has_lessons && self->stars == 0)
    return new_lesson_game (self, get_position_index (self));
  if (hunch_game_is_over (self->game))
    return hunch_level_game_open (self->records, self->level);

  return hunch_level_game_new (self->level, 0);
}

HunchGame *
hunch_level_run_dup_next (HunchLevelRun *self)
{
  g_autoptr (HunchCourseModel) course = NULL;
  const HunchCourseLevel *next;

  if (has_more_positions (self))
    return hunch_level_game_open (self->records, self->level);

  course = hunch_course_model_new (self->records, self->level->course->id);
  next = hunch_course_model_find_next (course, self->level);
  return next != NULL ? hunch_level_game_open (self->records, next) : NULL;
}
