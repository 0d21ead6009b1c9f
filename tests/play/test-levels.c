#include "level-play.h"
#include "play/hunch-course-model.h"
#include "play/hunch-level-run.h"
#include "play/hunch-progress.h"
#include "records/formats/hunch-courses.h"
#include "tests/records/sample-games.h"

#define ALL_STARS (HUNCH_STAR_FINISHED | HUNCH_STAR_UNAIDED | HUNCH_STAR_MASTERED)
#define MINEHUNTER HUNCH_GAME_KIND_MINEHUNTER

/* It holds back a dig, and takes any flag for the solution. */
G_DECLARE_FINAL_TYPE (FlagJudge, flag_judge, TEST, FLAG_JUDGE, HunchJudge)

struct _FlagJudge
{
  HunchJudge parent_instance;
};

G_DEFINE_FINAL_TYPE (FlagJudge, flag_judge, HUNCH_TYPE_JUDGE)

static gboolean
flag_judge_hold_back (HunchJudge *self, gconstpointer move)
{
  gboolean is_dig = ((const HunchMineMove *) move)->kind == HUNCH_MINE_MOVE_REVEAL;

  if (is_dig)
    hunch_judge_rule (self, HUNCH_VERDICT_WRONG);

  return is_dig;
}

static void
flag_judge_played (HunchJudge *self, gconstpointer move)
{
  if (((const HunchMineMove *) move)->kind == HUNCH_MINE_MOVE_FLAG)
    hunch_judge_rule (self, HUNCH_VERDICT_SOLVED);
}

static void
flag_judge_class_init (FlagJudgeClass *klass)
{
  HUNCH_JUDGE_CLASS (klass)->hold_back = flag_judge_hold_back;
  HUNCH_JUDGE_CLASS (klass)->played = flag_judge_played;
}

static void
flag_judge_init (FlagJudge *self)
{
}

/* That of the records that were made last. */
static const char *folder;

static HunchRecords *
new_records (void)
{
  folder = make_folder ();
  return hunch_records_new (folder);
}

static HunchLevelRun *
play (HunchRecords *records, HunchGame *game)
{
  g_autoptr (HunchGame) owned = game;

  hunch_records_track (records, owned);
  return hunch_level_run_new (records, owned, flag_judge_get_type ());
}

static HunchLevelRun *
open_level (HunchRecords *records, const char *id)
{
  return play (records, hunch_level_game_open (records, hunch_course_find_level (id)));
}

static HunchMinehunterGame *
game_of (HunchLevelRun *run)
{
  return HUNCH_MINEHUNTER_GAME (hunch_level_run_get_game (run));
}

static void
restart (HunchRecords **records)
{
  hunch_records_flush (*records);
  g_object_unref (*records);
  *records = hunch_records_new (folder);
}

static guint
read_stars (HunchRecords *records, const char *id)
{
  g_autoptr (HunchProgress) progress = hunch_progress_read (records);

  return hunch_progress_get_stars (progress, id);
}

static void
take_hint (HunchMinehunterGame *game)
{
  g_assert_cmpint (hunch_minehunter_game_hint (game), ==, HUNCH_MINE_DONE);
}

static void
take_advice (HunchMinehunterGame *game)
{
  hunch_game_mark_assisted (HUNCH_GAME (game));
}

static void
flag_wrongly (HunchMinehunterGame *game)
{
  guint cell = walk_to_covered_cell (game, FALSE);

  hunch_minehunter_game_toggle_flag (game, cell);
  hunch_minehunter_game_toggle_flag (game, cell);
}

static void
dawdle (HunchMinehunterGame *game)
{
  for (guint i = 0; i < 30; i++)
    hunch_minehunter_game_walk (game, i % 2 == 0 ? 1 : -1, 0);
}

