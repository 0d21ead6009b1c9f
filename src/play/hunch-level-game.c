#include "play/hunch-level-game.h"

#include "play/hunch-progress.h"
#include "records/formats/hunch-courses.h"

HunchGame *
hunch_level_game_new_for_rows (const HunchGivenRows *rows)
{
  HunchMastermindSettings settings = { rows->rules, MAX (rows->n_turns + 1, HUNCH_MIN_TRIES) };
  HunchMastermindGame *game = hunch_mastermind_game_new (&settings, &rows->secret);

  for (guint i = 0; i < rows->n_turns; i++)
    hunch_mastermind_game_play (game, &rows->turns[i]);
  hunch_mastermind_game_set_n_given (game, rows->n_turns);

  return HUNCH_GAME (game);
}

static void
play_on_each (HunchMinehunterGame *game, const char *letters, char letter, HunchMineMoveKind kind)
{
  for (guint cell = 0; letters[cell] != '\0'; cell++)
    if (letters[cell] == letter)
      hunch_minehunter_game_play (game, (HunchMineMove){ kind, cell });
}

static HunchGame *
new_minehunter_game (const HunchFieldPlan *plan)
{
  HunchMinehunterSettings settings = { *hunch_field_get_size (plan->field), HUNCH_STYLE_HUNT };
  HunchMinehunterGame *game =
      hunch_minehunter_game_new_puzzle (&settings, plan->field, plan->first_cell);

  play_on_each (game, plan->letters, HUNCH_PLAN_OPEN, HUNCH_MINE_MOVE_GIVEN);
  play_on_each (game, plan->letters, HUNCH_PLAN_FLAGGED_MINE, HUNCH_MINE_MOVE_FLAG);
  return HUNCH_GAME (game);
}

HunchGame *
hunch_level_game_new (const HunchCourseLevel *level, guint position)
{
  const HunchLevelPosition *setup = hunch_course_level_get_position (level, position);
  HunchGame *game = level->course->game_kind == HUNCH_GAME_KIND_MASTERMIND
                        ? hunch_level_game_new_for_rows (&setup->rows)
                        : new_minehunter_game (&setup->plan);

  hunch_game_set_level (game, level->id);
  hunch_game_set_lesson_place (game, (HunchLessonPlace){ .position = position });
  return game;
}

HunchGame *
hunch_level_game_open (HunchRecords *records, const HunchCourseLevel *level)
{
  g_autoptr (HunchGame) saved =
      hunch_records_load_level (records, level->course->game_kind, level->id);
  g_autoptr (HunchProgress) progress = NULL;
  HunchGame *game;

  if (saved != NULL && hunch_level_game_get_level (saved) == level)
    return g_steal_pointer (&saved);

  game = hunch_level_game_new (level, 0);
  progress = hunch_progress_read (records);

  /* A logic puzzle shows its code when it ends. */
  if (level->course->id == HUNCH_COURSE_LOGIC && hunch_progress_has_tried (progress, level->id))
    hunch_game_mark_retry (game);

  return game;
}

const HunchCourseLevel *
hunch_level_game_get_level (HunchGame *game)
{
  const HunchCourseLevel *level = hunch_course_find_level (hunch_game_get_level (game));

  if (level == NULL ||
      level->course->game_kind != hunch_game_kind_from_type (G_OBJECT_TYPE (game)) ||
      hunch_game_get_lesson_place (game).position >= level->positions->len)
    return NULL;

  return level;
}
