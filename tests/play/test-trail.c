/* What every field of data/levels/trail.xml must meet. */

#include "level-play.h"
#include "minehunter/solver/hunch-odds.h"
#include "play/hunch-level-game.h"
#include "records/formats/hunch-courses.h"

#define MOST_PERCENT_ZEROS 30
/* Room enough at 360 px, and no more than a player can hold in mind. */
#define LONGEST_SIDE 11

static HunchMinehunterGame *
start (const HunchCourseLevel *level)
{
  return HUNCH_MINEHUNTER_GAME (hunch_level_game_new (level, 0));
}

/* Takes all that single clues show, or all that pairs show. */
static gboolean
take_round (HunchClueGrid *grid, gboolean in_pairs)
{
  g_autoptr (HunchClueGrid) before = hunch_clue_grid_copy (grid);
  guint n_clues;
  g_autofree guint *clues = hunch_clue_grid_dup_open_clues (before, &n_clues);
  HunchFinding finding;

  for (guint i = 0; i < n_clues; i++)
    {
      guint partners[HUNCH_MAX_PARTNERS];
      guint n_partners = in_pairs ? hunch_clue_grid_list_partners (before, clues[i], partners) : 0;

      if (hunch_clue_grid_try_clue (before, clues[i], &finding))
        hunch_clue_grid_apply (grid, &finding);
      for (guint j = 0; j < n_partners; j++)
        if (hunch_clue_grid_try_pair (before, partners[j], clues[i], &finding))
          hunch_clue_grid_apply (grid, &finding);
    }

  return grid->n_unknown < before->n_unknown;
}

/* Goes by the rounds in which the coach looks for a proof. Each time that single clues run dry, a
 * pair of clues counts 1, and so does finding that all the rest are mines. Anything deeper is 3. */
static guint
measure_round (HunchClueGrid *grid)
{
  g_autoptr (HunchClueGrid) notes = hunch_clue_grid_copy (grid);
  g_autoptr (HunchOdds) odds = NULL;
  gboolean rest_are_mines = grid->mines_left == (int) grid->n_unknown;
  guint n_unknown = grid->n_unknown;

  if (take_round (grid, FALSE))
    return 0;
  if (take_round (grid, TRUE))
    return 1;

  odds = hunch_odds_new_for_grid (notes, NULL, NULL);
  hunch_odds_settle_certain (odds->chances, grid);
  g_assert_cmpuint (grid->n_unknown, <, n_unknown);
  return rest_are_mines ? 1 : 3;
}

static guint
measure_difficulty (const HunchCourseLevel *level)
{
  g_autoptr (HunchMinehunterGame) game = start (level);
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (position);
  const HunchField *field = hunch_minehunter_game_get_field (game);
  guint difficulty = 0;

  while (grid->mines_left > 0)
    {
      difficulty += measure_round (grid);
      for (guint cell = 0; cell < hunch_field_size_count_cells (&grid->size); cell++)
        if (grid->cells[cell].knowledge == HUNCH_KNOWN_SAFE &&
            grid->cells[cell].clue == HUNCH_COVERED)
          hunch_clue_grid_set_clue (grid, cell, hunch_field_get_number (field, cell));
    }

  return difficulty;
}

static void
check_zeros (const HunchField *field)
{
  guint n_safe = 0;
  guint n_zeros = 0;

  for (guint cell = 0; cell < hunch_field_size_count_cells (hunch_field_get_size (field)); cell++)
    if (!hunch_field_has_mine (field, cell) &&
        hunch_field_get_ground (field, cell) != HUNCH_GROUND_GAP)
      {
        n_safe++;
        n_zeros += hunch_field_get_number (field, cell) == 0;
      }

  g_assert_cmpuint (100 * n_zeros, <=, MOST_PERCENT_ZEROS * n_safe);
}

static void
test_field (gconstpointer data)
{
  const HunchCourseLevel *level = data;
  const HunchLevelPosition *position = hunch_course_level_get_position (level, 0);
  const HunchFieldSize *size = hunch_field_get_size (position->plan.field);
  g_autoptr (HunchMinehunterGame) game = start (level);
  guint n_steps;

  g_assert_nonnull (level->title);
  g_assert_nonnull (level->text);
  g_assert_cmpuint (MAX (size->width, size->height), <=, LONGEST_SIDE);
  g_assert_cmpuint (hunch_field_get_terrain (position->plan.field)->land, ==, level->chapter);
  check_zeros (position->plan.field);

  win_by_logic (game);
  n_steps = hunch_minehunter_game_get_steps (game);
  g_test_message ("difficulty %u, walked in %u steps", measure_difficulty (level), n_steps);
  g_assert_cmpuint (n_steps, <=, position->par);
  g_assert_cmpuint (position->par, <=, n_steps + n_steps / 2);

  if (level->index > 0)
    g_assert_cmpuint (
        measure_difficulty (level), >=,
        measure_difficulty (hunch_course_get_level (level->course, level->index - 1)));
}

static void
test_lands (void)
{
  const HunchCourse *trail = hunch_course_get (HUNCH_COURSE_TRAIL);
  guint hardest[HUNCH_N_LANDS] = { 0 };

  g_assert_cmpuint (trail->levels->len, >=, 40);
  g_assert_cmpuint (trail->chapters->len, ==, HUNCH_N_LANDS);
  for (guint i = 0; i < trail->levels->len; i++)
    hardest[hunch_course_get_level (trail, i)->chapter] =
        measure_difficulty (hunch_course_get_level (trail, i));

  for (guint land = 1; land < HUNCH_N_LANDS; land++)
    g_assert_cmpuint (hardest[land], >, hardest[land - 1]);
}

int
main (int argc, char **argv)
{
  const HunchCourse *trail = hunch_course_get (HUNCH_COURSE_TRAIL);

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/trail/lands", test_lands);
  for (guint i = 0; i < trail->levels->len; i++)
    {
      g_autofree char *path = g_strconcat ("/trail/", hunch_course_get_level (trail, i)->id, NULL);

      g_test_add_data_func (path, hunch_course_get_level (trail, i), test_field);
    }

  return g_test_run ();
}