static HunchStars
win_after (HunchRecords *records, void (*blemish) (HunchMinehunterGame *game))
{
  g_autoptr (HunchLevelRun) run = open_level (records, "trail-1");

  if (blemish != NULL)
    blemish (game_of (run));
  g_assert_cmpuint (hunch_level_run_get_stars (run), ==, 0);
  win_by_logic (game_of (run));
  return hunch_level_run_get_stars (run);
}

static void
test_stars (void)
{
  g_autoptr (HunchRecords) records = new_records ();

  g_assert_cmpuint (win_after (records, dawdle), ==, ALL_STARS & ~HUNCH_STAR_MASTERED);
  g_assert_cmpuint (read_stars (records, "trail-1"), ==, 2);
  g_assert_cmpuint (win_after (records, NULL), ==, ALL_STARS);
  g_assert_false (win_after (records, take_hint) & HUNCH_STAR_UNAIDED);
  g_assert_false (win_after (records, take_advice) & HUNCH_STAR_UNAIDED);
  g_assert_false (win_after (records, flag_wrongly) & HUNCH_STAR_UNAIDED);

  hunch_records_clear_history (records);
  restart (&records);
  g_assert_cmpuint (read_stars (records, "trail-1"), ==, 3);
}

static void
test_another_try (void)
{
  g_autoptr (HunchRecords) records = new_records ();
  g_autoptr (HunchLevelRun) lost = open_level (records, "trail-9");
  g_autoptr (HunchLevelRun) again = NULL;

  hunch_minehunter_game_reveal (game_of (lost), walk_to_covered_cell (game_of (lost), TRUE));
  g_assert_cmpuint (read_stars (records, "trail-9"), ==, 0);

  again = play (records, hunch_level_run_dup_another_try (lost));
  win_by_logic (game_of (again));
  g_assert_cmpuint (hunch_level_run_get_stars (again), ==, ALL_STARS);
}

static guint
begin_level (HunchRecords *records, const char *id)
{
  g_autoptr (HunchLevelRun) run = open_level (records, id);

  hunch_minehunter_game_reveal (game_of (run), walk_to_covered_cell (game_of (run), FALSE));
  return hunch_minehunter_game_get_n_revealed (game_of (run));
}

static void
test_each_level_resumes (void)
{
  g_autoptr (HunchRecords) records = new_records ();
  guint first = begin_level (records, "trail-1");
  guint second = begin_level (records, "trail-2");

  restart (&records);
  g_assert_cmpuint (begin_level (records, "trail-1"), ==, first + 1);
  g_assert_cmpuint (begin_level (records, "trail-2"), ==, second + 1);

  win_after (records, NULL);
  g_assert_cmpuint (begin_level (records, "trail-1"), ==, first);
}

/* A letter for each of the first fields: its stars, or "." if it is open and "#" if locked. */
static void
assert_trail (HunchRecords *records, const char *expected, const char *current)
{
  g_autoptr (HunchCourseModel) trail = hunch_course_model_new (records, HUNCH_COURSE_TRAIL);
  g_autofree char *actual = g_strdup (expected);

  for (guint i = 0; actual[i] != '\0'; i++)
    {
      g_autoptr (HunchLevelItem) item = g_list_model_get_item (G_LIST_MODEL (trail), i);
      HunchLevelStatus status = hunch_level_item_get_status (item);

      actual[i] = (status.locked ? "#" : ".123")[status.n_stars];
    }

  g_assert_cmpstr (actual, ==, expected);
  g_assert_cmpstr (hunch_level_item_get_level (hunch_course_model_get_current (trail))->id, ==,
                   current);
}

static void
test_unlocking (void)
{
  g_autoptr (HunchRecords) records = new_records ();

  assert_trail (records, "...#####", "trail-1");
  hunch_progress_add (records, MINEHUNTER, "trail-1", 3);
  hunch_progress_add (records, MINEHUNTER, "trail-3", 1);
  hunch_progress_add (records, MINEHUNTER, "trail-4", 0);
  hunch_progress_add (records, MINEHUNTER, "trail-7", 2);
  hunch_progress_add (records, MINEHUNTER, "trail-9999", 2);
  assert_trail (records, "3.1..#2#", "trail-2");

  begin_level (records, "trail-8");
  assert_trail (records, "3.1..#2.", "trail-8");
}

static void
assert_next (const char *id, const char *expected)
{
  g_autoptr (HunchRecords) records = new_records ();
  g_autoptr (HunchLevelRun) run = open_level (records, id);
  g_autoptr (HunchGame) next = NULL;

  win_by_logic (game_of (run));
  next = hunch_level_run_dup_next (run);
  g_assert_cmpstr (next != NULL ? hunch_game_get_level (next) : NULL, ==, expected);
  hunch_records_flush (records);
}

static void
test_next (void)
{
  assert_next ("trail-1", "trail-2");
  assert_next ("trail-20", "trail-1");
  assert_next ("trail-40", NULL);
}

/* Errs and takes help at one position, and quits after each. Returns the stars. */
static guint
take_lesson (guint lesson, guint blemished_position)
{
  const HunchCourseLevel *level =
      hunch_course_get_level (hunch_course_get (HUNCH_COURSE_MINEHUNTER_LESSONS), lesson);
  g_autoptr (HunchRecords) records = new_records ();

  for (guint position = 0; position < level->positions->len; position++)
    {
      HunchLevelRun *run = open_level (records, level->id);
      HunchGame *game = hunch_level_run_get_game (run);
      guint cell = walk_to_covered_cell (game_of (run), FALSE);

      g_assert_cmpuint (hunch_game_get_lesson_place (game).position, ==, position);
      g_assert_cmpuint (read_stars (records, level->id), ==, 0);
      if (position == blemished_position)
        {
          hunch_minehunter_game_reveal (game_of (run), cell);
          g_assert_cmpint (hunch_minehunter_game_get_cell (game_of (run), cell).state, ==,
                           HUNCH_CELL_COVERED);
          take_advice (game_of (run));
        }

      hunch_minehunter_game_toggle_flag (game_of (run), cell);
      g_assert_cmpint (hunch_game_get_state (game), ==, HUNCH_GAME_STATE_WON);
      g_object_unref (run);
      restart (&records);
    }

  return read_stars (records, level->id);
}

static void
test_lessons (void)
{
  const HunchCourse *lessons = hunch_course_get (HUNCH_COURSE_MINEHUNTER_LESSONS);

  g_assert_cmpuint (take_lesson (0, 0), ==, 3);
  g_assert_cmpuint (take_lesson (1, hunch_course_get_level (lessons, 1)->positions->len - 2), ==,
                    1);
}

static void
test_damaged_progress (void)
{
  const char *const names[] = { "progress", "progress-copy", "progress" };
  g_autoptr (HunchRecords) records = new_records ();

  hunch_progress_add (records, MINEHUNTER, "trail-5", 2);
  hunch_progress_add (records, HUNCH_GAME_KIND_MASTERMIND, "logic-5", 3);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autoptr (HunchProgress) progress = NULL;

      restart (&records);
      g_assert_true (g_file_set_contents (path, "hunch-progress 1\nminehunter tra", -1, NULL));
      progress = hunch_progress_read (records);
      g_assert_cmpuint (hunch_progress_get_stars (progress, "trail-5"), ==, 2);
      g_assert_cmpuint (hunch_progress_count_stars (progress, HUNCH_GAME_KIND_MASTERMIND), ==, 3);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/levels/stars", test_stars);
  g_test_add_func ("/levels/another-try", test_another_try);
  g_test_add_func ("/levels/each-level-resumes", test_each_level_resumes);
  g_test_add_func ("/levels/unlocking", test_unlocking);
  g_test_add_func ("/levels/next", test_next);
  g_test_add_func ("/levels/lessons", test_lessons);
  g_test_add_func ("/levels/damaged-progress", test_damaged_progress);

  return g_test_run ();
}
